'use client'
import { forwardRef, useId, type ReactElement } from 'react'
import { VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'
import type { FormProps } from './props.js'

/** Keeps a browser from changing what is typed. */
export const AS_TYPED = { spellCheck: false, autoCapitalize: 'off', autoCorrect: 'off' } as const

/** The height of a text box, in browsers that can't fit it to its text. */
export const rowsFor = (text: string): number => Math.max(3, text.split('\n', 14).length)

/** What is wrong with a field. The field points to it with `aria-describedby`. */
export function Errors({ id, errors }: { id?: string; errors: string[] }): ReactElement {
  return (
    <div id={id} data-cg-part="form-errors">
      {errors.map((error, index) => (
        <div key={index} data-cg-part="form-error">
          <bdi>
            <VisibleText text={error} />
          </bdi>
        </div>
      ))}
    </div>
  )
}

type JsonEditorProps = Pick<FormProps, 'text' | 'onChange' | 'disabled' | 'autoFocus'> & { errors: string[] }

/** A whole draft in one text box. */
export const JsonEditor = /* @__PURE__ */ forwardRef<HTMLTextAreaElement, JsonEditorProps>(
  function JsonEditor({ text, onChange, disabled, autoFocus, errors }, ref): ReactElement {
    const strings = useStrings(questionStrings)
    const id = useId()
    return (
      <div data-cg-part="form-field" data-cg-type="json">
        <label data-cg-part="form-label" htmlFor={id}>
          {strings.editLabel}
        </label>
        <textarea
          {...AS_TYPED}
          id={id}
          ref={ref}
          data-cg-part="form-input"
          dir="ltr"
          rows={rowsFor(text)}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the person has just asked for it
          autoFocus={autoFocus}
          readOnly={disabled}
          aria-invalid={errors.length > 0}
          aria-describedby={`${id}-errors`}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
        <Errors id={`${id}-errors`} errors={errors} />
      </div>
    )
  },
)
