import { anthropic } from '@ai-sdk/anthropic'
import { experimental_codeModeTool as codeMode } from '@ai-sdk/code-mode'
import { createMCPClient } from '@ai-sdk/mcp'
import { tool, toolSearch } from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { InMemoryTransport } from '../../packages/adapters/node_modules/@modelcontextprotocol/sdk/dist/esm/inMemory.js'
import { McpServer } from '../../packages/adapters/node_modules/@modelcontextprotocol/sdk/dist/esm/server/mcp.js'
import { createRoute, startChat } from '../../packages/adapters/src/ai-sdk/test-support/app.js'

describe('code mode', () => {
  const routeWith = (options: object) =>
    createRoute([[{ name: 'code', input: { js: 'return await tools.write({ path: "a" })' } }]], {
      tools: { code: codeMode() },
      stream: { experimental_toolCallers: { write: ['code'] } },
      ...options,
    })

  it.each([
    [{}, 'succeeded', ['a']],
    [{ code: 'disabled' }, 'denied', []],
    [{ write: 'disabled' }, 'failed', []],
    [{ write: 'confirm' }, 'failed', []],
  ] as const)('under the modes %j has %s', async (modes, status, written) => {
    const route = routeWith({ defaultMode: 'always-allow', modes })
    await (await startChat(route)).shows(status)
    expect(route.written).toEqual(written)
  })

  it('runs a program only once it is allowed', async () => {
    const route = routeWith({ modes: { write: 'always-allow' }, toolCallers: { write: ['code'] } })
    const page = await startChat(route)
    const [asked] = await page.shows('pending')
    expect(route.written).toEqual([])
    await page.gate.respond(asked!.key, { action: 'allow' })
    await page.says('Done.')
    expect([page.cards()[0]!.error, route.written]).toEqual([undefined, ['a']])
  })
})

it.each([
  [{}, 'succeeded'],
  [{ managed: { deny: ['search'] } }, 'denied'],
  [{ managed: { ask: ['search'] } }, 'denied'],
  [{ rules: [{ action: 'deny', tool: 'search', match: { query: { equals: 'pay' } } }] }, 'denied'],
] as const)('a tool search under %j has %s', async (options, status) => {
  const pay = tool({ deferLoading: true, inputSchema: z.object({}), execute: () => 'Paid' })
  const route = createRoute([[{ name: 'search', input: { query: 'pay' } }]], {
    tools: { search: toolSearch(), pay },
    ...(options as object),
  })
  await (await startChat(route)).shows(status)
})

it.each([
  [{ rules: [{ action: 'deny', tool: 'edit', match: { path: { equals: '.env' } } }] }, 'denied'],
  [{ rules: [{ action: 'deny', tool: 'edit', match: { path: { path: 'secrets' } } }] }, 'succeeded'],
  [{ managed: { ask: ['edit'] } }, 'pending'],
] as const)("a provider's tool that runs in the page is under the route's %j", async (options, status) => {
  const handler = vi.fn()
  const tools = { edit: anthropic.tools.textEditor_20250728({}) }
  const route = createRoute([[{ name: 'edit', input: { command: 'view', path: '.env' } }]], {
    tools,
    ...(options as object),
  })
  await (
    await startChat(route, { defaultMode: 'always-allow', tools: [{ name: 'edit', handler }] })
  ).shows(status)
  expect(handler).toHaveBeenCalledTimes(status === 'succeeded' ? 1 : 0)
})

it("an MCP tool's destructive hint is a warning, and its error a failure", async () => {
  const server = new McpServer({ name: 'files', version: '1' })
  server.registerTool('erase', { title: 'Erase a file', annotations: { destructiveHint: true } }, () => ({
    isError: true,
    content: [{ type: 'text', text: 'No such file' }],
  }))
  const [serverEnd, transport] = InMemoryTransport.createLinkedPair()
  await server.connect(serverEnd)
  const client = await createMCPClient({ transport })
  const page = await startChat(createRoute([[{ name: 'erase' }]], { tools: await client.tools() }))
  const [asked] = await page.shows('pending')
  expect(asked).toMatchObject({ warning: true, title: 'Erase a file' })
  await page.gate.respond(asked!.key, { action: 'allow' })
  expect(await page.shows('failed')).toMatchObject([{ error: { message: 'No such file' } }])
  await client.close()
})
