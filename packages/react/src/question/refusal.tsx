'use client'
import type { Receipt } from '@callgate/core'
import type { ReactElement } from 'react'
import { Notice } from '../primitives/notice.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'

/** Says why an answer was not taken. */
export function Refusal({ receipt: { code, reason } }: { receipt: Receipt }): ReactElement {
  const strings = useStrings(questionStrings)
  const selfEvident = code === 'stale' || code === 'needs-acknowledgement'
  return (
    <Notice tone="danger" role="alert" detail={selfEvident ? undefined : reason}>
      {strings.refusal(code)}
    </Notice>
  )
}
