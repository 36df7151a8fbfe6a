'use client'
import type { Answer, Rule } from '@callgate/core'
import { forwardRef, useRef, useState, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { Dialog, DialogDescription, DialogTitle } from '../primitives/dialog.js'
import { Icon } from '../primitives/icon.js'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import type { CallSourceProps } from '../provider/plain-call.js'
import { AnswerButton } from './answer-button.js'
import { Refusal } from './refusal.js'
import { subjectOf, useQuestionCall, type Send } from './use-question-call.js'
import { useReceipt } from './use-receipt.js'
import { warningStrings } from '../strings/warning.js'

/** What AlwaysAllowWarning takes. */
export interface AlwaysAllowWarningProps
  extends CallSourceProps, Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** Default: true. */
  open?: boolean
  /** Default: `always`. */
  scope?: 'session' | 'always'
  /** The narrow grant to make. Without it, the whole tool is allowed. */
  rules?: Rule[]
  /** Gets the answer, with `acknowledged: true`, in place of the gate. */
  onConfirm?: Send
  /** Called for Cancel and Escape. Without it, the warning closes by itself. */
  onCancel?(): void
}

/**
 * The warning itself, which a question loads on demand. The package's index must not export this file:
 * esbuild would then load it, and Radix, with every other export.
 */
export const WarningDialog = /* @__PURE__ */ forwardRef<HTMLDivElement, AlwaysAllowWarningProps>(
  function WarningDialog(
    { callKey, call: given, open = true, scope = 'always', rules, onConfirm, onCancel, ...rest },
    ref,
  ): ReactElement | null {
    const strings = useStrings(warningStrings)
    const { call, send } = useQuestionCall({ callKey, call: given, onRespond: onConfirm })
    const { busy, refusal, submit } = useReceipt()
    const safeChoice = useRef<HTMLButtonElement>(null)
    const [dismissed, setDismissed] = useState<string>()
    if (!open && dismissed) setDismissed(undefined)
    if (!open || call?.status !== 'pending' || dismissed === subjectOf(call)) return null

    const subject = subjectOf(call)
    const cancel = (): void => (onCancel ? onCancel() : setDismissed(subject))
    const always = scope === 'always'
    const answer: Answer = {
      action: 'allow',
      scope,
      ...(rules?.length && { rule: rules }),
      acknowledged: true,
    }
    const what = <RulePhrase rules={rules} toolName={call.title ?? call.name} kind={call.kind} />
    return (
      <Dialog
        role="alertdialog"
        data-cg-part="always-allow-warning"
        data-cg-scope={scope}
        {...rest}
        ref={ref}
        safeChoice={safeChoice}
        subject={subject}
        yieldsToTyping={!given}
        onEscape={cancel}
      >
        <Icon name="warning" />
        <DialogTitle data-cg-part="title">
          {always ? strings.warningTitleAlways(what) : strings.warningTitleSession(what)}
        </DialogTitle>
        <DialogDescription asChild>
          <div data-cg-part="warning-text">
            <p data-cg-part="warning-risk" dir="auto">
              {typeof call.warning === 'string' ? (
                <VisibleText text={call.warning} />
              ) : (
                strings.genericWarning
              )}
            </p>
            <p data-cg-part="remark">{always ? strings.warningEffectAlways : strings.warningEffectSession}</p>
          </div>
        </DialogDescription>
        {refusal && <Refusal receipt={refusal} />}
        <div data-cg-part="actions">
          <AnswerButton ref={safeChoice} part="cancel" onAnswer={cancel}>
            {strings.warningCancel}
          </AnswerButton>
          <AnswerButton
            part="confirm"
            variant="danger"
            subject={subject}
            busy={busy}
            onAnswer={() => submit(() => send(answer))}
          >
            {always ? strings.warningConfirmAlways : strings.warningConfirmSession}
          </AnswerButton>
        </div>
      </Dialog>
    )
  },
)
