'use client'
import { isWaiting, type Call } from '@callgate/core'
import { useEffect, useState, type CSSProperties, type ReactElement } from 'react'
import { revealHidden } from '../primitives/visible-text.js'
import { callStrings } from '../strings/call.js'
import { summaryStrings } from '../strings/summary.js'
import { waitingStrings } from '../strings/waiting.js'
import { useStrings } from './context.js'
import type { Feed } from './feed.js'

// A quick call passes through four statuses at once. Only the last is worth hearing.
const SETTLE_MS = 100
const MOST_NAMED = 3

// Inline, so that it is out of sight with no stylesheet too.
const OUT_OF_SIGHT: CSSProperties = {
  position: 'fixed',
  top: 0,
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
}

/** The provider's one live region. It speaks of statuses, and never of streaming text. */
export function Announcer({ feed }: { feed: Feed }): ReactElement {
  const strings = useStrings(callStrings)
  const statuses = useStrings(summaryStrings)
  const { needsAnswer } = useStrings(waitingStrings)
  const [news, setNews] = useState({ id: 0, calls: [] as Call[] })

  useEffect(() => {
    const batch = new Map<string, Call>()
    let timer: ReturnType<typeof setTimeout> | undefined
    const stop = feed.onStatus((call) => {
      if (call.status === 'streaming' || call.status === 'deciding') return
      batch.set(call.key, call)
      timer ??= setTimeout(() => {
        const calls = [...batch.values()]
        batch.clear()
        timer = undefined
        setNews(({ id }) => ({ id: id + 1, calls }))
      }, SETTLE_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [feed])

  const { id, calls } = news
  const lines =
    calls.length > MOST_NAMED
      ? [
          strings.announceMany({
            calls: calls.length,
            waiting: calls.filter(isWaiting).length,
            failed: calls.filter(({ status }) => status === 'failed').length,
          }),
        ]
      : calls.map((call) =>
          strings.announce({
            tool: revealHidden(call.summary ?? call.title ?? call.name),
            status: call.prompt ? needsAnswer : statuses.status(call.status, !!call.completable),
          }),
        )

  return (
    <span data-cg-part="announcer" aria-live="polite" style={OUT_OF_SIGHT}>
      {/* A new element each time, so that the same words are spoken again. */}
      {lines.length > 0 && <span key={id}>{lines.join(' ')}</span>}
    </span>
  )
}
