import {
  handleListChanged,
  requestTools,
  subscribe,
  type ListedTool,
  type McpClient,
  type Subscription,
} from './client.js'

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
    const page = await requestTools(client, cursor)
    pages.push(page.tools)
    cursor = page.nextCursor
    if (cursor && (cursors.has(cursor) || pages.length >= MAX_PAGES)) throw new Error('Its list never ends.')
    if (cursor) cursors.add(cursor)
  } while (cursor)
  // `callTool` refuses these, so the model is not offered them.
  return pages.flat().filter((tool) => tool.execution?.taskSupport !== 'required')
}

/** Hears a server say that its tools have changed. */
export interface ListChanges {
  /** Subscribes, if the protocol needs it and no subscription is open. */
  renew(): Promise<void>
  stop(): void
}

// A client holds one handler for each notification, but may serve the gates of several conversations.
const listeners = new WeakMap<McpClient, Set<() => void>>()

/** Calls `listener` after each change that the server announces. */
export function onListChanged(client: McpClient, listener: () => void): ListChanges {
  const all = listeners.get(client) ?? new Set()
  listeners.set(client, all.add(listener))
  handleListChanged(client, () => all.forEach((notify) => notify()))
  let subscription: Subscription | undefined

  function stop(): void {
    all.delete(listener)
    subscription?.close().catch(() => {})
  }

  async function renew(): Promise<void> {
    if (subscription || !all.has(listener)) return
    subscription = await subscribe(client)
    void subscription?.closed.then(() => (subscription = undefined))
    if (!all.has(listener)) stop()
  }
  return { renew, stop }
}
