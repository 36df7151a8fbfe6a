'use client'
import { MASK } from '@callgate/core/adapter'
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactElement,
} from 'react'
import { flatten } from '../arguments/schema-parts.js'
import { printJson } from '../long-text/print-json.js'
import { Button } from '../primitives/button.js'
import { Icon } from '../primitives/icon.js'
import { escapeHidden } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { formFieldStrings } from '../strings/form-fields.js'
import { questionStrings } from '../strings/question.js'
import { isWrittenAlike, printAsTyped, readDraft, valueAt, withValue } from './draft.js'
import { FieldView, labelOf, Members } from './field-view.js'
import { FormContext, type FormState } from './form-context.js'
import { Errors, JsonEditor } from './json-editor.js'
import { allFields, planFields, typeAskedFor, type Field } from './plan.js'
import type { FormHandle, FormProps } from './props.js'
import { findProblems, useIssues, type ErrorTable } from './use-errors.js'
import { FIRST_ERROR, useFocus } from './use-focus.js'
import { completed, defaultsOf } from './values.js'

const ROOT = '[]'

const isInside = (id: string, { id: outer }: Field): boolean =>
  id.startsWith(outer === ROOT ? '[' : `${outer.slice(0, -1)},`)

/** The value of a draft that nobody has typed in yet. */
function startOf(whole: object | undefined): unknown {
  const schema = flatten(whole, whole)
  const isObject = (typeAskedFor(schema) ?? (schema.anyOf || schema.enum ? '' : 'object')) === 'object'
  return defaultsOf(schema, whole) ?? (isObject ? {} : undefined)
}

/** Errors for a view that has no fields to put them beside. */
const listErrors = (root: Field, errors: ErrorTable): string[] =>
  allFields(root).flatMap((field) => {
    const place = field.path.length > 1 ? field.path.join('.') : labelOf(field)
    return (errors.get(field.id) ?? []).map((text) => (field === root ? text : `${place}: ${text}`))
  })

/** The loaded part of Form. All that was typed is in the draft's text, but for secrets. */
export const SchemaForm = /* @__PURE__ */ forwardRef<FormHandle, FormProps>(function SchemaForm(
  { text, onChange, secrets, onSecretsChange, schema, fields, issues, kind, disabled, autoFocus },
  ref,
): ReactElement {
  const words = { ...useStrings(questionStrings), ...useStrings(formFieldStrings) }
  const isReply = kind === 'reply'
  const [element, focus] = useFocus(autoFocus ? ROOT : undefined)
  const [asJson, setAsJson] = useState<ReadonlySet<string>>(new Set())
  const [checked, setChecked] = useState(false)
  /** What the JSON view shows for a draft. It lays the draft out without changing it. */
  const [json, setJson] = useState<{ text: string; shown: string }>()

  const isBlank = !text.trim() && !json
  const value = useMemo(() => (isBlank ? startOf(schema) : readDraft(text)), [isBlank, text, schema])
  const isUnreadable = value === undefined && !isBlank
  const plan = (whole: unknown): Field => planFields(whole, { schema, fields, kind, asJson })
  const root = plan(value)
  const hasFields = !isUnreadable && root.control !== 'json'
  const showsJson = !!json || !hasFields

  function judge(): { whole: unknown; problems: ErrorTable } {
    if (isUnreadable) return { whole: undefined, problems: new Map([[ROOT, [words.invalidJson]]]) }
    const whole = completed(root, secrets)
    return { whole, problems: findProblems(plan(whole), secrets, words, isReply) }
  }
  const errors = useIssues(issues, root, checked ? judge().problems : new Map(), words)

  useImperativeHandle(ref, () => ({
    check() {
      const { whole, problems } = judge()
      if (!problems.size) return !isBlank && isWrittenAlike(whole, value) ? text : printJson(whole)
      setChecked(true)
      focus(FIRST_ERROR)
    },
  }))

  const seenIssues = useRef(issues)
  useEffect(() => {
    if (seenIssues.current !== issues && issues?.length) focus(FIRST_ERROR)
    seenIssues.current = issues
  })

  const state: FormState = {
    words,
    schema,
    isReply,
    disabled,
    focus,
    errorsOf: (field) => errors.get(field.id) ?? [],
    set(field, next) {
      if (field.control === 'json') setAsJson(new Set(asJson).add(field.id))
      else if (field.control === 'list') setAsJson(new Set([...asJson].filter((id) => !isInside(id, field))))
      const whole = withValue(value, field.path, next)
      onChange(whole === undefined ? '' : printJson(whole))
    },
    secretOf: (field) => secrets.get(field.id) ?? '',
    setSecret(field, typed) {
      onSecretsChange(new Map(secrets).set(field.id, typed))
      // The text is the same, but the owner must learn that someone is editing.
      onChange(text)
    },
  }

  const laidOut = (): string => (value === undefined ? text : escapeHidden(printAsTyped(value)))
  function changeJson(typed: string): void {
    setJson({ text: typed, shown: typed })
    onChange(typed)
    // A secret from a field stands only behind a mask. Whatever else the JSON says is what is sent.
    const next = secrets.size ? readDraft(typed) : undefined
    if (next !== undefined)
      onSecretsChange(new Map([...secrets].filter(([id]) => valueAt(next, JSON.parse(id)) === MASK)))
  }

  function toggleJson(): void {
    // Fields can't show JSON that is broken, so the view stays, and says why.
    if (showsJson && isUnreadable) setChecked(true)
    else setJson(json ? undefined : { text, shown: laidOut() })
    setAsJson(new Set())
    focus(isUnreadable ? FIRST_ERROR : ROOT)
  }

  return (
    <div ref={element} data-cg-part="form-fields" data-cg-view={showsJson ? 'json' : 'fields'}>
      <FormContext.Provider value={state}>
        {showsJson ? (
          <JsonEditor
            text={json?.text === text ? json.shown : laidOut()}
            disabled={disabled}
            errors={isUnreadable && checked ? [words.invalidJson] : listErrors(root, errors)}
            onChange={changeJson}
          />
        ) : root.control === 'group' ? (
          <>
            <Members field={root} />
            <div role="alert">
              <Errors errors={errors.get(ROOT) ?? []} />
            </div>
          </>
        ) : (
          <FieldView field={root} label={root.title ?? (isReply ? words.formAnswer : words.formValue)} />
        )}
      </FormContext.Provider>
      {(isUnreadable || (hasFields && (showsJson || !isReply))) && (
        <div data-cg-part="toolbar">
          <Button variant="quiet" part="form-json" aria-pressed={showsJson} onClick={toggleJson}>
            <Icon name="braces" />
            {words.formEditAsJson}
          </Button>
        </div>
      )}
    </div>
  )
})
