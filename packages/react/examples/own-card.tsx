import { Question, type RendererProps } from '@callgate/react'
import type { ReactElement } from 'react'

function RefundCard({ call, Default }: RendererProps): ReactElement {
  if (call.status !== 'pending') return <Default />
  return (
    <Question.Root callKey={call.key}>
      <Question.Title />
      <Question.Arguments />
      <Question.Form />
      <Question.Allow asChild>
        <button className="primary">Refund</button>
      </Question.Allow>
      <Question.Deny>Keep the money</Question.Deny>
      <Question.Edit />
    </Question.Root>
  )
}

export const renderers = { refund_order: RefundCard }
