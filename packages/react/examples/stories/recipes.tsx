import { createGate, defineTool, type CallEvent } from '@callgate/core'
import { GateProvider, ToolCallList, ToolSettings, type RendererProps } from '@callgate/react'
import { useEffect, useRef, useState } from 'react'
import { z } from 'zod'

const tools = [{ name: 'send_email', handler: () => 'Sent.' }]

export function FiveLines() {
  const [gate] = useState(() => createGate({ tools }))
  const modelCalls = () => gate.run({ name: 'send_email', args: { to: 'team@example.com' } })
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
      <button onClick={modelCalls}>Call the tool</button>
    </GateProvider>
  )
}

const findOrder = defineTool({
  name: 'find_order',
  title: 'Look up an order',
  input: z.object({ order: z.number() }),
  describe: ({ order }) => `Look up order ${order}`,
  execute: ({ order }) => `Order ${order} was delivered on Monday, and cost €42.10.`,
})

const refund = defineTool({
  name: 'refund',
  title: 'Refund an order',
  input: z.object({ order: z.number(), euros: z.number().positive() }),
  describe: ({ order, euros }) => `Refund €${euros.toFixed(2)} to order ${order}`,
  fields: { order: { label: 'Order', editable: false }, euros: { label: 'Amount in euros' } },
  scopes: ['once'],
  execute: ({ order, euros }) => `I refunded €${euros.toFixed(2)} to order ${order}.`,
})

/** Stands for a model's stream. In an app, use a format such as `openaiChat.read(stream)`. */
async function* scriptedModel(prompt: string): AsyncGenerator<CallEvent> {
  const order = Number(/\d+/.exec(prompt)?.[0] ?? 1182)
  const calls = { find_order: { order }, ...(/refund/i.test(prompt) && { refund: { order, euros: 42.1 } }) }
  for (const [name, args] of Object.entries(calls)) {
    yield { type: 'start', ref: name, name }
    for (const text of JSON.stringify(args)) {
      yield { type: 'delta', ref: name, text }
      await new Promise((resolve) => setTimeout(resolve, 20))
    }
    yield { type: 'end', ref: name }
  }
}

export function Chat() {
  const [gate] = useState(() =>
    createGate({ tools: [findOrder, refund], modes: { find_order: 'always-allow' } }),
  )
  const [prompts, setPrompts] = useState<string[]>([])
  const [replies, setReplies] = useState<Record<number, string>>({})
  const [draft, setDraft] = useState('')

  async function send(prompt: string) {
    const turn = prompts.length
    setPrompts([...prompts, prompt])
    setDraft('')
    // Shows each call as it streams, asks where it must, and runs what is allowed.
    const last = (await gate.ingest(scriptedModel(prompt), { group: `${turn}` })).at(-1)
    const reply = last?.status === 'succeeded' ? String(last.result) : 'All right, I did not do that.'
    setReplies((earlier) => ({ ...earlier, [turn]: reply }))
  }

  const hasOpened = useRef(false)
  useEffect(() => {
    if (!hasOpened.current) void send('Please refund order 1182')
    hasOpened.current = true
  })

  return (
    <GateProvider gate={gate}>
      {prompts.map((prompt, turn) => (
        <div key={turn}>
          <p style={{ textAlign: 'end', fontWeight: 600 }}>{prompt}</p>
          <ToolCallList group={`${turn}`} />
          <p>{replies[turn]}</p>
        </div>
      ))}
      <form
        style={{ display: 'flex', gap: 8 }}
        onSubmit={(event) => {
          event.preventDefault()
          void send(draft)
        }}
      >
        <input
          aria-label="Message"
          placeholder="Where is order 7? Refund order 7"
          required
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          style={{ flex: 1, minWidth: 0 }}
        />
        <button>Send</button>
      </form>
    </GateProvider>
  )
}

const smallRefund = defineTool({
  name: 'refund',
  input: z.object({ order: z.number(), euros: z.number().positive() }),
  describe: ({ order, euros }) => `Refund €${euros} to order ${order}`,
  policy: ({ euros }) => (euros <= 20 ? 'allow' : 'ask'),
  execute: () => 'Refunded.',
})

export function AllowSmallAmounts() {
  const [gate] = useState(() => createGate({ tools: [smallRefund] }))
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
      <p style={{ display: 'flex', gap: 8 }}>
        {[5, 500].map((euros) => (
          <button key={euros} onClick={() => gate.run({ name: 'refund', args: { order: 1182, euros } })}>
            Refund €{euros}
          </button>
        ))}
      </p>
    </GateProvider>
  )
}

export function RememberChoices() {
  const [gate] = useState(() =>
    createGate({ tools: [findOrder], storage: sessionStorage, storageKey: 'my-app' }),
  )
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
      <p>
        <button onClick={() => gate.run({ name: 'find_order', args: { order: 1182 } })}>
          Find the order
        </button>
      </p>
      <ToolSettings />
    </GateProvider>
  )
}

export function SurviveAReload() {
  const [gate, setGate] = useState(() => {
    const gate = createGate({ tools: [refund] })
    void gate.run({ name: 'refund', args: { order: 1182, euros: 42.1 } })
    return gate
  })
  function reload() {
    const saved = JSON.stringify(gate.snapshot())
    gate.dispose()
    setGate(createGate({ tools: [refund], restore: JSON.parse(saved) }))
  }
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
      <p>
        <button onClick={reload}>Save and restore</button>
      </p>
    </GateProvider>
  )
}

function PickADay({ call, complete, Default }: RendererProps) {
  if (call.status === 'succeeded') return <p>Delivery on {String(call.result)}.</p>
  if (call.status !== 'running') return <Default />
  return (
    <p style={{ display: 'flex', gap: 8 }}>
      {['Monday', 'Friday'].map((day) => (
        <button key={day} onClick={() => complete(day)}>
          {day}
        </button>
      ))}
    </p>
  )
}

export function LetThePersonAnswer() {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [{ name: 'pick_day' }], modes: { pick_day: 'always-allow' } })
    void gate.run({ name: 'pick_day', args: {} })
    return gate
  })
  return (
    <GateProvider gate={gate} renderers={{ pick_day: PickADay }}>
      <ToolCallList />
    </GateProvider>
  )
}
