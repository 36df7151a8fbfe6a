// The two SDKs behind one interface. Neither is imported, so an app installs only the one that it uses.

/** What is used of a `Client`, from `@modelcontextprotocol/client` 2 or `@modelcontextprotocol/sdk` 1. */
export interface McpClient {
  listTools(...args: never[]): Promise<unknown>
  callTool(...args: never[]): Promise<unknown>
  setNotificationHandler(...args: never[]): void
  getServerCapabilities(): { tools?: { listChanged?: boolean } } | undefined
}

/** A tool as its server lists it. */
export interface ListedTool {
  name: string
  title?: string
  description?: string
  inputSchema: object
  outputSchema?: object
  annotations?: { title?: string } & {
    [Hint in `${'readOnly' | 'destructive' | 'idempotent' | 'openWorld'}Hint`]?: boolean
  }
  execution?: { taskSupport?: string }
}

interface CallOptions {
  signal: AbortSignal
  timeout: number
  onprogress(update: { message?: string; progress: number; total?: number }): void
}

interface CallResult {
  content: unknown[]
  structuredContent?: unknown
  isError?: boolean
}

/** A stream of notifications that the newer protocol makes a client ask for. */
export interface Subscription {
  close(): Promise<void>
  closed: Promise<unknown>
}

interface Sdk {
  listTools(
    params: object | undefined,
    options: object,
  ): Promise<{ tools: ListedTool[]; nextCursor?: string }>
  callTool(...args: unknown[]): Promise<CallResult>
  setNotificationHandler(method: unknown, handler: () => void): void
  setRequestHandler(
    method: unknown,
    handler: (
      request: { params?: unknown },
      context: { signal: AbortSignal; mcpReq?: never } | { mcpReq: { signal: AbortSignal } },
    ) => unknown,
  ): void
  assertCanSetRequestHandler(method: string): void
  fallbackRequestHandler?: unknown
  getProtocolEra?(): string | undefined
  listen(filter: { toolsListChanged: true }): Promise<Subscription>
}

const sdkOf = (client: McpClient): Sdk => client as unknown as Sdk
const isVersion2 = (client: McpClient): boolean => 'getProtocolEra' in client

/** Version 2 takes a method's name. Version 1 takes a zod schema, and reads only this much of it. */
const methodFor = (client: McpClient, method: string): unknown =>
  isVersion2(client)
    ? method
    : {
        shape: { method: { value: method } },
        parse: (message: unknown) => message,
        safeParse: (data: unknown) => ({ success: true, data }),
      }

/** One page of tools, from the server and never from version 2's cache. */
export const requestTools = (client: McpClient, cursor?: string): ReturnType<Sdk['listTools']> =>
  sdkOf(client).listTools(cursor ? { cursor } : undefined, { cacheMode: 'refresh' })

/** Sends `tools/call`. */
export const requestCall = (client: McpClient, params: object, options: CallOptions): Promise<CallResult> =>
  isVersion2(client)
    ? sdkOf(client).callTool(params, options)
    : sdkOf(client).callTool(params, undefined, options)

/** Whether an error of either SDK means that the request may have arrived, but no answer did. */
export const isUnanswered = (code: unknown): boolean =>
  code === -32000 || code === -32001 || code === 'CONNECTION_CLOSED' || code === 'REQUEST_TIMEOUT'

/** Whether an error of either SDK means that the answer was malformed. Version 1 throws zod's own. */
export const isUnreadable = (error: unknown): boolean =>
  Object(error).code === 'INVALID_RESULT' || Array.isArray(Object(error).issues)

/** Takes over the client's handler for changes to the list of tools. */
export const handleListChanged = (client: McpClient, handler: () => void): void =>
  sdkOf(client).setNotificationHandler(methodFor(client, 'notifications/tools/list_changed'), handler)

/** Asks for changes to the list of tools, where the protocol does not send them unasked. */
export function subscribe(client: McpClient): Promise<Subscription> | undefined {
  const sdk = sdkOf(client)
  const isNeeded = sdk.getProtocolEra?.() === 'modern' && client.getServerCapabilities()?.tools?.listChanged
  return isNeeded ? sdk.listen({ toolsListChanged: true }) : undefined
}

/** Handles elicitation, if the client declares it and the app has no handler of its own. */
export function handleElicitation(
  client: McpClient,
  handler: (params: unknown, signal: AbortSignal) => unknown,
): void {
  const sdk = sdkOf(client)
  const method = 'elicitation/create'
  if (sdk.fallbackRequestHandler) return
  try {
    sdk.assertCanSetRequestHandler(method)
    sdk.setRequestHandler(methodFor(client, method), ({ params }, context) =>
      handler(params, context.mcpReq ? context.mcpReq.signal : context.signal),
    )
  } catch {
    // A throw is how both SDKs say that there is a handler, or no such capability.
  }
}
