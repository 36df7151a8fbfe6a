'use client'
import type { Answer, Call } from '@callgate/core'
import { useContext, useRef, type ReactElement } from 'react'
import { Code } from '../primitives/code.js'
import { useFocusLoss } from '../primitives/focus.js'
import { Notice } from '../primitives/notice.js'
import { VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { AnswerButton } from '../question/answer-button.js'
import { CardSlotContext } from '../question/context.js'
import { Refusal } from '../question/refusal.js'
import { mayAnswer, subjectOf, useQuestionCall } from '../question/use-question-call.js'
import { useReceipt } from '../question/use-receipt.js'
import { askingStrings } from '../strings/asking.js'
import { questionStrings } from '../strings/question.js'

function RawText({ text }: { text: string }): ReactElement {
  return (
    <>
      <Notice>{useStrings(askingStrings).cardUnavailable}</Notice>
      <code data-cg-part="code" dir="ltr" style={{ whiteSpace: 'break-spaces' }}>
        <VisibleText text={text} />
      </code>
    </>
  )
}

/** For when the card's code cannot be fetched: the raw arguments, which can be allowed once or denied. A prompt can be declined. */
export function Question({ callKey }: { callKey?: string }): ReactElement {
  const strings = { ...useStrings(questionStrings), ...useStrings(askingStrings) }
  const { call, send, sendReply } = useQuestionCall({ callKey })
  const { busy, refusal, submit } = useReceipt()
  const element = useRef<HTMLDivElement>(null)
  useFocusLoss(element, useContext(CardSlotContext)?.keepFocus)

  const button = (shown: Call, action: Answer['action'], words: string): ReactElement | false =>
    mayAnswer(shown, action) && (
      <AnswerButton
        part={action}
        subject={subjectOf(shown)}
        busy={busy}
        onAnswer={() => submit(() => (shown.prompt ? sendReply({ action: 'decline' }) : send({ action })))}
      >
        {words}
      </AnswerButton>
    )

  return (
    <div ref={element} data-cg-part="approval-card">
      {call && (
        <div data-cg-part="question">
          <RawText text={call.prompt?.message ?? call.argsText} />
          {!call.prompt && <p data-cg-part="title">{strings.questionTitle(<Code text={call.name} />)}</p>}
          {refusal && <Refusal receipt={refusal} />}
          <div data-cg-part="actions">
            {!call.prompt && button(call, 'allow', strings.allow)}
            {button(call, 'deny', call.prompt ? strings.decline : strings.deny)}
          </div>
        </div>
      )}
    </div>
  )
}

/** The same, for an open card. */
export function Details({
  call,
  id,
  text = call.argsText,
}: {
  call: Call
  id?: string
  text?: string
}): ReactElement {
  return (
    <div id={id} data-cg-part="details">
      <RawText text={text} />
    </div>
  )
}

/** The same, for what a running tool has printed. */
export const Output = ({ call }: { call: Call }): ReactElement => <Details call={call} text={call.output} />
