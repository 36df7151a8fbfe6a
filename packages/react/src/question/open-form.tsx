'use client'
import { cloneElement, forwardRef, isValidElement, useId, type KeyboardEvent, type ReactElement } from 'react'
import { Form as Fields } from '../form/form.js'
import { CopyButton } from '../long-text/copy-button.js'
import { Code } from '../primitives/code.js'
import { Notice } from '../primitives/notice.js'
import { Part, withHandlers, type PartProps } from '../primitives/part.js'
import { useStrings } from '../provider/context.js'
import { askingStrings } from '../strings/asking.js'
import { questionStrings } from '../strings/question.js'
import { useQuestionInternals } from './context.js'
import { webAddress } from './prompt-address.js'
import { usePartPlace } from './use-part.js'

const focusOnMount = (field: HTMLElement | null): void => field?.focus()

// Safari ends a composition before its Enter arrives, and marks that only by key code.
const isEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !event.nativeEvent.isComposing && event.keyCode !== 229

/** Words that the model reads. Enter sends them, and Shift+Enter starts a new line. */
function ReasonField(): ReactElement {
  const strings = useStrings(questionStrings)
  const { reason, setReason, deny } = useQuestionInternals()
  const id = useId()
  return (
    <>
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
        value={reason}
        onChange={({ target }) => setReason(target.value)}
        onKeyDown={(event) => {
          if (!isEnter(event) || event.shiftKey) return
          event.preventDefault()
          if (!event.repeat) deny()
        }}
      />
      <p id={`${id}-hint`} data-cg-part="remark">
        {strings.reasonHint}
      </p>
    </>
  )
}

/** Where a prompt would send the person: the host that a browser would connect to, then the whole address. */
function Address({ url }: { url: string }): ReactElement {
  const strings = useStrings(askingStrings)
  const address = webAddress(url)
  if (!address)
    return (
      <Notice tone="danger" detail={url}>
        {strings.addressRefused}
      </Notice>
    )
  return (
    <div data-cg-part="address">
      <strong dir="ltr">{address.host}</strong>
      <Code text={address.href} />
    </div>
  )
}

/** Whichever form is open. It is not a `<form>`, since a host's form may hold it. */
export const OpenForm = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps<'div'>>(function OpenForm(
  { children, ...rest },
  ref,
): ReactElement | null {
  const strings = useStrings(askingStrings)
  const { call, form, canAllow, draft, setDraft, refusal, fields, allow, changes, secrets, setSecrets } =
    useQuestionInternals()
  const { prompt } = call
  // The host's element stays in every form, but what it holds stands only for the fields.
  const empty =
    rest.asChild && isValidElement(children) ? cloneElement(children, undefined, undefined) : undefined
  if (form === 'reason')
    return (
      <Part as="div" data-cg-part="reason-form" {...rest} after={<ReasonField />} ref={ref}>
        {empty}
      </Part>
    )
  if (!form && !(canAllow && (prompt?.schema || prompt?.url !== undefined))) return null

  function onKeyDown(event: KeyboardEvent): void {
    if (!isEnter(event) || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    if (!event.repeat) allow()
  }

  const hasFields = !!(form || prompt?.schema)
  return (
    <Part
      as="div"
      data-cg-part="editor"
      {...withHandlers(rest, { onKeyDown })}
      ref={ref}
      before={prompt?.url !== undefined && <Address url={prompt.url} />}
      words={
        hasFields && (
          <Fields
            ref={fields}
            kind={prompt ? 'reply' : 'arguments'}
            text={draft}
            onChange={setDraft}
            secrets={secrets}
            onSecretsChange={setSecrets}
            schema={(prompt ?? call).schema}
            fields={prompt ? undefined : call.fields}
            issues={refusal?.issues}
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- the person has just asked for it
            autoFocus={!prompt}
          />
        )
      }
      after={
        call.deadlineFixed &&
        call.deadline !== undefined &&
        changes && (
          <div data-cg-part="remark">
            <span>{strings.deadlineFixed}</span>
            <CopyButton getText={() => draft} />
          </div>
        )
      }
    >
      {hasFields ? (children ?? undefined) : empty}
    </Part>
  )
})

/**
 * Where the open form goes: the arguments, a denial's reason, or a prompt's fields or address.
 * Children replace the fields. Without this part, the form comes last in Root.
 */
export const Form = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps<'div'>>(
  function Form(props, ref): ReactElement {
    usePartPlace('form')
    return <OpenForm {...props} ref={ref} />
  },
)
