import { WaitingButton } from '@callgate/react'
import type { ReactElement } from 'react'
import { AssistantMessage } from './assistant-message.js'
import { Suggestions, Welcome } from './suggestions.js'
import './transcript.css'
import { useFollowEnd } from './use-follow-end.js'
import { useSessionState } from './use-session.js'

export function Transcript({ onOpenModel }: { onOpenModel(): void }): ReactElement {
  const entries = useSessionState(({ chat }) => chat.entries)
  const scroller = useFollowEnd(entries.findLast(({ role }) => role === 'user')?.id)

  return (
    <div className="transcript" ref={scroller}>
      <section className="column" aria-label="Conversation">
        {entries.length === 0 && <Welcome />}
        {entries.map((entry, index) => {
          if (entry.role === 'user') {
            return (
              <p key={entry.id} className="prompt" dir="auto">
                {entry.text}
              </p>
            )
          }
          const previous = entries[index - 1]
          return (
            <AssistantMessage
              key={entry.id}
              entry={entry}
              showsAuthor={previous?.role !== 'assistant' || previous.author !== entry.author}
              onOpenModel={index === entries.length - 1 ? onOpenModel : undefined}
            />
          )
        })}
        {entries.length > 0 && <Suggestions />}
      </section>
      <WaitingButton />
    </div>
  )
}
