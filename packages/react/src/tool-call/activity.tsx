'use client'
import type { Call } from '@callgate/core'
import type { ReactElement } from 'react'
import { withoutEscapes } from '../long-text/terminal.js'
import { useNow } from '../primitives/use-now.js'
import { revealHidden, VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { callStrings } from '../strings/call.js'
import { waitingStrings } from '../strings/waiting.js'

const MESSAGE_LENGTH = 300

/** How long a call has been running, from its first whole second. */
export function Elapsed({ since }: { since: number }): ReactElement | null {
  const strings = useStrings(callStrings)
  const seconds = Math.floor(((useNow(since) ?? since) - since) / 1000)
  return seconds > 0 ? <span data-cg-part="elapsed">{strings.elapsed(seconds)}</span> : null
}

/** How much of a call's arguments has arrived. */
export function Received({ call }: { call: Call }): ReactElement {
  const strings = useStrings(waitingStrings)
  return <span data-cg-part="received">{strings.received(Math.floor(call.argsText.length / 1000))}</span>
}

/** What a running tool last reported. */
export function Progress({ call }: { call: Call }): ReactElement | null {
  const strings = useStrings(callStrings)
  const { message, progress, total } = call.progress ?? {}
  const measured = Number.isFinite(progress) && Number(total) > 0
  if (!message && !measured) return null
  return (
    <div data-cg-part="progress">
      {measured && (
        <progress
          data-cg-part="progress-bar"
          aria-label={strings.progressLabel(revealHidden(call.title ?? call.name))}
          value={progress}
          max={total}
        />
      )}
      {message && (
        <bdi data-cg-part="progress-message">
          <VisibleText text={withoutEscapes(message.slice(0, MESSAGE_LENGTH))} />
        </bdi>
      )}
    </div>
  )
}
