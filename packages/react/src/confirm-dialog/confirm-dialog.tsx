'use client'
import { forwardRef, useRef, useState, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { Dialog, DialogTitle } from '../primitives/dialog.js'
import { useTopic } from '../provider/use-feed.js'
import { Question } from '../question/question.js'
import {
  identityOf,
  scopesOf,
  useQuestionCall,
  type QuestionSourceProps,
} from '../question/use-question-call.js'

/** What ConfirmDialog takes. */
export interface ConfirmDialogProps
  extends QuestionSourceProps, Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** With `false`, it stays closed though the call is pending. */
  open?: boolean
}

/**
 * Asks about one call, in a modal dialog. With neither `callKey` nor `call`, it asks about each pending
 * call in turn. Focus starts on Deny, and Escape denies.
 */
export const ConfirmDialog = /* @__PURE__ */ forwardRef<HTMLDivElement, ConfirmDialogProps>(
  function ConfirmDialog(props, ref): ReactElement | null {
    const { callKey, call: given, onRespond, open = true, ...rest } = props
    // An earlier call may become pending later. It must not take the place of the one being read.
    const [asked, setAsked] = useState<string>()
    const next = useTopic('callKey' in props || 'call' in props ? undefined : 'pending', (feed) => {
      const answerable = feed.getPending().filter((call) => scopesOf(call).length)
      return (answerable.find((call) => call.key === asked) ?? answerable[0])?.key
    })
    if (next !== asked) setAsked(next)
    const [call, send] = useQuestionCall({ callKey: callKey ?? next, call: given, onRespond })
    const escape = useRef<() => void>(null)
    if (!open || !call || !scopesOf(call).length) return null
    return (
      <Dialog
        data-cg-part="confirm-dialog"
        {...rest}
        ref={ref}
        safePart="deny"
        subject={identityOf(call)}
        yieldsToTyping
        onEscape={() => escape.current?.()}
      >
        <Question
          key={identityOf(call)}
          call={call}
          send={send}
          escapeRef={escape}
          title={(words) => <DialogTitle data-cg-part="title">{words}</DialogTitle>}
        />
      </Dialog>
    )
  },
)
