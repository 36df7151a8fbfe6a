import { createGate, type Gate, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'

/** A gate for tools named `shell`, `write_file`, `fetch` and `deploy`. */
export function createGateWithRules(tools: Tool[]): Gate {
  const gate = createGate({
    tools,
    matchers: [shellMatcher],
    rules: [
      { action: 'allow', tool: 'shell', match: { command: { command: 'git status' } } },
      { action: 'deny', tool: 'shell', match: { command: { command: 'git push' } } },
      { action: 'allow', tool: 'write_file', match: { path: { path: 'src' } } },
      { action: 'allow', tool: 'fetch', match: { url: { host: 'example.com' } } },
      { action: 'allow', tool: 'deploy', match: { target: { equals: 'preview' } } },
    ],
  })
  return gate
}

export const deploy: Tool = {
  name: 'deploy',
  handler: () => 'Deployed.',
  suggestRules(argString) {
    const { target } = JSON.parse(argString) as { target?: string }
    if (target !== 'preview') return []
    return [
      {
        label: 'preview deploys',
        rules: [{ action: 'allow', tool: 'deploy', match: { target: { equals: target } } }],
      },
    ]
  },
}
