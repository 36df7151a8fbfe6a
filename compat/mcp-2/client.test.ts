import { toolOutput } from '@callgate/core'
import { Client, InMemoryTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { acceptedContent, createMcpHandler, inputRequired, McpServer } from '@modelcontextprotocol/server'
import { Client as OldestClient } from 'oldest-client'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import adapters from '../../packages/adapters/package.json' with { type: 'json' }
import { callWhen } from '../../packages/adapters/src/test-support/call-when.js'
import own from './package.json' with { type: 'json' }
import { watch } from './test-support/watch.js'

const INFO = { name: 'test', version: '1' }
const text = (text: string) => ({ content: [{ type: 'text' as const, text }] })

test('the oldest client here is the oldest that the peer range admits', () => {
  const oldest = own.devDependencies['oldest-client'].split('@').at(-1)
  expect(adapters.peerDependencies['@modelcontextprotocol/client']).toBe(`^${oldest}`)
})

describe.each([
  ['newest', 'legacy'],
  ['newest', 'modern'],
  ['oldest', 'legacy'],
  ['oldest', 'modern'],
])('the %s client, on the %s protocol', (age, era) => {
  async function connect() {
    const extra: string[] = []
    const signals: AbortSignal[] = []
    function build(): McpServer {
      const server = new McpServer(INFO, { cacheHints: { 'tools/list': { ttlMs: 60_000 } } })
      server.registerTool('hang', {}, ({ mcpReq }) => {
        signals.push(mcpReq.signal)
        return new Promise(() => {})
      })
      server.registerTool('deploy', {}, ({ mcpReq }) => {
        const reply = acceptedContent(mcpReq.inputResponses, 'where')
        if (reply) return text(`Deployed to ${reply.target}`)
        const requestedSchema = { type: 'object', properties: { target: { type: 'string' } } } as const
        return inputRequired({
          inputRequests: { where: inputRequired.elicit({ message: 'Where?', requestedSchema }) },
        })
      })
      for (const name of extra) server.registerTool(name, {}, () => text(name))
      return server
    }

    const client = new (age === 'oldest' ? OldestClient : Client)(INFO, {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: era === 'modern' ? 'auto' : 'legacy' },
    })
    onTestFinished(() => client.close())
    let add: (name: string) => unknown
    let announce = () => {}
    if (era === 'modern') {
      const handler = createMcpHandler(build)
      onTestFinished(handler.close)
      const fetch = (url: string | URL, init?: RequestInit) => handler.fetch(new Request(url, init))
      await client.connect(
        new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch }) as never,
      )
      add = (name) => extra.push(name)
      announce = () => handler.notify.toolsChanged()
    } else {
      const server = build()
      const [near, far] = InMemoryTransport.createLinkedPair()
      await Promise.all([server.connect(far), client.connect(near as never)])
      add = (name) => server.registerTool(name, {}, () => text(name))
    }
    expect(client.getProtocolEra()).toBe(era)
    return { client, signals, add, announce }
  }

  test('a change of tools is heard, and a refresh is not served from the cache', async () => {
    const { client, add, announce } = await connect()
    const { gate, watcher, onError } = await watch(client)
    const names = () => gate.getTools().map((tool) => tool.name)
    add('announced')
    announce()
    await expect.poll(names).toContain('docs__announced')
    add('quiet')
    await watcher.refresh()
    expect(names()).toContain('docs__quiet')
    expect(onError).not.toHaveBeenCalled()
  })

  test('Stop reaches the server', async () => {
    const { client, signals } = await connect()
    const { gate, run } = await watch(client)
    const ended = run('hang')
    await expect.poll(() => signals).toHaveLength(1)
    await gate.cancel()
    expect((await ended).status).toBe('interrupted')
    await expect.poll(() => signals[0]!.aborted).toBe(true)
  })

  test('a time-out and a closed connection say that the call may have taken effect', async () => {
    const { client, signals } = await connect()
    const cutOff = (await watch(client)).run('hang')
    await expect.poll(() => signals).toHaveLength(1)
    const timedOut = await (await watch(client, { timeoutMs: 1 })).run('hang')
    await client.close()
    for (const call of [timedOut, await cutOff])
      expect(call.error?.message).toContain('may have taken effect')
  })

  test('the time-out waits while the person answers', async () => {
    const { client } = await connect()
    const { gate, run } = await watch(client, { timeoutMs: 20_000 })
    vi.useFakeTimers({ shouldAdvanceTime: true })
    onTestFinished(() => void vi.useRealTimers())
    const ended = run('deploy')
    const { key, progress } = await callWhen(gate, (call) => call.prompt)
    expect(progress).toBeUndefined()
    await vi.advanceTimersByTimeAsync(50_000)
    await gate.reply!(key, { action: 'accept', content: { target: 'staging' } })
    expect(toolOutput(await ended).text).toBe('Deployed to staging')
  })
})
