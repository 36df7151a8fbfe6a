import { createGate, type GateOptions, type Tool } from '@callgate/core'
import { GateProvider, ToolCallList, ToolSettings } from '@callgate/react'
import { useState } from 'react'

const handler = () => 'Done.'

const tools: Tool[] = [
  { name: 'read_file', kind: 'read', description: 'Reads a file in the workspace.', handler },
  { name: 'write_file', kind: 'write', description: 'Creates or replaces a file.', handler },
  { name: 'delete_file', confirmAlwaysAllow: 'Deleted files cannot be brought back.', handler },
  { id: 'tracker/list_issues', name: 'list_issues', providerName: 'Tracker', claims: ['read-only'], handler },
  { id: 'tracker/close_issue', name: 'close_issue', providerName: 'Tracker', handler },
]

export function Default() {
  const [gate] = useState(() =>
    createGate({
      tools,
      modes: { read_file: 'always-allow' },
      rules: [{ action: 'deny', tool: 'read_file', match: { path: { path: 'secrets' } } }],
    }),
  )
  // In an app, pass the model's stream to `gate.ingest`.
  const write = () => gate.run({ name: 'write_file', args: { path: 'src/retry.ts', content: '' } })
  return (
    <GateProvider gate={gate}>
      <p>
        <button onClick={write}>Write a file</button>
      </p>
      <ToolCallList />
      <ToolSettings style={{ marginTop: 16 }} />
    </GateProvider>
  )
}

function Settings(options: GateOptions) {
  const [gate] = useState(() => createGate(options))
  return (
    <GateProvider gate={gate}>
      <ToolSettings />
    </GateProvider>
  )
}

export function Managed() {
  const managed = {
    deny: ['delete_file'],
    ask: ['tracker/close_issue'],
    reason: 'Ask the help desk for an exception.',
  }
  return <Settings tools={tools} modes={{ 'tracker/list_issues': 'disabled' }} managed={managed} />
}

export function StorageFull() {
  const storage = {
    getItem: () => null,
    setItem: () => Promise.reject(new Error('The quota has been exceeded.')),
    removeItem() {},
  }
  return <Settings tools={tools} storage={storage} />
}

export function NoTools() {
  return <Settings tools={[]} />
}
