'use client'
import { forwardRef, useId, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { useRoot } from '../provider/context.js'
import { Question } from '../question/question.js'
import { identityOf, useQuestionCall, type QuestionSourceProps } from '../question/use-question-call.js'

/** What ApprovalCard takes. */
export interface ApprovalCardProps
  extends QuestionSourceProps, Omit<ComponentPropsWithoutRef<'div'>, 'children'> {}

/** ApprovalCard, with what ToolCall needs to set it under a summary. */
export const InlineQuestion = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ApprovalCardProps & { titleLast?: boolean; onFocusLost?(): void }
>(function InlineQuestion(
  { callKey, call: given, onRespond, titleLast, onFocusLost, ...rest },
  ref,
): ReactElement | null {
  const root = useRoot()
  const titleId = useId()
  const [call, send] = useQuestionCall({ callKey, call: given, onRespond })
  if (!call) return null
  return (
    <div role="group" aria-labelledby={titleId} {...root} data-cg-part="approval-card" {...rest} ref={ref}>
      <Question
        key={identityOf(call)}
        call={call}
        send={send}
        titleLast={titleLast}
        onFocusLost={onFocusLost}
        title={(words) => (
          <p id={titleId} data-cg-part="title">
            {words}
          </p>
        )}
      />
    </div>
  )
})

/** Asks about one call, inline. It never takes focus, and renders nothing unless the call is pending. */
export const ApprovalCard = /* @__PURE__ */ forwardRef<HTMLDivElement, ApprovalCardProps>(
  function ApprovalCard(props, ref): ReactElement {
    return <InlineQuestion {...props} ref={ref} />
  },
)
