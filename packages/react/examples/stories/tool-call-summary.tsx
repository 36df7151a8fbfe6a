import { createGate, type Status } from '@callgate/core'
import { GateProvider, ToolCallSummary } from '@callgate/react'
import { useState } from 'react'

export function Label() {
  const label = { label: 'src/retry.ts', hasMore: false }
  return <ToolCallSummary call={{ name: 'read_file', status: 'succeeded', label }} />
}

export function HasMore() {
  const label = { label: 'src/retry.ts', hasMore: true }
  return <ToolCallSummary call={{ name: 'write_file', status: 'running', label }} />
}

export function CondensedJson() {
  return (
    <ToolCallSummary call={{ name: 'search', status: 'pending', args: { query: 'refunds', limit: 20 } }} />
  )
}

export function LongLabel() {
  const label = { label: 'packages/deeply/nested/'.repeat(8), hasMore: true }
  return <ToolCallSummary call={{ name: 'read_file', status: 'succeeded', label }} />
}

const STATUSES: Status[] = [
  'streaming',
  'deciding',
  'pending',
  'allowed',
  'running',
  'succeeded',
  'failed',
  'denied',
  'cancelled',
  'interrupted',
]

export function EveryStatus() {
  return STATUSES.map((status) => (
    <ToolCallSummary key={status} call={{ name: 'search', status, args: { query: 'refunds' } }} />
  ))
}

export function WiredToAGate() {
  const [gate] = useState(() => {
    const handler = () => new Promise((resolve) => setTimeout(resolve, 3000))
    const gate = createGate({ tools: [{ name: 'search', handler }], defaultMode: 'always-allow' })
    void gate.run({ name: 'search', args: { query: 'refunds' } })
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <ToolCallSummary callKey={gate.getCalls()[0]?.key} />
    </GateProvider>
  )
}
