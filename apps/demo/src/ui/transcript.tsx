import { useEffect, useLayoutEffect, useRef, type ReactElement } from 'react'
import { AssistantMessage } from './assistant-message.js'
import { Suggestions, Welcome } from './suggestions.js'
import './transcript.css'
import { useSessionState } from './use-session.js'

/** How near the end still counts as reading the end, in pixels. */
const NEAR_END = 48

export function Transcript({ onOpenModel }: { onOpenModel(): void }): ReactElement {
  const entries = useSessionState(({ chat }) => chat.entries)
  const scroller = useRef<HTMLDivElement>(null)
  const following = useRef(true)
  const lastTop = useRef(0)

  const lastPrompt = entries.findLast(({ role }) => role === 'user')?.id
  useLayoutEffect(() => void (following.current = !!lastPrompt), [lastPrompt])

  // Cards grow without this component rendering, so it follows the content's size.
  useEffect(() => {
    const element = scroller.current!
    const observer = new ResizeObserver(() => following.current && element.scrollTo(0, element.scrollHeight))
    observer.observe(element.firstElementChild!)
    observer.observe(element)
    return () => observer.disconnect()
  }, [])

  function onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current!
    if (scrollHeight - scrollTop - clientHeight < NEAR_END) following.current = true
    else if (scrollTop < lastTop.current) following.current = false
    lastTop.current = scrollTop
  }

  return (
    <div className="transcript" ref={scroller} onScroll={onScroll}>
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
    </div>
  )
}
