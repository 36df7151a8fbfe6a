import { useChat } from '@ai-sdk/react'
import { ToolSettings, usePendingCalls } from '@callgate/react'
import { useState, type FormEvent, type ReactNode } from 'react'
import type { Conversation } from '../lib/conversations'
import { AssistantMessage, UserMessage } from './message'

const SUGGESTIONS = [
  'Add milk to notes/todo.md',
  'Read notes/todo.md; read secrets/key.txt',
  'Delete notes/todo.md',
  'Wait 30 seconds',
  'What is my time zone?',
]

export function Thread({ chat }: { chat: Conversation }): ReactNode {
  const { messages, status, error, sendMessage, regenerate, stop } = useChat({ chat })
  const [draft, setDraft] = useState('')
  const isAsking = usePendingCalls().length > 0
  const isBusy = status === 'submitted' || status === 'streaming'

  function send(event: FormEvent): void {
    event.preventDefault()
    void sendMessage({ text: draft })
    setDraft('')
  }

  return (
    <main aria-busy={isBusy}>
      <details className="permissions">
        <summary>Permissions</summary>
        <ToolSettings />
      </details>
      <div className="scroller">
        <div className="messages">
          <h1>Callgate with the AI SDK</h1>
          {messages.length === 0 &&
            SUGGESTIONS.map((text) => (
              <button key={text} className="plain" onClick={() => sendMessage({ text })}>
                {text}
              </button>
            ))}
          {messages.map((message) => {
            const Message = message.role === 'user' ? UserMessage : AssistantMessage
            return <Message key={message.id} chat={chat} message={message} isBusy={isBusy} />
          })}
          {error && (
            <p className="error" role="alert">
              The request failed: {error.message}
            </p>
          )}
          {!isBusy && messages.at(-1)?.role === 'user' && (
            <button className="plain retry" onClick={() => regenerate()}>
              Retry
            </button>
          )}
        </div>
      </div>
      <form className="composer" onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Message"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button className="plain" disabled={isBusy || !draft.trim()}>
          Send
        </button>
        <button className="plain" type="button" disabled={!isBusy && !isAsking} onClick={stop}>
          Stop
        </button>
      </form>
    </main>
  )
}
