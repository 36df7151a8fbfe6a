import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { GateServer } from '@callgate/server'
import { getRequestListener } from '@hono/node-server'
import { generateText, tool, type ModelMessage } from 'ai'
import OpenAI from 'openai'
import { expect, it, onTestFinished } from 'vitest'
import { z } from 'zod'
import { scriptedModel } from '../../adapters/src/ai-sdk/test-support/model.js'
import { startProvider } from '../../adapters/src/wire/test-support/provider-server.js'
import { faultyStore } from '../src/test-support/faulty-store.js'
import { callIn, recorder, startInstance, until } from '../src/test-support/harness.js'
import { createDatabase, describePostgres, describeStores } from '../src/test-support/stores.js'
import { startChatServer, type App } from './chat-server.js'
import { inHono, inNode } from './mount.js'
import { openConversation } from './page.js'
import { openInbox, readTrail, startDesk } from './team.js'
import { cleanUp, sharedStore, withDurableClaim } from './storage.js'

const replyOf = (delta: object, finish_reason: string) => ({
  chunks: [{ choices: [{ index: 0, delta, finish_reason }] }],
})
const CALL = {
  index: 0,
  id: 'call_1',
  type: 'function',
  function: { name: 'write', arguments: '{"path":"a"}' },
}

async function listen(http: Server): Promise<number> {
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void http.close().closeAllConnections())
  return (http.address() as AddressInfo).port
}

describeStores('the examples', (emptyStore) => {
  it('pay a large refund once two managers have allowed it from their inboxes', async () => {
    const { store } = faultyStore(await emptyStore())
    const done: unknown[] = []
    const { server, app } = startDesk({
      store,
      signedInUser: async ({ headers }) => ({ id: headers.get('x-person')!, name: 'Staff' }),
      ticketOf: async () => ({ agent: 'agent', subject: 'Damaged parcel' }),
      isManager: async (person) => person.startsWith('manager'),
      sendMail: async ({ subject }) => void done.push(subject),
      pay: (euros) => done.push(euros),
    })
    onTestFinished(() => server.close())
    const origin = `http://127.0.0.1:${await listen(createServer(getRequestListener(app.fetch)))}`
    const paying = server.conversation('ticket-1').run({ name: 'refund', args: { euros: 1500 } })
    await until(() => done.length)

    const accepted: boolean[] = []
    for (const person of ['agent', 'manager-1', 'manager-2']) {
      const inbox = openInbox(origin, { 'x-person': person })
      onTestFinished(inbox.close)
      const { gate, key } = await until(() =>
        inbox.getState().questions.find(({ title }) => title === 'Damaged parcel'),
      )
      accepted.push((await gate.respond(key, { action: 'allow' })).accepted)
    }
    await paying
    expect([accepted, done]).toEqual([
      [false, true, true],
      ['Refund €1500', 1500],
    ])
    expect(await readTrail(store, 'ticket-1')).toMatchObject([{ type: 'approval' }, { type: 'decision' }])
  })

  it.each([
    ['Node', inNode],
    ['Hono', (server: GateServer) => createServer(getRequestListener(inHono(server).fetch))],
  ])('ask before a restart, and go on with the model after it, in %s', async (_, mount) => {
    const provider = await startProvider('openaiChat', [
      replyOf({ role: 'assistant', tool_calls: [CALL] }, 'tool_calls'),
      replyOf({ role: 'assistant', content: 'Written.' }, 'stop'),
    ])
    onTestFinished(provider.close)
    const { tool, runs } = recorder('write')
    const saved = new Map<string, any[]>([['first', [{ role: 'user', content: 'Write a.' }]]])
    const app: App = {
      store: faultyStore(await emptyStore()).store,
      tools: [tool],
      openai: new OpenAI({ baseURL: provider.url, apiKey: 'unused' }),
      model: 'scripted',
      signedInUser: async () => ({ id: 'owner', name: 'Window A' }),
      ownerOf: async (conversation) => (conversation === 'my chat' ? 'owner' : 'other'),
      history: {
        load: async () => [...saved.values()].flat(),
        save: async (_, id, messages) => void saved.set(id, messages),
      },
    }

    const before = await startChatServer(app)
    const http = mount(before.server)
    const port = await listen(http)
    const gate = openConversation(`http://127.0.0.1:${port}`, 'my chat')
    onTestFinished(gate.close)
    await before.askModel('my chat')
    const { key } = await callIn(gate, 'pending')
    expect((await fetch(`http://127.0.0.1:${port}/api/gate/theirs`)).status).toBe(403)
    await before.server.close()
    await until(() => gate.store.getState().connection === 'offline')

    const { server } = await startChatServer(app)
    onTestFinished(() => server.close())
    http.removeAllListeners('request').on('request', mount(server).listeners('request')[0] as never)
    await until(() => gate.store.getState().connection === 'online')
    expect(await gate.respond(key, { action: 'allow' })).toEqual({ accepted: true })

    await until(() => saved.size === 3)
    expect([...saved.values()].flat()).toMatchObject([
      { role: 'user' },
      { role: 'assistant', tool_calls: [{ id: 'call_1' }] },
      { role: 'tool', tool_call_id: 'call_1', content: 'done' },
      { role: 'assistant', content: 'Written.' },
    ])
    expect([runs, provider.seen.requests.length]).toEqual([['{"path":"a"}'], 2])
  })

  it(`run an AI SDK approval once, however often it is sent, and record it in the store`, async () => {
    const store = await emptyStore()
    let runs = 0
    const tools = { write: tool({ inputSchema: z.object({}), execute: async () => ++runs }) }
    const { model } = scriptedModel([[{ name: 'write' }]])
    const send = (messages: ModelMessage[]) =>
      generateText({ model, messages, tools: withDurableClaim(tools, store) })
    const messages: ModelMessage[] = [{ role: 'user', content: 'Write.' }]
    const asked = await send(messages)
    const { approvalId } = asked.content.find((part) => part.type === 'tool-approval-request')!
    messages.push(...asked.response.messages, {
      role: 'tool',
      content: [{ type: 'tool-approval-response', approvalId, approved: true }],
    })

    await Promise.all([send(messages), send(messages)])
    expect([runs, await store.claim(approvalId)]).toEqual([1, false])
  })
})

describePostgres('the pool example', () => {
  it('stores a conversation, and deletes it', async () => {
    const { store, pool } = sharedStore(await createDatabase())
    onTestFinished(() => pool.end())
    const { chat } = await startInstance(store)
    await chat.run({ name: 'unknown' })
    await cleanUp(store, 'chat')
    expect((await pool.query('select from callgate_calls')).rowCount).toBe(0)
  })
})
