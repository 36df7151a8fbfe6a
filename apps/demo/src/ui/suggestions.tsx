import type { ReactElement } from 'react'
import { isBusy } from '../chat/chat.js'
import { useDispatch, useSessionState } from './use-session.js'

const PROMPTS = [
  { text: 'Fix the bug in the cart', shows: 'Review an edit as a diff' },
  { text: 'Run wc -l src/*.js && git status', shows: 'See what no rule covers yet' },
  { text: 'Clean up the logs', shows: 'Answer several calls at once' },
  { text: 'Write a changelog', shows: 'Watch arguments stream, then edit them' },
  { text: 'Explore this project', shows: 'Reads run unasked, and fold away' },
  { text: 'Open the style guide', shows: 'Allow one website' },
  { text: 'Publish a release', shows: 'A managed tool, with progress' },
  { text: 'Delete notes/old-draft.md', shows: 'A warning before “Always allow”' },
]

export function Welcome(): ReactElement {
  const dispatch = useDispatch()
  return (
    <div className="welcome">
      <h2>The model asks. You decide.</h2>
      <p className="muted">
        This assistant works on a small project. Callgate shows each tool call, asks before anything changes,
        and keeps the conversation valid whatever you answer.
      </p>
      <div className="starters">
        {PROMPTS.map(({ text, shows }) => (
          <button key={text} onClick={() => dispatch({ type: 'send', text })}>
            <b>{text}</b> <span className="muted">{shows}</span>
          </button>
        ))}
      </div>
    </div>
  )
}

/** A few prompts that have not been tried yet, while the chat is idle. */
export function Suggestions(): ReactElement | null {
  const chat = useSessionState((state) => state.chat)
  const isWatching = useSessionState((state) => !!state.watchedCalls)
  const dispatch = useDispatch()
  if (isWatching || isBusy(chat)) return null
  const untried = PROMPTS.filter(({ text }) => !chat.entries.some((entry) => entry.text === text))
  return (
    <div className="suggestions">
      {untried.slice(0, 3).map(({ text }) => (
        <button key={text} onClick={() => dispatch({ type: 'send', text })}>
          {text}
        </button>
      ))}
    </div>
  )
}
