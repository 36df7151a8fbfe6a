import { Question, type RendererProps } from '@callgate/react'
import type { ReactElement } from 'react'

function RefundCard({ call, Default }: RendererProps): ReactElement {
  if (call.status !== 'pending') return <Default />
  return (
    <Question.Root callKey={call.key} style={{ display: 'grid', gap: 12 }}>
      <Question.Title />
      <Question.Arguments />
      <Question.Form />
      <div style={{ display: 'flex', gap: 8 }}>
        <Question.Allow asChild>
          <button className="primary">Refund</button>
        </Question.Allow>
        <Question.Deny>Keep the money</Question.Deny>
        <Question.Edit />
        <Question.Discard />
      </div>
    </Question.Root>
  )
}

export const renderers = { refund_order: RefundCard }
