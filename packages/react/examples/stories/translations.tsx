import { createGate, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { GateProvider, ToolCallList, ToolSettings } from '@callgate/react'
import { useState } from 'react'
import { arabic } from '../translations/arabic.js'
import { german } from '../translations/german.js'

const handler = () => 'OK'
const tools: Tool[] = [
  { name: 'read_file', kind: 'read', handler },
  { name: 'shell', kind: 'shell', confirmAlwaysAllow: true, handler },
  { name: 'deploy', providerName: 'CI', claims: ['destructive'], handler },
]

function openGate() {
  const gate = createGate({
    tools,
    matchers: [shellMatcher],
    modes: { read_file: 'always-allow' },
    managed: { deny: ['deploy'] },
    rules: [{ action: 'allow', tool: 'shell', match: { command: { command: 'npm test' } } }],
  })
  for (const file of ['a', 'b', 'c', 'd'])
    void gate.run({ name: 'read_file', args: { path: `src/${file}.ts` } })
  void gate.run({ name: 'deploy', args: {} })
  void gate.run({ name: 'shell', args: { command: 'npm test && git push' } })
  return gate
}

export function German() {
  const [gate] = useState(openGate)
  return (
    <div lang="de">
      <GateProvider gate={gate} strings={german}>
        <ToolCallList />
        <ToolSettings style={{ marginTop: 24 }} />
      </GateProvider>
    </div>
  )
}

export function Arabic() {
  const [gate] = useState(openGate)
  return (
    <div lang="ar" dir="rtl">
      <GateProvider gate={gate} strings={arabic}>
        <ToolCallList />
        <ToolSettings style={{ marginTop: 24 }} />
      </GateProvider>
    </div>
  )
}
