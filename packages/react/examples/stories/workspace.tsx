import { createGate } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { createWorkspace } from '@callgate/core/workspace'
import { GateProvider, ToolCallList, ToolSettings } from '@callgate/react'
import { useState, type ReactElement } from 'react'

const COMMANDS = [
  'cd src && grep -rn total . > ../notes.txt && npm test',
  'cp .env ~/backup/app.env',
  'rm src/old/cart.js',
]

export function Project(): ReactElement {
  const [gate] = useState(() => {
    const gate = createGate({
      tools: [{ name: 'shell', kind: 'shell', handler: () => 'This example runs nothing.' }],
      matchers: [shellMatcher],
      workspace: createWorkspace({ root: '/srv/shop' }),
      rules: [{ action: 'ask', tool: 'shell', match: { command: { command: 'git push' } } }],
    })
    for (const command of COMMANDS) void gate.run({ name: 'shell', args: { command } })
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <div style={{ display: 'grid', gap: 16, gridTemplateColumns: 'minmax(0, 1fr)' }}>
        <ToolCallList />
        <ToolSettings />
      </div>
    </GateProvider>
  )
}
