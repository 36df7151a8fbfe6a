import { watchMcpTools, type McpOptions } from '@callgate/adapters/mcp'
import { createGate } from '@callgate/core'
import { onTestFinished, vi } from 'vitest'
import { callWhen } from '../../../packages/adapters/src/test-support/call-when.js'

/** A gate that allows every tool of the server, which it names "docs". */
export async function watch(
  docs: Parameters<typeof watchMcpTools>[0][string],
  options?: Partial<McpOptions>,
) {
  const gate = createGate({ handlers: [() => ({ kind: 'approved' })] })
  const onError = vi.fn()
  const watcher = await watchMcpTools(
    { docs },
    { onTools: (tools) => gate.setTools(tools), onError, ...options },
  )
  onTestFinished(watcher.dispose)
  return {
    gate,
    watcher,
    onError,
    run: (tool: string, args = {}) => gate.run({ name: `docs__${tool}`, args }),
    prompted: () => callWhen(gate, (call) => call.prompt),
  }
}
