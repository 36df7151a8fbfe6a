'use client'
import type { Receipt } from '@callgate/core'
import type { ReactElement, ReactNode } from 'react'
import { Notice } from '../primitives/notice.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'

interface RefusalProps {
  receipt: Receipt
  action?: ReactNode
  /** A form shows the reason beside its fields. */
  isExplained?: boolean
}

/** Says why an answer was not taken. */
export function Refusal({ receipt, action, isExplained }: RefusalProps): ReactElement {
  const strings = useStrings(questionStrings)
  const { code, reason } = receipt
  const selfEvident = isExplained || code === 'stale' || code === 'needs-acknowledgement'
  return (
    <Notice tone="danger" role="alert" detail={selfEvident ? undefined : reason} action={action}>
      {strings.refusal(code)}
    </Notice>
  )
}
