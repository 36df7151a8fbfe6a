'use client'
import type { Call } from '@callgate/core'
import type { ReactElement } from 'react'
import { withoutEscapes } from '../long-text/terminal.js'
import { VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { callStrings } from '../strings/call.js'
import { DecidedBy, isUnasked } from '../question/decided-by.js'

const BRIEF_LENGTH = 300

/** The line under a summary: why a call has no result, or that it runs unasked. While its card is closed, long words are cut short. */
export function Outcome({ call, open }: { call: Call; open: boolean }): ReactElement | null {
  const strings = useStrings(callStrings)
  const { status, error, decision } = call
  if (!error)
    return status === 'running' && !open && isUnasked(call) ? (
      <p data-cg-part="outcome">
        <DecidedBy call={call} />
      </p>
    ) : null

  const quote = (text: string): ReactElement => (
    <bdi>
      <VisibleText text={open || text.length <= BRIEF_LENGTH ? text : `${text.slice(0, BRIEF_LENGTH)}…`} />
    </bdi>
  )
  const words = (): ReactElement | string | undefined | false => {
    if (status === 'failed') return !open && quote(withoutEscapes(error.message))
    if (status === 'cancelled') return open && strings.stopped('cancelled')
    if (status === 'interrupted') return strings.stopped('interrupted')
    if (decision?.action !== 'deny') return quote(withoutEscapes(error.message))
    return (
      <>
        <DecidedBy call={call} />
        {decision.reason && decision.by !== 'timeout' && <> · {quote(decision.reason)}</>}
      </>
    )
  }
  const content = words()
  return content ? <p data-cg-part="outcome">{content}</p> : null
}
