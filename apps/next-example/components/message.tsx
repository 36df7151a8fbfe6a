import { ToolCall } from '@callgate/react'
import type { UIMessage } from 'ai'
import { useState, type ReactNode } from 'react'
import type { Conversation } from '../lib/conversations'
import { textOf } from '../lib/text-of'

interface Props {
  chat: Conversation
  message: UIMessage
  isBusy: boolean
}

export function AssistantMessage({ chat, message, isBusy }: Props): ReactNode {
  return (
    <article aria-label="Assistant">
      {message.parts.map((part, index) =>
        part.type === 'text' ? (
          <p key={index}>{part.text}</p>
        ) : (
          <ToolCall key={index} callKey={chat.callKey(part)} />
        ),
      )}
      <button className="quiet" disabled={isBusy} onClick={() => chat.regenerate({ messageId: message.id })}>
        Regenerate
      </button>
    </article>
  )
}

export function UserMessage({ chat, message, isBusy }: Props): ReactNode {
  const [isEditing, setEditing] = useState(false)

  function resend(form: FormData): void {
    setEditing(false)
    void chat.sendMessage({ text: String(form.get('text')), messageId: message.id })
  }

  return (
    <article aria-label="You" className="user">
      {isEditing ? (
        <form action={resend}>
          <input name="text" aria-label="Edited message" defaultValue={textOf(message)} required />
          <button className="plain" disabled={isBusy}>
            Resend
          </button>
        </form>
      ) : (
        <p>{textOf(message)}</p>
      )}
      <button className="quiet" disabled={isBusy} onClick={() => setEditing(!isEditing)}>
        {isEditing ? 'Keep as it was' : 'Edit message'}
      </button>
    </article>
  )
}
