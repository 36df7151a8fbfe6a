import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js'
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  type CallToolRequest,
  type CallToolResult,
  type ClientCapabilities,
  type ListToolsResult,
  type ServerNotification,
  type ServerRequest,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js'
import { onTestFinished, vi } from 'vitest'

type Run = (
  params: CallToolRequest['params'],
  extra: RequestHandlerExtra<ServerRequest, ServerNotification>,
) => Promise<CallToolResult>

export const listed = (name: string, rest: Partial<Tool> = {}): Tool => ({
  name,
  inputSchema: { type: 'object' },
  ...rest,
})

/** The SDK's own server, listing two tools a page, and a client connected to it. */
export async function startServer(initial: Tool[], capabilities: ClientCapabilities = {}) {
  let tools = initial
  const server = new Server(
    { name: 'test', version: '1' },
    { capabilities: { tools: { listChanged: true } } },
  )
  const run = vi.fn<Run>(async ({ name }) => ({ content: [{ type: 'text', text: `ran ${name}` }] }))
  const list = vi.fn(async (cursor = '0'): Promise<ListToolsResult> => {
    const end = Number(cursor) + 2
    return { tools: tools.slice(end - 2, end), nextCursor: end < tools.length ? String(end) : undefined }
  })
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => list(params?.cursor))
  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => run(params, extra))

  const client = new Client({ name: 'callgate-test', version: '1' }, { capabilities })
  const [near, far] = InMemoryTransport.createLinkedPair()
  await Promise.all([server.connect(far), client.connect(near)])
  onTestFinished(() => client.close())

  function change(next: Tool[]): Promise<void> {
    tools = next
    return server.sendToolListChanged()
  }
  return { client, server, run, list, change }
}
