import { watchMcpTools, type McpWatcher } from '@callgate/adapters/mcp'
import type { Gate, Tool } from '@callgate/core'
import type { Client } from '@modelcontextprotocol/sdk/client/index.js'

export async function addServers(
  gate: Gate,
  ownTools: Tool[],
  files: Client,
  docs: Client,
): Promise<McpWatcher> {
  const watcher = await watchMcpTools(
    { files, docs }, // connected clients, under names that you choose
    { onTools: (tools) => gate.setTools([...ownTools, ...tools]) },
  )
  return watcher
}
