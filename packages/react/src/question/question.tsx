'use client'
import type { Answer, Call } from '@callgate/core'
import { useImperativeHandle, useRef, type ReactElement, type ReactNode, type Ref } from 'react'
import { Code } from '../primitives/code.js'
import { useFocusLoss } from '../primitives/focus.js'
import { useStrings } from '../provider/context.js'
import { callStrings } from '../strings/call.js'
import { questionStrings } from '../strings/question.js'
import { AnswerButton } from './answer-button.js'
import { ArgumentEditor } from './argument-editor.js'
import { Background } from './background.js'
import { CallArguments } from './call-arguments.js'
import { Countdown } from './countdown.js'
import { DeliveryNotice } from './delivery-notice.js'
import { ReasonForm } from './reason-form.js'
import { Refusal } from './refusal.js'
import { StandingChoices } from './standing-choices.js'
import { scopesOf, subjectOf, type Send } from './use-question-call.js'
import { useReceipt } from './use-receipt.js'
import { useStep, type Step } from './use-step.js'
import { useWarning } from './use-warning.js'
import { WarningTag } from './warning-tag.js'

interface QuestionProps {
  call: Call
  send: Send
  /** Wraps the question's words in the element that names the card or the dialog. */
  title(words: ReactNode): ReactElement
  /** Under a summary that already names the call, the words go last, beside the buttons. */
  titleLast?: boolean
  /** Receives what Escape does in a dialog: it leaves an open form, or else denies. */
  escapeRef?: Ref<() => void>
  onFocusLost?(): void
}

/** Everything that ApprovalCard and ConfirmDialog share: what would run, then the ways to answer. */
export function Question({
  call,
  send,
  title,
  titleLast,
  escapeRef,
  onFocusLost,
}: QuestionProps): ReactElement {
  const strings = useStrings(questionStrings)
  const { sending } = useStrings(callStrings)
  const element = useRef<HTMLDivElement>(null)
  const [chosenStep, setStep] = useStep(call.key, element)
  const receipt = useReceipt(send)
  const [intercept, warning] = useWarning(call, receipt.submit)
  useFocusLoss(element, onFocusLost)

  const answerable = scopesOf(call).length > 0
  const step = answerable && (chosenStep !== 'edit' || call.editable) ? chosenStep : undefined
  const travelling = call.delivery?.status === 'sending'
  const busy = receipt.busy || travelling
  const onAnswer = (answer: Answer): void => void (intercept(answer) || receipt.submit(answer))
  const goTo = (next: Step): void => {
    receipt.dismiss()
    setStep(next)
  }
  useImperativeHandle(escapeRef, () => () => (step ? goTo(undefined) : busy || onAnswer({ action: 'deny' })))

  const undelivered =
    call.delivery?.status === 'failed' && (receipt.refusal?.code ?? 'unavailable') === 'unavailable'
  const notice = undelivered ? (
    <DeliveryNotice call={call} />
  ) : (
    receipt.refusal && <Refusal receipt={receipt.refusal} />
  )
  const form = { call, busy, notice, onAnswer, onBack: () => goTo(undefined) }
  const guard = { subject: subjectOf(call), busy }
  const header = (
    <div data-cg-part="question-header">
      {title((answerable ? strings.questionTitle : strings.watchOnly)(<Code text={call.name} />))}
      {call.warning && <WarningTag />}
      {call.deadline !== undefined && <Countdown deadline={call.deadline} />}
    </div>
  )

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- Escape from any control inside
    <div
      ref={element}
      data-cg-part="question"
      onKeyDown={(event) => {
        if (event.key === 'Escape' && step && !escapeRef && !event.nativeEvent.isComposing) goTo(undefined)
      }}
    >
      {!titleLast && header}
      {step !== 'edit' && <CallArguments call={call} />}
      <Background call={call} />
      {titleLast && header}
      {step === 'edit' && <ArgumentEditor {...form} />}
      {step === 'deny-with-reason' && <ReasonForm {...form} />}
      {!step && notice}
      {warning}
      {!step && answerable && (
        <>
          <div data-cg-part="actions">
            <div data-cg-part="main-actions">
              <AnswerButton
                part="allow"
                variant="primary"
                {...guard}
                onAnswer={() => onAnswer({ action: 'allow' })}
              >
                {strings.allow}
              </AnswerButton>
              <AnswerButton part="deny" {...guard} onAnswer={() => onAnswer({ action: 'deny' })}>
                {strings.deny}
              </AnswerButton>
            </div>
            <div data-cg-part="other-actions">
              <AnswerButton
                part="deny-with-reason"
                variant="quiet"
                {...guard}
                onAnswer={() => goTo('deny-with-reason')}
              >
                {strings.denyWithReason}
              </AnswerButton>
              {call.editable && (
                <AnswerButton part="edit" variant="quiet" {...guard} onAnswer={() => goTo('edit')}>
                  {strings.edit}
                </AnswerButton>
              )}
              {travelling && <span data-cg-part="remark">{sending}</span>}
            </div>
          </div>
          <StandingChoices call={call} busy={busy} onAnswer={onAnswer} />
        </>
      )}
    </div>
  )
}
