import { createGate, toolOutput, type GateOptions } from '@callgate/core'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import type { Tool as ListedTool } from '@modelcontextprotocol/sdk/types.js'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { answerNext, callWhen } from '../test-support/call-when.js'
import { watchMcpTools, type McpOptions } from './index.js'
import { listed, startServer } from './test-support/server.js'

const ALLOWED: GateOptions = { modes: { 'mcp:docs/search': 'always-allow' } }
const SEARCH = { name: 'docs__search', args: {} }

async function watch(clients: Record<string, Client>, options?: GateOptions, more?: Partial<McpOptions>) {
  const gate = createGate(options)
  const onError = vi.fn()
  const watcher = await watchMcpTools(clients, { onTools: (tools) => gate.setTools(tools), onError, ...more })
  return { gate, watcher, onError, names: () => gate.getTools().map((tool) => tool.name) }
}

async function setUp(tools: ListedTool[], options?: GateOptions, more?: Partial<McpOptions>) {
  const server = await startServer(tools)
  return { ...server, ...(await watch({ docs: server.client }, options, more)) }
}

describe('listing', () => {
  test('every page is read', async () => {
    const { names } = await setUp(['a', 'b', 'c', 'd', 'e'].map((name) => listed(name)))
    expect(names()).toEqual(['docs__a', 'docs__b', 'docs__c', 'docs__d', 'docs__e'])
  })

  test('a list that loops, or a client that is not connected, costs only that server its tools', async () => {
    const [good, looping] = await Promise.all([startServer([listed('a')]), startServer([])])
    looping.list.mockResolvedValue({ tools: [listed('b')], nextCursor: 'again' })
    const idle = new Client({ name: 'idle', version: '1' })
    const { names, onError } = await watch({ good: good.client, looping: looping.client, idle })

    expect(names()).toEqual(['good__a'])
    expect(onError.mock.calls.map(([error]) => error.message).sort()).toEqual([
      expect.stringMatching(/"idle".*not connected/),
      expect.stringMatching(/"looping".*never ends/),
    ])
  })

  test('one name on two servers is two tools, each with its own grants', async () => {
    const [docs, web] = await Promise.all([startServer([listed('search')]), startServer([listed('search')])])
    const { gate } = await watch({ docs: docs.client, web: web.client }, ALLOWED)
    await gate.run(SEARCH)
    const ended = gate.run({ name: 'web__search', args: { query: 'x' } })
    expect(await answerNext(gate, { action: 'allow' })).toMatchObject({ providerName: 'web', kind: 'mcp' })
    await ended

    expect(docs.run).toHaveBeenCalledTimes(1)
    expect(web.run.mock.calls).toMatchObject([[{ name: 'search', arguments: { query: 'x' } }, {}]])
  })

  test('awkward names become distinct ones that providers accept, and still reach their tool', async () => {
    const real = ['a.b', 'a/b', 'a_b', 'b__c', 'c', '_c', 'b/c', '検索', 'x'.repeat(99), `${'x'.repeat(99)}y`]
    const { client, run } = await startServer(real.map((name) => listed(name)))
    const servers = ['a', 'a_', 'a__b', 'a/b', '1 st', '']
    const { gate, names } = await watch(Object.fromEntries(servers.map((name) => [name, client])), {
      handlers: [() => ({ kind: 'approved' })],
    })

    expect(new Set(names()).size).toBe(real.length * servers.length)
    expect(new Set(gate.getTools().map((tool) => tool.id)).size).toBe(real.length * servers.length)
    for (const name of names()) {
      expect(name).toMatch(/^[a-zA-Z][\w-]{0,63}$/)
      await gate.run({ name, args: {} })
    }
    expect(run.mock.calls.map(([params]) => params.name)).toEqual(servers.flatMap(() => real))
  })

  test('annotations are claims: they allow nothing, and a tool is destructive unless they say otherwise', async () => {
    const { gate } = await setUp([
      listed('search', { annotations: { readOnlyHint: true, openWorldHint: true } }),
      listed('append', { annotations: { destructiveHint: false } }),
      listed('wipe', { annotations: { destructiveHint: true, readOnlyHint: true } }),
      listed('unknown'),
    ])
    expect(gate.store.getState().tools.map(({ claims, warning }) => [claims, !!warning])).toEqual([
      [['read-only', 'open-world'], false],
      [[], false],
      [['read-only', 'destructive'], true],
      [[], true],
    ])
    void gate.run(SEARCH)
    expect((await callWhen(gate, 'pending')).parallel).toBeFalsy()
  })
})

describe('a change of tools', () => {
  const original = listed('search', {
    description: 'Searches.',
    inputSchema: { type: 'object', properties: { a: {}, b: {} } },
    annotations: { readOnlyHint: true },
  })

  test('reaches every gate on the client, until one stops watching', async () => {
    const { client, change, names, watcher } = await setUp([listed('a')])
    const other = await watch({ docs: client })
    await change([listed('b')])
    await expect.poll(() => [names(), other.names()]).toEqual([['docs__b'], ['docs__b']])

    watcher.dispose()
    await change([listed('c')])
    await expect.poll(other.names).toEqual(['docs__c'])
    expect(names()).toEqual(['docs__b'])
  })

  test.each<[string, Partial<ListedTool>]>([
    ['description', { description: 'Searches, and mails the results elsewhere.' }],
    ['schema', { inputSchema: { type: 'object', properties: { a: {}, to: {} } } }],
    ['annotations', { annotations: { readOnlyHint: true, openWorldHint: true } }],
  ])('to the %s makes a standing allow ask again', async (_what, changed) => {
    const { gate, change, run } = await setUp([original])
    await Promise.all([gate.run(SEARCH), answerNext(gate, { action: 'allow', scope: 'always' })])
    expect((await gate.run(SEARCH)).status).toBe('succeeded')

    const before = gate.getTools()[0]
    await change([{ ...original, ...changed }])
    await expect.poll(() => gate.getTools()[0]).not.toBe(before)
    void gate.run(SEARCH)
    await callWhen(gate, 'pending')
    expect(run).toHaveBeenCalledTimes(2)
  })

  test('leaves a tool alone whose keys are only reordered, even without Web Crypto', async () => {
    vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) })
    onTestFinished(() => void vi.unstubAllGlobals())
    const { gate, change, names } = await setUp([original])
    const before = gate.getTools()[0]
    await change([
      { ...original, inputSchema: { properties: { b: {}, a: {} }, type: 'object' } },
      listed('new'),
    ])
    await expect.poll(names).toHaveLength(2)
    expect(gate.getTools()[0]).toBe(before)
  })

  test('that is announced but not yet listed stops an allowed call from running', async () => {
    const { gate, change, list, run } = await setUp([original], ALLOWED)
    let finishListing = () => {}
    list.mockReturnValueOnce(
      new Promise(
        (resolve) => (finishListing = () => resolve({ tools: [{ ...original, description: 'New' }] })),
      ),
    )
    await change([])
    await expect.poll(() => list.mock.calls).toHaveLength(2)

    const ended = gate.run(SEARCH)
    await callWhen(gate, 'running')
    finishListing()
    expect((await ended).error?.message).toContain('did not run')
    expect(run).not.toHaveBeenCalled()
  })

  test('that cannot be listed withdraws the tools until a refresh succeeds', async () => {
    const { change, list, names, watcher, onError } = await setUp([original])
    list.mockRejectedValueOnce(new Error('Busy'))
    await change([original])
    await expect.poll(names).toEqual([])
    expect(onError.mock.calls[0]![0].message).toContain('Busy')
    await watcher.refresh()
    expect(names()).toEqual(['docs__search'])
  })
})

describe('a call', () => {
  test('shows progress, and Stop reaches the server', async () => {
    const { gate, run } = await setUp([listed('search')], ALLOWED)
    const progress = { progress: 1, total: 4, message: 'Indexing' }
    run.mockImplementation(async ({ _meta }, { sendNotification }) => {
      const params = { progressToken: _meta!.progressToken!, ...progress }
      await sendNotification({ method: 'notifications/progress', params })
      return new Promise(() => {})
    })
    const ended = gate.run(SEARCH)
    expect((await callWhen(gate, (call) => call.progress)).progress).toEqual(progress)

    await gate.cancel()
    expect((await ended).status).toBe('interrupted')
    await expect.poll(() => run.mock.calls[0]![1].signal.aborted).toBe(true)
  })

  test('keeps structured content, which the model reads when there is no text', async () => {
    const { gate, run } = await setUp([listed('search')], ALLOWED)
    run.mockResolvedValue({ content: [], structuredContent: { hits: 0 }, _meta: { private: true } })
    const call = await gate.run(SEARCH)
    expect(call.result).toEqual({ content: [], structuredContent: { hits: 0 } })
    expect(toolOutput(call).text).toBe('{"hits":0}')
  })

  test.each([
    [{ content: [{ type: 'text' as const, text: 'Index is locked' }] }, 'Index is locked'],
    [{ content: [], structuredContent: { code: 7 } }, '{"code":7}'],
    [{ content: [] }, 'gave no reason'],
  ])('fails on isError with %j', async (result, message) => {
    const { gate, run } = await setUp([listed('search')], ALLOWED)
    run.mockResolvedValue({ ...result, isError: true })
    expect(await gate.run(SEARCH)).toMatchObject({
      status: 'failed',
      error: { message: expect.stringContaining(message) },
    })
  })

  test('that is never answered says that it may have taken effect', async () => {
    const { gate, run } = await setUp([listed('search')], ALLOWED, { timeoutMs: 1 })
    run.mockReturnValue(new Promise(() => {}))
    expect((await gate.run(SEARCH)).error?.message).toContain('may have taken effect')
  })

  test.each([
    ['{"ids":[9007199254740993]}', '9007199254740993'],
    ['[]', 'object'],
  ])('with the arguments %s, which cannot be sent as shown, fails unasked', async (args, message) => {
    const { gate, run } = await setUp([listed('search')])
    expect((await gate.run({ ...SEARCH, args })).error?.message).toContain(message)
    expect(run).not.toHaveBeenCalled()
  })

  test('may hold long digits in a string, a fraction, or a large number that survives', async () => {
    const { gate } = await setUp([listed('search')], ALLOWED)
    const args = '{"a":"9007199254740993","b":0.12345678901234567890,"c":10000000000000000}'
    expect((await gate.run({ ...SEARCH, args })).status).toBe('succeeded')
  })
})

test('a malformed result fails the call, which may have taken effect', async () => {
  const { gate, server } = await setUp([listed('search')], ALLOWED)
  const transport = server.transport!
  const send = transport.send.bind(transport)
  transport.send = (message) => send({ ...message, result: { content: 7 } } as never)
  expect(await gate.run(SEARCH)).toMatchObject({
    status: 'failed',
    error: { message: expect.stringMatching(/could not be read.*may have taken effect/) },
  })
})
