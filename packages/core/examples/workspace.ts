import { createGate, type Gate, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { createWorkspace } from '@callgate/core/workspace'

/** A gate for a coding agent whose tools have the kinds `read`, `write` and `shell`. */
export function createCodingGate(tools: Tool[]): Gate {
  const gate = createGate({
    tools,
    matchers: [shellMatcher],
    workspace: createWorkspace({ root: '/srv/app', protect: ['config/production/**'] }),
    rules: [
      { action: 'allow', tool: '*', workspace: { root: '/srv/app', effect: 'read' } },
      { action: 'allow', tool: 'shell', match: { command: { command: 'git' } } },
      { action: 'ask', tool: 'shell', match: { command: { command: 'git push' } } },
      { action: 'deny', tool: 'shell', match: { command: { command: 'npm publish' } } },
    ],
  })
  return gate
}
