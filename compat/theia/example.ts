import { fromTheia } from '@callgate/adapters/theia'
import { createGate, type Gate } from '@callgate/core'
import type { ToolInvocationRegistry } from '@theia/ai-core'

export function gateFor(registry: ToolInvocationRegistry): Gate {
  const tools = () => registry.getAllFunctions().map(fromTheia)
  const gate = createGate({ tools: tools() })
  registry.onDidChange(() => gate.setTools(tools()))
  return gate
}
