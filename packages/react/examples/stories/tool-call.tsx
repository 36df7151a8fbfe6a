import { createGate, type CallEvent, type GateOptions, type Tool } from '@callgate/core'
import {
  GateProvider,
  ToolCall,
  useGate,
  type ArgumentViewProps,
  type RendererProps,
  type ToolCallProps,
} from '@callgate/react'
import { useState, useSyncExternalStore } from 'react'

type Props = Partial<ToolCallProps>

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

const search: Tool = {
  name: 'search',
  handler: (text) => `Found 3 pages about ${JSON.parse(text).query}.`,
}

/** A gate on which the model has just called `search`. In an app, pass the model's stream to `gate.ingest`. */
function useSearch(options: GateOptions) {
  return useState(() => {
    const gate = createGate(options)
    void gate.run({ name: 'search', args: { query: 'refunds' } })
    return { gate, callKey: gate.getCalls()[0]?.key }
  })[0]
}

export function Pending(props: Props) {
  const { gate, callKey } = useSearch({ tools: [search] })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

async function* slowModel(): AsyncGenerator<CallEvent> {
  yield { type: 'start', ref: 'a', name: 'search' }
  for (const text of JSON.stringify({ query: 'refunds for orders that never arrived' })) {
    yield { type: 'delta', ref: 'a', text }
    await wait(150)
  }
  yield { type: 'end', ref: 'a' }
}

function FirstCall(props: Props) {
  const gate = useGate()
  const callKey = useSyncExternalStore(gate.store.subscribe, () => gate.getCalls()[0]?.key)
  return <ToolCall {...props} callKey={callKey} />
}

export function Streaming(props: Props) {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [search] })
    void gate.ingest(slowModel())
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <FirstCall {...props} />
    </GateProvider>
  )
}

export function Deciding(props: Props) {
  const { gate, callKey } = useSearch({
    tools: [search],
    handlers: [() => wait(10_000).then(() => ({ kind: 'no-result' }))],
  })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

const slowSearch: Tool = {
  name: 'search',
  async handler(_, { progress, signal }) {
    for (let page = 0; page < 60 && !signal.aborted; page++) {
      progress({ message: `Searched ${page} of 60 pages`, progress: page, total: 60 })
      await wait(1000)
    }
    return 'Found 3 pages.'
  },
}

export function Running(props: Props) {
  const { gate, callKey } = useSearch({ tools: [slowSearch], defaultMode: 'always-allow' })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function RunningRemotely(props: Props) {
  const [{ gate, callKey }] = useState(() => {
    const gate = createGate({})
    const callKey = gate.apply({ type: 'start', ref: 'a', name: 'web_search', remote: true })
    gate.apply({ type: 'end', ref: 'a', text: '{"query":"parcel tracking"}' })
    return { gate, callKey }
  })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function Succeeded(props: Props) {
  const { gate, callKey } = useSearch({
    tools: [search],
    rules: [{ action: 'allow', tool: 'search', match: { query: { equals: 'refunds' } } }],
  })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

const brokenSearch: Tool = {
  name: 'search',
  handler: () => Promise.reject(new Error('The index is still being built. Try again in a minute.')),
}

export function Failed(props: Props) {
  const { gate, callKey } = useSearch({ tools: [brokenSearch], defaultMode: 'always-allow' })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function Denied(props: Props) {
  const { gate, callKey } = useSearch({
    tools: [search],
    managed: { deny: ['search'], reason: 'Search is off during the audit.' },
  })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function Cancelled(props: Props) {
  const [{ gate, callKey }] = useState(() => {
    const gate = createGate({ tools: [search] })
    void gate.run({ name: 'search', args: { query: 'refunds' } })
    void gate.cancel()
    return { gate, callKey: gate.getCalls()[0]?.key }
  })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function DeliveryFailed(props: Props) {
  const [{ gate, callKey }] = useState(() => {
    const gate = createGate({ defaultMode: 'always-allow' })
    let attempts = 0
    // Stands for the request that takes the answer to your backend.
    function deliver() {
      if (++attempts === 1) throw new Error('503 Service Unavailable')
      setTimeout(() => gate.apply({ type: 'result', ref: 'a', result: 'Found 3 pages.' }))
    }
    const callKey = gate.apply({ type: 'start', ref: 'a', name: 'search', remote: true })
    gate.apply({ type: 'end', ref: 'a', text: '{"query":"refunds"}' })
    gate.apply({ type: 'approval-request', ref: 'a', deliver })
    return { gate, callKey }
  })
  return (
    <GateProvider gate={gate}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

function SearchCard({ call, Default }: RendererProps) {
  return call.status === 'succeeded' ? <blockquote>{String(call.result)}</blockquote> : <Default />
}

export function Renderer(props: Props) {
  const { gate, callKey } = useSearch({ tools: [search] })
  return (
    <GateProvider gate={gate} renderers={{ search: SearchCard }}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}

function Query({ call }: ArgumentViewProps) {
  const { query } = (call.args ?? {}) as { query?: string }
  return (
    <span>
      Look through the help centre for <b>{query}</b>
    </span>
  )
}

export function ArgumentsView(props: Props) {
  const { gate, callKey } = useSearch({ tools: [search] })
  return (
    <GateProvider gate={gate} argumentViews={{ search: Query }}>
      <ToolCall {...props} callKey={callKey} />
    </GateProvider>
  )
}
