'use client'
import { useId, useState, type ReactElement } from 'react'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'
import { AnswerButton } from './answer-button.js'
import { focusOnMount, type FormProps } from './form.js'
import { subjectOf } from './use-question-call.js'

/** Denies with words that the model reads. Enter sends them, and Shift+Enter starts a new line. */
export function ReasonForm({ call, busy, notice, onAnswer, onBack }: FormProps): ReactElement {
  const strings = useStrings(questionStrings)
  const id = useId()
  const [text, setText] = useState('')
  const reason = text.trim()
  const submit = (): void => onAnswer({ action: 'deny', ...(reason && { reason }) })

  return (
    <div data-cg-part="reason-form">
      <label data-cg-part="form-label" htmlFor={id}>
        {strings.reasonLabel}
      </label>
      <textarea
        id={id}
        ref={focusOnMount}
        data-cg-part="form-input"
        dir="auto"
        rows={2}
        aria-describedby={`${id}-hint`}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          // Safari ends a composition before its Enter arrives, and marks that only by key code.
          const composing = event.nativeEvent.isComposing || event.keyCode === 229
          if (event.key !== 'Enter' || event.shiftKey || composing) return
          event.preventDefault()
          if (!event.repeat && !busy) submit()
        }}
      />
      <p id={`${id}-hint`} data-cg-part="remark">
        {strings.reasonHint}
      </p>
      {notice}
      <div data-cg-part="actions">
        <AnswerButton part="deny" variant="primary" subject={subjectOf(call)} busy={busy} onAnswer={submit}>
          {strings.deny}
        </AnswerButton>
        <AnswerButton part="back" onAnswer={onBack}>
          {strings.back}
        </AnswerButton>
      </div>
    </div>
  )
}
