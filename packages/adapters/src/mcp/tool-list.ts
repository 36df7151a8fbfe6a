import type { Client } from '@modelcontextprotocol/sdk/client/index.js'
import {
  ToolListChangedNotificationSchema,
  type Tool as ListedTool,
} from '@modelcontextprotocol/sdk/types.js'

/** The part of the SDK's `Client` that is used. */
export type McpClient = Pick<
  Client,
  'listTools' | 'callTool' | 'setNotificationHandler' | 'getServerCapabilities'
>

const MAX_PAGES = 1000

/** Every page of a server's tools. */
export async function listTools(client: McpClient): Promise<ListedTool[]> {
  const capabilities = client.getServerCapabilities()
  if (!capabilities) throw new Error('Its client is not connected. Await client.connect() first.')
  if (!capabilities.tools) return []

  const pages: ListedTool[][] = []
  const cursors = new Set<string>()
  let cursor: string | undefined
  do {
    const page = await client.listTools(cursor ? { cursor } : undefined)
    pages.push(page.tools)
    cursor = page.nextCursor
    if (cursor && (cursors.has(cursor) || pages.length >= MAX_PAGES)) throw new Error('Its list never ends.')
    if (cursor) cursors.add(cursor)
  } while (cursor)
  // `callTool` refuses these, so the model is not offered them.
  return pages.flat().filter((tool) => !isTaskOnly(tool))
}

// The types of older SDKs know nothing of tasks.
const isTaskOnly = ({ execution }: ListedTool): boolean =>
  (execution as { taskSupport?: string } | undefined)?.taskSupport === 'required'

// A client holds one handler for each notification, but may serve the gates of several conversations.
const listeners = new WeakMap<McpClient, Set<() => void>>()

/** Hears a server say that its tools have changed. Returns a function that stops listening. */
export function onListChanged(client: McpClient, listener: () => void): () => void {
  const all = listeners.get(client) ?? new Set()
  listeners.set(client, all.add(listener))
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => all.forEach((notify) => notify()))
  return () => void all.delete(listener)
}
