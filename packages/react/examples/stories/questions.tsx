import { createGate, defineTool, type Gate, type GateOptions } from '@callgate/core'
import { ApprovalCard, GateProvider, ToolCallList, UndoChoice, WaitingButton } from '@callgate/react'
import { useState, type ReactElement } from 'react'
import { z } from 'zod'

/** A gate that starts with one model turn. */
function useTurn(options: GateOptions, ...calls: [name: string, args: object][]): Gate {
  const [gate] = useState(() => {
    const gate = createGate(options)
    void gate.ingest(
      calls.flatMap(([name, args], index) => [
        { type: 'start' as const, ref: `${index}`, name },
        { type: 'end' as const, ref: `${index}`, text: JSON.stringify(args) },
      ]),
    )
    return gate
  })
  return gate
}

function Calls({ gate }: { gate: Gate }): ReactElement {
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
    </GateProvider>
  )
}

const euros = (cents: unknown): string => `€${(Number(cents) / 100).toFixed(2)}`

const refund = defineTool({
  name: 'refund_order',
  title: 'Refund an order',
  input: z.object({ order: z.string(), amountCents: z.number().int().positive(), apiKey: z.string() }),
  describe: ({ order, amountCents }) => `Refund ${euros(amountCents)} to order ${order}`,
  fields: {
    order: { label: 'Order', editable: false },
    amountCents: { label: 'Amount', format: euros },
    apiKey: { label: 'API key', sensitive: true },
  },
  policy: ({ amountCents }) =>
    amountCents < 5000 ? 'allow' : { action: 'ask', reason: 'Refunds of €50 or more need a person.' },
  execute: () => 'Refunded.',
})

export function Described(): ReactElement {
  const gate = useTurn(
    { tools: [refund] },
    ['refund_order', { order: '1179', amountCents: 1250, apiKey: 'sample-key' }],
    ['refund_order', { order: '1182', amountCents: 9900, apiKey: 'sample-key' }],
  )
  return <Calls gate={gate} />
}

const files = new Map([['src/retry.ts', 'export const ATTEMPTS = 3\nexport const DELAY_MS = 100\n']])

const writeFile = defineTool({
  name: 'write_file',
  kind: 'write',
  input: z.object({ path: z.string(), content: z.string() }),
  preview({ path, content }) {
    if (path.startsWith('/')) throw new Error('The file could not be read.')
    return { diffs: [{ path, before: files.get(path) ?? null, after: content }] }
  },
  execute: () => 'Written.',
})

export function Previewed({ path = 'src/retry.ts' }: { path?: string }): ReactElement {
  const content = 'export const ATTEMPTS = 5\nexport const DELAY_MS = 100\n'
  return <Calls gate={useTurn({ tools: [writeFile] }, ['write_file', { path, content }])} />
}

const deleteFile = defineTool({
  name: 'delete_file',
  input: z.object({ path: z.string() }),
  execute: () => 'Deleted.',
})

export function Together(): ReactElement {
  const gate = useTurn(
    { tools: [deleteFile] },
    ['delete_file', { path: 'logs/build.log' }],
    ['delete_file', { path: 'logs/debug.log' }],
  )
  return <Calls gate={gate} />
}

const bookCourier = defineTool({
  name: 'book_courier',
  title: 'Book a courier',
  input: z.object({}),
  policy: () => 'allow',
  execute: (_, ctx) =>
    ctx.ask({
      message: 'When should the parcel be collected?',
      schema: {
        type: 'object',
        properties: {
          day: { title: 'Day', enum: ['Monday', 'Tuesday'] },
          note: { title: 'Note', type: 'string' },
        },
        required: ['day'],
      },
    }),
})

export function Prompt(): ReactElement {
  return <Calls gate={useTurn({ tools: [bookCourier] }, ['book_courier', {}])} />
}

const connect = defineTool({
  name: 'connect_billing',
  title: 'Connect billing',
  input: z.object({}),
  policy: () => 'allow',
  execute: (_, ctx) =>
    ctx.ask({
      from: 'Billing',
      message: 'Sign in to connect your account.',
      url: 'https://billing.example.com/connect?state=4f1c',
    }),
})

export function Address(): ReactElement {
  return <Calls gate={useTurn({ tools: [connect] }, ['connect_billing', {}])} />
}

const settleClaim = defineTool({
  name: 'settle_claim',
  input: z.object({ order: z.string() }),
  describe: ({ order }) => `Settle the claim for order ${order}`,
  policy: () => 'allow',
  async execute({ order }, ctx) {
    await ctx.run({ name: 'refund_order', args: { order, amountCents: 490, apiKey: 'sample-key' } })
    const goods = await ctx.run({
      name: 'refund_order',
      args: { order, amountCents: 9900, apiKey: 'sample-key' },
    })
    return goods.status
  },
})

export function SubAgent(): ReactElement {
  return <Calls gate={useTurn({ tools: [settleClaim, refund] }, ['settle_claim', { order: '1182' }])} />
}

export function BackendChoices(): ReactElement {
  const [answer, setAnswer] = useState<string>()
  if (answer) return <p>The backend gets “{answer}”.</p>
  return (
    <ApprovalCard
      onRespond={({ choice }) => setAnswer(choice)}
      call={{
        name: 'edit',
        title: 'Edit a file',
        args: { path: 'src/retry.ts' },
        scopes: ['once'],
        choices: [
          { id: 'yes', label: 'Yes', action: 'allow', scope: 'once' },
          { id: 'edits', label: 'Yes, and accept all edits', action: 'allow', scope: 'session' },
          { id: 'no', label: 'No', action: 'deny', scope: 'once' },
          { id: 'never', label: 'No, and stop asking', action: 'deny', scope: 'always' },
        ],
      }}
    />
  )
}

export function TwoApprovers(): ReactElement {
  const [isAnswered, setAnswered] = useState(false)
  if (isAnswered) return <p>Answered.</p>
  return (
    <ApprovalCard
      onRespond={() => setAnswered(true)}
      call={{
        name: 'refund_order',
        summary: 'Refund €1,250.00 to order 1182',
        args: { order: '1182', amountCents: 125_000 },
        fields: { order: { label: 'Order' }, amountCents: { label: 'Amount', text: '€1,250.00' } },
        needsHuman: true,
        approvers: 2,
        approvals: [{ id: 'lead', who: 'the team lead', at: 0 }],
      }}
    />
  )
}

export function OutOfView(): ReactElement {
  const gate = useTurn({ tools: [deleteFile] }, ['delete_file', { path: 'logs/build.log' }])
  return (
    <GateProvider gate={gate}>
      <div style={{ height: 240, overflowY: 'auto' }}>
        <p style={{ height: 400 }}>A long transcript. The question is further down.</p>
        <ToolCallList />
        <WaitingButton />
      </div>
    </GateProvider>
  )
}

export function WithUndo(): ReactElement {
  const gate = useTurn({ tools: [deleteFile] }, ['delete_file', { path: 'logs/build.log' }])
  const callKey = gate.getCalls()[0]?.key
  return (
    <GateProvider gate={gate}>
      <ApprovalCard callKey={callKey} />
      <UndoChoice callKey={callKey} />
    </GateProvider>
  )
}

export function AskedAgain(): ReactElement {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [deleteFile] })
    const request = { name: 'delete_file', args: { path: 'logs/build.log' } }
    // A model that does not take the first no for an answer.
    void gate.run(request).then(({ status }) => (status === 'denied' ? gate.run(request) : undefined))
    return gate
  })
  return <Calls gate={gate} />
}
