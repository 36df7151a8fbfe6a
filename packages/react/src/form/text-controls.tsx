'use client'
import { useState, type ComponentProps, type KeyboardEvent, type ReactElement } from 'react'
import { textOf } from '../arguments/schema-parts.js'
import { LongText } from '../long-text/long-text.js'
import { printJson } from '../long-text/print-json.js'
import { escapeHidden, revealHidden } from '../primitives/visible-text.js'
import { isWrittenAlike, printAsTyped, readDraft, typedNumber, Unfinished } from './draft.js'
import { useForm } from './form-context.js'
import { Frame, type ControlProps } from './frame.js'
import { AS_TYPED, rowsFor } from './json-editor.js'
import type { Field } from './plan.js'
import { emptied, numberText } from './values.js'

/** Enter would submit a form of the host's around the card. */
export function keepEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !event.nativeEvent.isComposing) event.preventDefault()
}

/** A text box for one line. */
export function LineInput(props: ComponentProps<'input'>): ReactElement {
  const { disabled } = useForm()
  return (
    <input
      data-cg-part="form-input"
      autoComplete="off"
      readOnly={disabled}
      onKeyDown={keepEnter}
      {...props}
    />
  )
}

/** An empty field says what then applies: null, or the schema's default. */
function usePlaceholder({ value, schema, presence }: Field): string | undefined {
  const { words } = useForm()
  if (value === null) return words.formNone
  if (presence !== 'optional' || schema.default == null) return undefined
  return typeof schema.default === 'string' ? schema.default : printJson(schema.default)
}

const LINE_LENGTH = 60
const INPUT_MODES: Record<string, 'email' | 'url'> = { email: 'email', uri: 'url' }

/** A string, on one line or in a box that grows. */
export function TextControl(props: ControlProps): ReactElement {
  const { field } = props
  const { words, set, disabled, isReply } = useForm()
  const { schema, value } = field
  const text = typeof value === 'string' ? value : ''
  const format = textOf(schema.format)
  const placeholder = usePlaceholder(field)
  // Decided once, since swapping the element would take the caret away.
  const [startedLong] = useState(text.includes('\n') || text.length > LINE_LENGTH)
  const [usesCrlf] = useState(text.includes('\r\n'))
  const isTall = field.words.multiline || startedLong
  const isFreeReply = isReply && !format && !schema.pattern && !(Number(schema.maxLength) <= LINE_LENGTH)
  const change = (typed: string): void =>
    set(field, typed ? (usesCrlf ? typed.replace(/\r?\n/g, '\r\n') : typed) : emptied(field, ''))

  return (
    <Frame {...props}>
      {(wiring) => {
        const shared = {
          ...wiring,
          ...(!isTall && !isFreeReply && AS_TYPED),
          dir: format ? 'ltr' : 'auto',
          placeholder,
          'aria-required': field.presence === 'required',
          value: text.replaceAll('\r\n', '\n'),
          onChange: ({ target }: { target: { value: string } }) => change(target.value),
        }
        return (
          <>
            {isTall || isFreeReply || text.includes('\n') ? (
              <textarea
                {...shared}
                data-cg-part="form-input"
                data-cg-tall={isTall || undefined}
                rows={isTall ? rowsFor(text) : 2}
                readOnly={disabled}
              />
            ) : (
              <LineInput {...shared} inputMode={INPUT_MODES[format ?? '']} />
            )}
            {revealHidden(text) !== text && (
              <div data-cg-part="caution">
                {words.formHiddenCharacters}
                <LongText text={text} exact />
              </div>
            )}
          </>
        )
      }}
    </Frame>
  )
}

/** A number, kept as text: a number input would round a long one, and drop a half-typed one. */
export function NumberControl(props: ControlProps): ReactElement {
  const { field } = props
  const { set } = useForm()
  const placeholder = usePlaceholder(field)
  // A phone's number pad has no minus sign.
  const isUnsigned = Number(field.schema.minimum ?? field.schema.exclusiveMinimum) >= 0
  return (
    <Frame {...props}>
      {(wiring) => (
        <LineInput
          {...wiring}
          {...AS_TYPED}
          dir="ltr"
          inputMode={isUnsigned && field.schema.type === 'integer' ? 'numeric' : undefined}
          placeholder={placeholder}
          aria-required={field.presence === 'required'}
          value={numberText(field.value)}
          onChange={({ target: { value } }) =>
            set(field, value ? typedNumber(value) : emptied(field, typedNumber('')))
          }
        />
      )}
    </Frame>
  )
}

/** A secret. Its value is never shown, and stays as it is unless another is typed. */
export function SecretControl(props: ControlProps): ReactElement {
  const { field } = props
  const { words, isReply, secretOf, setSecret } = useForm()
  return (
    <Frame {...props}>
      {(wiring) => (
        <LineInput
          {...wiring}
          type="password"
          // Browsers ignore `off` here, and would fill in the person's own password.
          autoComplete="new-password"
          placeholder={isReply || field.value === undefined ? undefined : words.formSecretKept}
          value={secretOf(field)}
          onChange={({ target }) => setSecret(field, target.value)}
        />
      )}
    </Frame>
  )
}

/** A value that the tool does not let a person change. */
export function FixedControl(props: ControlProps): ReactElement {
  const { value, words } = props.field
  const form = useForm()
  const plain =
    value === undefined ? form.words.formNone : typeof value === 'string' ? value : printJson(value)
  return (
    <Frame {...props} group>
      {() => (
        <div data-cg-part="form-fixed">
          <LongText text={words.sensitive ? '••••••••' : (textOf(words.text) ?? plain)} exact />
        </div>
      )}
    </Frame>
  )
}

/** Any other value, as JSON. */
export function JsonControl(props: ControlProps): ReactElement {
  const { field } = props
  const { set, disabled } = useForm()
  // The draft keeps the value but not its layout, so the text as typed is shown while they agree.
  const [last, setLast] = useState<{ typed: string; value: unknown }>()
  const text =
    last && isWrittenAlike(last.value, field.value)
      ? last.typed
      : field.value instanceof Unfinished
        ? field.value.typed
        : field.value === undefined
          ? ''
          : escapeHidden(printAsTyped(field.value))

  function change(typed: string): void {
    const read = readDraft(typed)
    const unfinished =
      !typed.trim() && field.presence === 'optional' ? undefined : new Unfinished('json', typed)
    const value = read === undefined ? unfinished : read
    setLast({ typed, value })
    set(field, value)
  }

  return (
    <Frame {...props}>
      {(wiring) => (
        <textarea
          {...wiring}
          {...AS_TYPED}
          data-cg-part="form-input"
          dir="ltr"
          rows={rowsFor(text)}
          readOnly={disabled}
          value={text}
          onChange={({ target }) => change(target.value)}
        />
      )}
    </Frame>
  )
}
