'use client'
import { useState, type ReactElement } from 'react'
import { revealHidden } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { inboxStrings } from '../strings/inbox.js'
import type { useInbox } from './source.js'
import { idOf } from './use-still-rows.js'

/** The inbox's first line, which is also its one live region. It stays one line, so that no row moves. */
export function InboxStatus({ state }: { state: ReturnType<typeof useInbox> }): ReactElement {
  const strings = useStrings(inboxStrings)
  const { questions, more, connection } = state
  const [seen, setSeen] = useState({ state, arrivedIn: '' })
  if (seen.state !== state) {
    const known = new Set(seen.state.questions.map(idOf))
    const [arrived, ...others] = questions.filter((question) => !known.has(idOf(question)))
    // What fills a full page is not new, and nor is what was there before connecting.
    const isNews =
      arrived && others.length === 0 && !seen.state.more && seen.state.connection !== 'connecting'
    const unchanged = !arrived && questions.length === known.size ? seen.arrivedIn : ''
    setSeen({ state, arrivedIn: isNews ? arrived.title || arrived.conversation : unchanged })
  }

  return (
    <p aria-live="polite" aria-atomic data-cg-part="inbox-status" data-cg-connection={connection}>
      {seen.arrivedIn && (
        <span data-cg-part="inbox-news">
          {strings.inboxArrived({ conversation: revealHidden(seen.arrivedIn) })}{' '}
        </span>
      )}
      {connection === 'offline'
        ? strings.inboxOffline
        : connection === 'connecting'
          ? strings.inboxLoading
          : strings.inboxCount({ questions: questions.length, more })}
    </p>
  )
}
