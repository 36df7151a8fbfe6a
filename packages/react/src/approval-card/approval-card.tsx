'use client'
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import * as Question from '../question/parts.js'
import type { QuestionSourceProps } from '../question/use-question-call.js'
import { QuestionLayout } from './question-layout.js'

/** What ApprovalCard takes. */
export interface ApprovalCardProps
  extends QuestionSourceProps, Omit<ComponentPropsWithoutRef<'div'>, 'children'> {}

/** Asks about one call, inline. It never takes focus, and renders nothing unless the call is pending or has a prompt. */
export const ApprovalCard = /* @__PURE__ */ forwardRef<HTMLDivElement, ApprovalCardProps>(
  function ApprovalCard(props, ref): ReactElement {
    return (
      <Question.Root data-cg-part="approval-card" {...props} ref={ref}>
        <QuestionLayout />
      </Question.Root>
    )
  },
)
