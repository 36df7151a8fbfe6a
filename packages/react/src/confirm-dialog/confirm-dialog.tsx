'use client'
import type { Call } from '@callgate/core'
import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
  type Ref,
} from 'react'
import { QuestionLayout } from '../approval-card/question-layout.js'
import { Dialog, DialogTitle } from '../primitives/dialog.js'
import { GateContext } from '../provider/context.js'
import { GateNotices } from '../provider/gate-notices.js'
import { useTopic } from '../provider/use-feed.js'
import * as Question from '../question/parts.js'
import {
  identityOf,
  mayAnswer,
  useQuestionCall,
  type QuestionSourceProps,
} from '../question/use-question-call.js'
import { useQuestion } from '../question/use-question.js'
import { ToolCallSummary } from '../tool-call-summary/tool-call-summary.js'

/** What ConfirmDialog takes. */
export interface ConfirmDialogProps
  extends QuestionSourceProps, Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** With `false`, it stays closed though the call is pending. */
  open?: boolean
  /** What its Stop button does, since the dialog covers the app's own. Default: `gate.cancel()`. */
  onStop?(): void
}

// Someone who has given their approval must not be left in a dialog whose only way out is to deny.
const isForDialog = (call: Call): boolean => mayAnswer(call, 'allow')

function Header({ escapeRef, onStop }: { escapeRef: Ref<() => void>; onStop?(): void }): ReactElement {
  const { call, dismiss } = useQuestion()
  useImperativeHandle(escapeRef, () => dismiss)
  return (
    <div data-cg-part="dialog-header">
      <ToolCallSummary call={{ ...call, summary: undefined }} />
      <Question.Stop onStop={onStop} />
    </div>
  )
}

/**
 * Asks about one call, in a modal dialog. With neither `callKey` nor `call`, it asks about each waiting
 * call in turn. Focus starts on Deny, and Escape denies.
 */
export const ConfirmDialog = /* @__PURE__ */ forwardRef<HTMLDivElement, ConfirmDialogProps>(
  function ConfirmDialog(props, ref): ReactElement | null {
    const { callKey, call: given, onRespond, onReply, onStop, open = true, ...rest } = props
    const { feed } = useContext(GateContext)
    // An earlier call may become pending later. It must not take the place of the one being read.
    const [asked, setAsked] = useState<string>()
    const next = useTopic('callKey' in props || 'call' in props ? undefined : 'pending', ({ getPending }) => {
      const answerable = getPending().filter(isForDialog)
      return (answerable.find((call) => call.key === asked) ?? answerable[0])?.key
    })
    if (next !== asked) setAsked(next)
    const source = { callKey: callKey ?? next, call: given, onRespond, onReply }
    const { call } = useQuestionCall(source)
    const escape = useRef<() => void>(null)
    const deny = useRef<HTMLButtonElement>(null)
    if (!open || !call || !isForDialog(call)) return null
    return (
      <Dialog
        data-cg-part="confirm-dialog"
        {...rest}
        ref={ref}
        safeChoice={deny}
        subject={identityOf(call)}
        yieldsToTyping
        onEscape={() => escape.current?.()}
      >
        <Question.Root {...source} role={undefined} aria-labelledby={undefined} tabIndex={undefined}>
          <Header escapeRef={escape} onStop={onStop} />
          {feed && <GateNotices />}
          <QuestionLayout
            denyRef={deny}
            title={
              <DialogTitle asChild>
                <Question.Title asChild>
                  {/* oxlint-disable-next-line jsx-a11y/heading-has-content -- the part fills it */}
                  <h2 />
                </Question.Title>
              </DialogTitle>
            }
          />
        </Question.Root>
      </Dialog>
    )
  },
)
