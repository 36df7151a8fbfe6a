'use client'
import { forwardRef, type ReactElement, type ReactNode } from 'react'
import { Notice as Message } from '../primitives/notice.js'
import { Part, type PartProps } from '../primitives/part.js'
import { useStrings } from '../provider/context.js'
import { askingStrings } from '../strings/asking.js'
import { callStrings } from '../strings/call.js'
import { questionStrings } from '../strings/question.js'
import { AnswerButton } from './answer-button.js'
import { Discard, useAnswerWords } from './buttons.js'
import { useQuestionInternals } from './context.js'
import { Refusal } from './refusal.js'
import { usePartPlace } from './use-part.js'

type Props = PartProps<'div'>

/** What came of the last answer, and what stands in the way of the next. */
export const Notices = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(
  function Notices(props, ref): ReactElement | null {
    const strings = {
      ...useStrings(callStrings),
      ...useStrings(questionStrings),
      ...useStrings(askingStrings),
    }
    const { call, refusal, lost, changes, form, subject, busy, fields } = useQuestionInternals()
    const answerWords = useAnswerWords(lost?.button ?? 'deny')
    const { delivery } = call

    function outcome(): ReactNode {
      if (lost && refusal) {
        const retry = (
          <AnswerButton part="retry" subject={subject} busy={busy} onAnswer={lost.resend}>
            <span>{strings.retryAnswer(lost.words ?? answerWords)}</span>
          </AnswerButton>
        )
        return <Refusal receipt={refusal} action={retry} />
      }
      // oxlint-disable-next-line react/refs -- a form that was sent has been on the page since before its refusal
      if (refusal)
        return <Refusal receipt={refusal} isExplained={!!refusal.issues?.length && !!fields.current} />
      if (delivery?.status === 'sending') return <p data-cg-part="remark">{strings.sending}</p>
      // Something sent from elsewhere was lost. Not knowing what, this offers no Retry.
      return (
        delivery?.status === 'failed' &&
        !form && (
          <Message tone="danger" role="alert" detail={delivery.message}>
            {strings.deliveryFailed}
          </Message>
        )
      )
    }

    const said = outcome()
    const isUnsent = changes === 'hidden' && !form
    if (!said && !isUnsent) return null
    const content = (
      <>
        {isUnsent && <Message action={<Discard />}>{strings.unsentChanges}</Message>}
        {said}
      </>
    )
    return <Part as="div" data-cg-part="notices" {...props} after={content} ref={ref} />
  },
)

/** A refusal, an answer that did not arrive, or changes that have not been sent. Without this part, they come last in Root. */
export const Notice = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(
  function Notice(props, ref): ReactElement {
    usePartPlace('notice')
    return <Notices {...props} ref={ref} />
  },
)
