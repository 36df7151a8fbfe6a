'use client'
import type { Answer, Call, Reply } from '@callgate/core'
import { useId, useRef, useState, type ReactNode } from 'react'
import type { FormHandle } from '../form/props.js'
import { hasChanges } from '../provider/drafts.js'
import { ownAnswer, useChoices } from './choices.js'
import type { AnswerName, PartName, QuestionInternals, QuestionState } from './context.js'
import { webAddress } from './prompt-address.js'
import { useDraft, useUnsharedEdit } from './use-draft.js'
import { mayAnswer, subjectOf, type QuestionSource, type Sent } from './use-question-call.js'
import { useReceipt } from './use-receipt.js'
import { useWarning } from './use-warning.js'

/** The state of one question, and the warning to render with it. `onClose` hears when a form or a draft goes. */
export function useQuestionState(
  call: Call,
  { send, sendReply }: QuestionSource,
  onClose: (form: QuestionState['form']) => void,
): [QuestionInternals, ReactNode] {
  const { prompt } = call
  const question = subjectOf(call)
  const titleId = useId()
  const fields = useRef<FormHandle>(null)
  const [parts] = useState(() => new Map<PartName, HTMLElement | null>())
  const [opened, setOpened] = useState<QuestionState['form']>()
  const [menuFor, setMenuFor] = useState<string>()
  const [reason, setReason] = useState('')
  const [leftReason, setLeftReason] = useState(false)
  /** The draft is in a host's own editor, which is not one of the forms. */
  const [typedInView, setTypedInView] = useState(false)
  const [last, setLast] = useState<NonNullable<QuestionInternals['lost']> & { subject: string }>()
  const draft = useDraft(call)
  const receipt = useReceipt()
  const hasUnsharedEdit = useUnsharedEdit(call)

  const canAllow = mayAnswer(call, 'allow')
  const canDeny = mayAnswer(call, 'deny')
  const form = !prompt && (opened === 'edit' ? canAllow && call.editable : canDeny) ? opened : undefined
  const inView = !!prompt || form === 'edit' || typedInView
  const changes = draft.isChanged ? (inView ? 'shown' : 'hidden') : undefined
  const choices = useChoices(call, canAllow && !changes && !hasUnsharedEdit, canDeny)
  const busy = receipt.busy || call.delivery?.status === 'sending'
  const subject = `${question} ${form} ${changes === 'hidden'}`
  const menuOpen = menuFor === question && !form

  /** `name` is what Retry calls the answer. One that has no name is never offered again. */
  function submit(go: () => Sent, name?: AnswerName): void {
    async function resend(): Promise<void> {
      if (!(await receipt.submit(go))) return
      // The call may still be waiting, for a second person or for a look at its new preview.
      draft.reset()
      setOpened(undefined)
    }
    setLast(name && { ...name, resend, subject })
    void resend()
  }

  const [intercept, warning] = useWarning(call, respond)

  function respond(answer: Answer, button?: Answer['action']): void {
    const runsOriginal = answer.action === 'allow' && answer.args === undefined
    if (busy) return
    if (runsOriginal && changes && !button) return openForm('edit')
    receipt.dismiss()
    if (intercept(answer)) return
    const id = JSON.stringify({ ...answer, acknowledged: undefined })
    const choice = choices.find((offered) => offered.id === id)
    submit(
      () => draft.answer(() => send(answer), runsOriginal),
      button ? { button } : choice && { words: choice.words },
    )
  }

  function reply(given: Reply, name?: AnswerName): void {
    if (!busy) submit(() => draft.answer(() => sendReply(given)), name)
  }

  function openForm(next: QuestionState['form']): void {
    receipt.dismiss()
    setOpened(next)
    if (form === 'reason') setLeftReason(true)
    setTypedInView(typedInView && next !== 'edit' && form !== 'edit')
    // An open form holds the call from the start, so that nothing allows it from under the person.
    if (next) draft.set(draft.text)
    else if (!draft.isChanged) draft.set(null)
    if (!next) onClose(form)
  }

  function setDraft(text: string | null): void {
    // Field errors stay while the person mends them. Only the offer to resend the old answer goes.
    if (receipt.refusal?.code === 'unavailable') receipt.dismiss()
    draft.set(text)
    setTypedInView(text !== null)
    if (text !== null) return
    setOpened(undefined)
    onClose('edit')
  }

  function allow(): void {
    if (changes === 'hidden') return openForm('edit')
    const text = fields.current ? fields.current.check() : draft.text
    if (text === undefined) return
    if (!prompt)
      return respond({ ...ownAnswer(call, 'allow'), ...(hasChanges(call, text) && { args: text }) }, 'allow')
    const address = webAddress(prompt.url)
    if (busy || (prompt.url !== undefined && !address)) return
    if (address) open(address.href, '_blank', 'noopener,noreferrer')
    // Parsed as it is sent, so that a host's half-typed JSON is reported like any other failure.
    const content = (): object | false => !!prompt.schema && { content: JSON.parse(text || '{}') }
    submit(() => draft.answer(() => sendReply({ action: 'accept', ...content() })), { button: 'allow' })
  }

  function deny(): void {
    // A reason that was left behind with Back is not sent. One from a host's own field is.
    const words = form === 'reason' || !leftReason ? reason.trim() : ''
    if (prompt) reply({ action: 'decline' }, { button: 'deny' })
    else respond({ ...ownAnswer(call, 'deny'), ...(words && { reason: words }) }, 'deny')
  }

  function dismiss(): void {
    if (menuOpen) {
      setMenuFor(undefined)
      parts.get('menu')?.focus()
    } else if (form) openForm(undefined)
    else if (canDeny && prompt) reply({ action: 'cancel' })
    else if (canDeny) deny()
  }

  const state: QuestionInternals = {
    call,
    canAllow,
    canDeny,
    busy,
    refusal: receipt.refusal,
    choices,
    form,
    openForm,
    draft: draft.text,
    setDraft,
    reason,
    setReason(text) {
      receipt.dismiss()
      setReason(text)
      setLeftReason(false)
      // Typing a reason holds off the time-out too.
      if (form === 'reason') draft.set(draft.text)
    },
    allow,
    deny,
    dismiss,
    respond: (answer) => respond(answer),
    reply: (given) => reply(given),
    subject,
    titleId,
    changes,
    secrets: draft.secrets,
    setSecrets: draft.setSecrets,
    hold: draft.hold,
    menuOpen,
    setMenuOpen: (isOpen) => setMenuFor(isOpen ? question : undefined),
    lost: receipt.refusal?.code === 'unavailable' && last?.subject === subject ? last : undefined,
    fields,
    parts,
  }
  return [state, warning]
}
