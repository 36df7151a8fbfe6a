'use client'
import { useId, useState, type ReactElement } from 'react'
import { Notice } from '../primitives/notice.js'
import { escapeHidden } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'
import { AnswerButton } from './answer-button.js'
import { focusOnMount, type FormProps } from './form.js'
import { indentJson } from './indent-json.js'
import { subjectOf } from './use-question-call.js'

/** Lets the person change the arguments, as JSON, and allow what they wrote. The gate judges it again. */
export function ArgumentEditor({ call, busy, notice, onAnswer, onBack }: FormProps): ReactElement {
  const strings = useStrings(questionStrings)
  const id = useId()
  const [original] = useState(() => escapeHidden(indentJson(call.sourceText ?? call.argsText)))
  const [shownText] = useState(call.argsText)
  const [text, setText] = useState(original)
  const [syntaxError, setSyntaxError] = useState<string>()

  function submit(): void {
    try {
      JSON.parse(text)
    } catch (error) {
      return setSyntaxError((error as Error).message)
    }
    // If the arguments changed behind the editor, a bare allow would run what nobody has seen.
    const unchanged = text === original && call.argsText === shownText
    onAnswer(unchanged ? { action: 'allow' } : { action: 'allow', args: text })
  }

  return (
    <div data-cg-part="editor">
      <label data-cg-part="form-label" htmlFor={id}>
        {strings.editLabel}
      </label>
      <textarea
        id={id}
        ref={focusOnMount}
        data-cg-part="form-input"
        dir="ltr"
        rows={Math.max(3, text.split('\n', 14).length)}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        aria-invalid={syntaxError !== undefined}
        value={text}
        onChange={({ target }) => {
          setText(target.value)
          setSyntaxError(undefined)
        }}
      />
      {syntaxError === undefined ? (
        notice
      ) : (
        <Notice tone="danger" role="alert" detail={syntaxError}>
          {strings.invalidJson}
        </Notice>
      )}
      <div data-cg-part="actions">
        <AnswerButton part="allow" variant="primary" subject={subjectOf(call)} busy={busy} onAnswer={submit}>
          {strings.allowEdited}
        </AnswerButton>
        <AnswerButton part="back" onAnswer={onBack}>
          {strings.back}
        </AnswerButton>
      </div>
    </div>
  )
}
