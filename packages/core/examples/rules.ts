import { createGate, type Gate, type Rule, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'

/** A gate for tools named `shell`, `write_file`, `fetch` and `deploy`. */
export function createGateWithRules(tools: Tool[]): Gate {
  const gate = createGate({
    tools,
    matchers: [shellMatcher],
    rules: [
      { action: 'allow', tool: 'shell', match: { command: { command: 'git status' } } },
      { action: 'ask', tool: 'shell', match: { command: { command: 'git commit' } } },
      { action: 'deny', tool: 'shell', match: { command: { command: 'git push' } } },
      { action: 'allow', tool: 'write_file', match: { path: { path: 'src' } } },
      { action: 'deny', tool: 'write_file', match: { path: { glob: '**/*.lock' } } },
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

export const refund: Tool = {
  name: 'refund',
  handler: () => 'Refunded.',
  suggestRules(argString) {
    const { cents } = JSON.parse(argString) as { cents: number }
    const match = { cents: { max: 5000 }, currency: { equals: 'EUR' } }
    const rule: Rule = { action: 'allow', tool: 'refund', match, closed: true, free: ['order'] }
    return cents <= 5000 ? [{ label: 'refunds up to €50', rules: [rule] }] : []
  },
}
