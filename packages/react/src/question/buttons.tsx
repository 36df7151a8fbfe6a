'use client'
import type { Answer } from '@callgate/core'
import { forwardRef, useContext, type ReactElement, type ReactNode } from 'react'
import { Icon } from '../primitives/icon.js'
import type { PartProps } from '../primitives/part.js'
import { Quoted } from '../primitives/quoted.js'
import { GateContext, useStrings } from '../provider/context.js'
import { useTopic } from '../provider/use-feed.js'
import { askingStrings } from '../strings/asking.js'
import { callStrings } from '../strings/call.js'
import { questionStrings } from '../strings/question.js'
import { AnswerButton } from './answer-button.js'
import { onceChoice } from './choices.js'
import { useQuestionInternals } from './context.js'
import { webAddress } from './prompt-address.js'
import { usePartRef } from './use-part.js'

/** What a question's buttons take. Children replace the words. */
export type QuestionButtonProps = PartProps<'button'>

/** What Allow or Deny says at this moment. */
export function useAnswerWords(action: Answer['action']): ReactNode {
  const strings = { ...useStrings(questionStrings), ...useStrings(askingStrings) }
  const { call, changes, form } = useQuestionInternals()
  const { prompt } = call
  const own = onceChoice(call, action)
  if (action === 'deny') return prompt ? strings.decline : own ? <Quoted text={own.label} /> : strings.deny
  if (prompt?.url) return strings.openAddress(webAddress(prompt.url)?.host ?? '')
  if (prompt) return prompt.schema ? strings.sendReply : strings.accept
  if (changes === 'hidden') return strings.reviewChanges
  if (changes || form === 'edit') return strings.allowEdited
  return own ? <Quoted text={own.label} /> : strings.allow
}

/** Allows the call once, with the changes that are in view. For a prompt, it sends the reply. */
export const Allow = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps>(
  function Allow(props, ref): ReactElement | null {
    const { call, canAllow, form, subject, busy, allow } = useQuestionInternals()
    const words = useAnswerWords('allow')
    const url = call.prompt?.url
    if (!canAllow || form === 'reason' || (url !== undefined && !webAddress(url))) return null
    return (
      <AnswerButton
        part="allow"
        variant="primary"
        {...props}
        {...{ words, subject, busy, ref }}
        onAnswer={allow}
      />
    )
  },
)

/** Denies the call, with the reason if one is being written. For a prompt, it declines. */
export const Deny = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps>(
  function Deny(props, ref): ReactElement | null {
    const { canDeny, form, subject, busy, deny } = useQuestionInternals()
    const words = useAnswerWords('deny')
    if (!canDeny || form === 'edit') return null
    const variant = form ? 'primary' : 'secondary'
    return <AnswerButton part="deny" {...props} {...{ variant, words, subject, busy, ref }} onAnswer={deny} />
  },
)

/** Closes a tool's prompt with no answer. The tool gets `cancel`, where Deny gives it `decline`. */
export const Cancel = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps>(
  function Cancel(props, ref): ReactElement | null {
    const { cancelPrompt: words } = useStrings(askingStrings)
    const { call, canDeny, subject, busy, reply } = useQuestionInternals()
    if (!call.prompt || !canDeny) return null
    return (
      <AnswerButton
        part="cancel-prompt"
        variant="quiet"
        {...props}
        {...{ words, subject, busy, ref }}
        onAnswer={() => reply({ action: 'cancel' })}
      />
    )
  },
)

const Opener = /* @__PURE__ */ forwardRef<
  HTMLButtonElement,
  QuestionButtonProps & { opens: 'edit' | 'reason' }
>(function Opener({ opens, ...props }, forwarded): ReactElement | null {
  const strings = useStrings(questionStrings)
  const { call, canAllow, canDeny, form, openForm, subject, busy } = useQuestionInternals()
  const ref = usePartRef(opens, forwarded)
  const edits = opens === 'edit'
  if (call.prompt || !(edits ? canAllow && call.editable : canDeny)) return null
  const words = edits ? strings.edit : strings.denyWithReason
  return (
    <AnswerButton
      part={edits ? 'edit' : 'deny-with-reason'}
      variant="quiet"
      aria-expanded={form === opens || undefined}
      {...props}
      {...{ subject, busy, ref }}
      words={
        props.asChild ? (
          words
        ) : (
          <>
            <Icon name={edits ? 'pencil' : 'reply'} />
            {words}
          </>
        )
      }
      onAnswer={() => openForm(form === opens ? undefined : opens)}
    />
  )
})

/** Opens and closes the form for the arguments. It shows only for a call that can be edited. */
export const Edit = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps>(
  function Edit(props, ref): ReactElement {
    return <Opener {...props} opens="edit" ref={ref} />
  },
)

/** Opens and closes the field for a denial's reason. */
export const Reason = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps>(
  function Reason(props, ref): ReactElement {
    return <Opener {...props} opens="reason" ref={ref} />
  },
)

/** Closes the open form, and keeps what was typed. */
export const Back = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps>(
  function Back(props, ref): ReactElement | null {
    const { back } = useStrings(questionStrings)
    const { form, openForm } = useQuestionInternals()
    if (!form) return null
    return <AnswerButton part="back" {...props} words={back} ref={ref} onAnswer={() => openForm(undefined)} />
  },
)

/** Drops the changes to the arguments. It shows only while there are some. */
export const Discard = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps>(
  function Discard(props, ref): ReactElement | null {
    const { discardChanges: words } = useStrings(askingStrings)
    const { call, canAllow, changes, setDraft, subject, busy } = useQuestionInternals()
    if (!changes || !canAllow || call.prompt) return null
    return (
      <AnswerButton
        part="discard"
        variant="quiet"
        {...props}
        {...{ words, subject, busy, ref }}
        onAnswer={() => setDraft(null)}
      />
    )
  },
)

/** Stops every open call, or does what `onStop` does. It is for a layout that covers the app's own Stop. */
export const Stop = /* @__PURE__ */ forwardRef<HTMLButtonElement, QuestionButtonProps & { onStop?(): void }>(
  function Stop({ onStop, ...props }, ref): ReactElement | null {
    const { stop: words } = useStrings(callStrings)
    const { feed } = useContext(GateContext)
    const { call, subject } = useQuestionInternals()
    const mayStop = useTopic(feed && 'settings', (known) => known.getSettings().role !== 'viewer')
    if (!onStop && !(mayStop && feed?.getCall(call.key))) return null
    const stop = (): void => void (onStop ? onStop() : feed?.gate.cancel())
    return (
      <AnswerButton part="stop-all" variant="quiet" {...props} {...{ words, subject, ref }} onAnswer={stop} />
    )
  },
)
