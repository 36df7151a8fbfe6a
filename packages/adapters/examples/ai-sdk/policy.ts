import { describeTool, gateTools } from '@callgate/adapters/ai-sdk'
import { shellMatcher } from '@callgate/core/shell'
import { tool } from 'ai'
import { z } from 'zod'

export function toolsFor(choices: unknown, execute: (input: { command: string }) => string) {
  const shell = tool({ inputSchema: z.object({ command: z.string() }), execute })
  const tools = gateTools(
    { shell: describeTool(shell, { kind: 'shell', confirmAlwaysAllow: 'Commands can change files.' }) },
    {
      rules: [{ action: 'deny', tool: 'shell', match: { command: { command: 'git push' } } }],
      matchers: [shellMatcher],
      choices,
    },
  )
  return tools
}
