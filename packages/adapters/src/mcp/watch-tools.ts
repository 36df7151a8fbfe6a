import type { Tool } from '@callgate/core'
import { messageOf } from '@callgate/core/internal'
import { callTool, checkArguments } from './call-tool.js'
import type { McpClient } from './client.js'
import { describeTool } from './describe-tool.js'
import { listTools, onListChanged, type ListChanges } from './tool-list.js'

/** What `watchMcpTools` takes. */
export interface McpOptions {
  /** Gets every server's tools, at first and after each change. Pass them to `gate.setTools`. */
  onTools(tools: Tool[]): void
  /**
   * A server's tools could not be listed (they are withdrawn until they can), or its question could not be
   * shown. Default: `console.error`.
   */
  onError?(error: Error): void
  /** How long a call may go without a result or progress. A person's time to answer does not count. Default: a minute. */
  timeoutMs?: number
}

/** Follows the tools of some MCP servers. */
export interface McpWatcher {
  /** Lists the tools again: after a reconnection, or for a server that does not announce changes. */
  refresh(): Promise<void>
  /** Stops following. The clients stay open. */
  dispose(): void
}

interface Server {
  name: string
  client: McpClient
  changes: ListChanges
  /** By the name that the model calls. */
  tools: Map<string, Tool>
  /** The listing under way, and whether the server has announced another change since it began. */
  listing?: Promise<void>
  stale?: boolean
}

/**
 * Turns the tools of connected MCP clients into Callgate tools, and keeps them current. The keys of `clients`
 * name the servers, and standing choices attach to them. Resolves after the first `onTools`.
 * The model calls `SERVER__TOOL`. A name that a provider would refuse is cleaned, and ends in a hash.
 */
export async function watchMcpTools(
  clients: Record<string, McpClient>,
  { onTools, onError = console.error, timeoutMs = 60_000 }: McpOptions,
): Promise<McpWatcher> {
  const servers = Object.entries(clients).map(([name, client]) => {
    const changes = onListChanged(client, () => void update(server).catch(onError))
    const server: Server = { name, client, changes, tools: new Map() }
    return server
  })
  let watching = false

  const publish = (): void => onTools(servers.flatMap((server) => [...server.tools.values()]))

  function runnable(server: Server, name: string, described: Tool): Tool {
    const tool: Tool = {
      ...described,
      validate: checkArguments,
      async handler(argString, ctx) {
        // The call was allowed for this version of the tool, which a change under way may replace.
        await server.listing
        if (server.tools.get(tool.name) !== tool)
          throw new Error('The server changed or withdrew this tool, so the call did not run.')
        return callTool(server.client, { server: server.name, name, argString, timeoutMs, onError }, ctx)
      },
    }
    return tool
  }

  async function read(server: Server): Promise<Map<string, Tool>> {
    const tools = new Map<string, Tool>()
    await server.changes.renew().catch((cause: unknown) => {
      onError(
        new Error(`Could not listen to the MCP server "${server.name}". ${messageOf(cause)}`, { cause }),
      )
    })
    try {
      for (const listed of await listTools(server.client)) {
        const next = await describeTool(server.name, listed)
        const known = server.tools.get(next.name)
        // The gate decides a replaced tool's open calls again, so an unchanged tool stays the same object.
        const unchanged = known && known.id === next.id && known.fingerprint === next.fingerprint
        tools.set(next.name, unchanged ? known : runnable(server, listed.name, next))
      }
    } catch (cause) {
      const reason = messageOf(cause)
      onError(new Error(`Could not list the tools of the MCP server "${server.name}". ${reason}`, { cause }))
    }
    return tools
  }

  async function readUntilCurrent(server: Server): Promise<void> {
    try {
      while (server.stale) {
        server.stale = false
        server.tools = await read(server)
        if (watching) publish()
      }
    } finally {
      server.listing = undefined
    }
  }

  function update(server: Server): Promise<void> {
    server.stale = true
    return (server.listing ??= readUntilCurrent(server))
  }

  const watcher: McpWatcher = {
    refresh: async () => void (await Promise.all(servers.map(update))),
    dispose() {
      watching = false
      for (const { changes } of servers) changes.stop()
    },
  }
  try {
    await watcher.refresh()
    watching = true
    publish()
  } catch (error) {
    watcher.dispose()
    throw error
  }
  return watcher
}
