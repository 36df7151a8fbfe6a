'use client'
import type { Call } from '@callgate/core'
import { useContext, type ReactElement } from 'react'
import { Notice } from '../primitives/notice.js'
import { GateContext, useStrings } from '../provider/context.js'
import { callStrings } from '../strings/call.js'
import { AnswerButton } from '../question/answer-button.js'

/** Says that an answer or a result did not reach the backend, with Retry where the gate can. */
export function DeliveryNotice({ call: { key, delivery } }: { call: Call }): ReactElement | null {
  const strings = useStrings(callStrings)
  const gate = useContext(GateContext).feed?.gate
  if (delivery?.status !== 'failed') return null
  const retry = key && gate?.retry && (
    <AnswerButton part="retry" onAnswer={() => void gate.retry?.(key)}>
      {strings.retry}
    </AnswerButton>
  )
  return (
    <Notice tone="danger" role="alert" detail={delivery.message} action={retry}>
      {strings.deliveryFailed}
    </Notice>
  )
}
