'use client'
import { forwardRef, useImperativeHandle, useRef, useState, type ReactElement } from 'react'
import { ErrorBoundary } from '../primitives/error-boundary.js'
import { Notice } from '../primitives/notice.js'
import { chunk, useChunk } from '../primitives/on-demand.js'
import { useStrings } from '../provider/context.js'
import { formStrings } from '../strings/form.js'
import { questionStrings } from '../strings/question.js'
import { JsonEditor } from './json-editor.js'
import type { FormHandle, FormProps } from './props.js'

const fields = /* @__PURE__ */ chunk(() => import('./schema-form.js'))

/** Fetches the form's code ahead of its first use. */
export const preloadForm = (): void => void fields.load().catch(() => {})

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

/** The JSON alone, for when the fields can't be had. The gate still checks what is sent. */
const PlainForm = /* @__PURE__ */ forwardRef<FormHandle, FormProps & { loading?: boolean }>(
  function PlainForm({ loading, issues = [], ...props }, ref): ReactElement {
    const strings = useStrings(formStrings)
    const { invalidJson } = useStrings(questionStrings)
    const input = useRef<HTMLTextAreaElement>(null)
    const [refused, setRefused] = useState<string>()
    useImperativeHandle(ref, () => ({
      check() {
        // Nobody has seen a draft whose form is still on its way.
        if (loading) return undefined
        if (isJson(props.text)) return props.text
        setRefused(props.text)
        input.current?.focus()
      },
    }))
    if (loading) return <div data-cg-part="hint">{strings.formLoading}</div>
    const errors = issues.map(({ path, message }) =>
      path.length ? `${path.join('.')}: ${message}` : message,
    )
    return (
      <>
        <Notice>{strings.formUnavailable}</Notice>
        <JsonEditor {...props} ref={input} errors={refused === props.text ? [invalidJson] : errors} />
      </>
    )
  },
)

/** Fields for a JSON value, drawn from its schema. It has no buttons that answer: its owner calls `check`. */
export const Form = /* @__PURE__ */ forwardRef<FormHandle, FormProps>(function Form(props, ref) {
  const loaded = useChunk(fields)
  const plain = <PlainForm {...props} ref={ref} loading={loaded === undefined} />
  return (
    <div data-cg-part="form" aria-busy={loaded === undefined}>
      {loaded ? (
        <ErrorBoundary fallback={plain}>
          <loaded.SchemaForm {...props} ref={ref} />
        </ErrorBoundary>
      ) : (
        plain
      )}
    </div>
  )
})
