import type { ReactElement } from 'react'
import { isBusy } from '../chat/chat.js'
import { Choice } from './choice.js'
import { useDispatch, useSessionState } from './use-session.js'

const CODING = [
  { text: 'Fix the bug in the cart', shows: 'Review an edit as a diff' },
  { text: 'Run wc -l src/*.js && git status', shows: 'See what no rule covers yet' },
  { text: 'Clean up the logs', shows: 'Answer several calls at once' },
  { text: 'Write a changelog', shows: 'Watch arguments stream, then edit them' },
  { text: 'Explore this project', shows: 'Reads run unasked, and fold away' },
  { text: 'Open the style guide', shows: 'Allow one website' },
  { text: 'Publish a release', shows: 'A managed tool, with progress' },
  { text: 'Delete notes/old-draft.md', shows: 'A warning before “Always allow”' },
]

const SUPPORT = [
  { text: 'Refund €99 on order 1182', shows: 'A question in the product’s own words' },
  { text: 'Refund €18.50 on order 1181', shows: 'Under €50, it runs unasked' },
  { text: 'E-mail an apology to office@example.com', shows: 'Edit the body in a field' },
  { text: 'Look up order 1182', shows: 'The API key stays masked' },
  { text: 'Ask me what to offer', shows: 'A multiple-choice question' },
  { text: 'Settle order 1182', shows: 'A sub-agent, with nested questions' },
  { text: 'Refund €2,400 on order 1183', shows: 'Needs two people, so a server' },
]

const PROMPTS = { coding: CODING, support: SUPPORT }
const SCENARIOS = { coding: { label: 'Coding project' }, support: { label: 'Support desk' } }

export function Welcome(): ReactElement {
  const scenario = useSessionState(({ chat }) => chat.scenario)
  const dispatch = useDispatch()
  return (
    <div className="welcome">
      <h2>The model asks. You decide.</h2>
      <p className="muted">
        Callgate shows each tool call, asks before anything changes, and keeps the conversation valid whatever
        you answer.
      </p>
      <Choice
        legend="Scenario"
        value={scenario}
        options={SCENARIOS}
        onChange={(chosen) => void dispatch({ type: 'new-chat', scenario: chosen })}
      />
      <div className="starters">
        {PROMPTS[scenario].map(({ text, shows }) => (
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
  const untried = PROMPTS[chat.scenario].filter(
    ({ text }) => !chat.entries.some((entry) => entry.text === text),
  )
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
