import { createGate, type Tool } from '@callgate/core'
import {
  GateNotices,
  GateProvider,
  ToolCallList,
  useGate,
  usePendingCalls,
  useToolCall,
  type GateProviderProps,
} from '@callgate/react'
import { useState } from 'react'

const sendEmail: Tool = { name: 'send_email', handler: (text) => `Sent to ${JSON.parse(text).to}` }

/** A gate on which the model has just called a tool. In an app, pass the model's stream to `gate.ingest`. */
function openGate() {
  const gate = createGate({ tools: [sendEmail] })
  void gate.run({ name: 'send_email', args: { to: 'team@example.com', subject: 'Release notes' } })
  return gate
}

export function Provider(props: Partial<GateProviderProps>) {
  const [gate] = useState(openGate)
  return (
    <GateProvider {...props} gate={gate}>
      <ToolCallList />
    </GateProvider>
  )
}

export function Notices() {
  const [gate] = useState(() =>
    createGate({ storage: { getItem: () => 'not what Callgate wrote', setItem() {}, removeItem() {} } }),
  )
  return (
    <GateProvider gate={gate}>
      <GateNotices />
    </GateProvider>
  )
}

function StopButton() {
  const gate = useGate()
  return <button onClick={() => gate.cancel()}>Stop everything</button>
}

export function UseGate() {
  const [gate] = useState(openGate)
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
      <p>
        <StopButton />
      </p>
    </GateProvider>
  )
}

function Badge() {
  const pending = usePendingCalls()
  return <p>Waiting for you: {pending.length}</p>
}

export function UsePendingCalls() {
  const [gate] = useState(openGate)
  return (
    <GateProvider gate={gate}>
      <Badge />
      <ToolCallList />
    </GateProvider>
  )
}

function StatusLine({ callKey }: { callKey?: string }) {
  const call = useToolCall(callKey)
  return <p>Status: {call?.status}</p>
}

export function UseToolCall() {
  const [gate] = useState(openGate)
  return (
    <GateProvider gate={gate}>
      <StatusLine callKey={gate.getCalls()[0]?.key} />
      <ToolCallList />
    </GateProvider>
  )
}
