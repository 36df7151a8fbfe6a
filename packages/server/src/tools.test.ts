import { isWaiting, type Call, type Tool } from '@callgate/core'
import { MASK } from '@callgate/core/adapter'
import { describe, expect, it } from 'vitest'
import type { AskedQuestion } from './index.js'
import {
  callIn,
  openStream,
  overhear,
  recorder,
  startInstance,
  turnOf,
  until,
} from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

const inbox = () => ({ person: 'owner', from: 'all' }) as const

describeStores('tools behind a server', (emptyStore) => {
  describe('a sensitive value', () => {
    it('reaches its tool whole, and no client, inbox, mail or audit record, while streaming either', async () => {
      const store = await emptyStore()
      const { tool, runs } = recorder('query', { fields: { key: { sensitive: true } } })
      const told: AskedQuestion[] = []
      const options = { inbox, onQuestion: (question: AskedQuestion) => told.push(question) }
      const [a, b] = [
        await startInstance(store, { tools: [tool] }),
        await startInstance(store, { tools: [tool] }, options),
      ]
      const [line, inboxLine] = [overhear(b.server.handler), overhear(b.server.inboxHandler)]
      const client = b.connect('owner', { fetch: line.fetch })
      const box = b.connectInbox('owner', { fetch: inboxLine.fetch })
      const stream = openStream()
      const turn = a.chat.ingest(stream.events)

      stream.send(
        { type: 'start', ref: '0', name: 'query' },
        { type: 'delta', ref: '0', text: '{"key":"SEC' },
      )
      await until(() => client.getCalls()[0]?.argsText)
      stream.send({ type: 'delta', ref: '0', text: 'RET","sql":"sel' })
      await expect
        .poll(() => client.getCalls()[0]!.args, { timeout: 30_000 })
        .toEqual({ key: MASK, sql: 'sel' })
      stream.send({ type: 'delta', ref: '0', text: 'ect 1"}' }, { type: 'end', ref: '0' })
      stream.end()
      const { key, args } = await callIn(client, 'pending')
      await until(() => told[0] && box.getState().questions[0])
      await client.setDraft(key, '{"key":"SECRET-DRAFT","sql":"sel')
      await until(() => client.getCalls()[0]!.draft !== undefined)
      await client.respond(key, { action: 'allow', args: { ...(args as object), sql: 'select 2' } })
      await turn
      await callIn(client, 'succeeded')

      expect(runs.map((text) => JSON.parse(text))).toEqual([{ key: 'SECRET', sql: 'select 2' }])
      const trail = await store.audit()
      expect(trail).toHaveLength(1)
      expect(JSON.stringify([line.heard, inboxLine.heard, told, trail])).not.toMatch(/SEC|RET/)
    })
  })

  it(`a turn's container is stored with its reply, for whichever instance continues it`, async () => {
    const store = await emptyStore()
    const turn = Object.assign(turnOf(), { reply: [], container: 'container_1' })
    await (await startInstance(store)).chat.submit(turn)
    const ended = await new Promise((onTurnEnd) => void startInstance(store, {}, { onTurnEnd }))
    expect(ended).toMatchObject({ reply: [], container: 'container_1' })
  })

  describe('a draft', () => {
    it('survives a restart, and keeps everyone from running the original', async () => {
      const store = await emptyStore()
      const { tool, runs } = recorder('write')
      const a = await startInstance(store, { tools: [tool] })
      const typist = a.connect('guest')
      await a.chat.submit(turnOf(['write', { path: 'a' }]))
      const { key } = await callIn(typist, 'pending')
      await Promise.all(['{', '{"path"', '{"path":"b"}'].map((text) => typist.setDraft(key, text)))
      await a.server.close()

      const { connect, post } = await startInstance(store, { tools: [tool] })
      const owner = connect()
      const { draft } = await callIn(owner, 'pending')
      expect(draft).toBe('{"path":"b"}')
      expect(await owner.respond(key, { action: 'allow' })).toMatchObject({ code: 'stale' })
      expect(await post({ type: 'setDraft', key, draft: 1 })).toMatchObject({ status: 400 })
      await owner.setMode('write', 'always-allow')
      await owner.respond(key, { action: 'allow', args: draft })
      await callIn(owner, 'succeeded')
      expect(runs).toEqual(['{"path":"b"}'])
    })
  })

  describe('a running tool', () => {
    const schema = { type: 'object', properties: { size: { type: 'number' } }, required: ['size'] }
    const asking: Tool = { name: 'ask', handler: (_, { ask }) => ask({ message: 'Which size?', schema }) }
    const settings = { tools: [asking], defaultMode: 'always-allow' } as const
    const promptIn = (source: { getCalls(): Call[] }) => until(() => source.getCalls().find(isWaiting))

    it('puts its prompt in inboxes, and gets a valid reply from any instance, once', async () => {
      const store = await emptyStore()
      const told: AskedQuestion[] = []
      const a = await startInstance(store, settings)
      const b = await startInstance(store, settings, { inbox, onQuestion: (question) => told.push(question) })
      const running = a.chat.run({ name: 'ask' })
      const box = b.connectInbox()
      const { gate, key } = await until(() => box.getState().questions[0])
      const promptId = (await until(() => told[0])).call.prompt!.id

      expect(await promptIn(b.connect('viewer'))).toMatchObject({ actions: [], scopes: [] })
      expect(await b.post({ type: 'reply', key, reply: { action: 'decline' } })).toMatchObject({
        status: 400,
      })
      expect(await gate.reply!(key, { action: 'accept', content: { size: 'L' } })).toMatchObject({
        code: 'invalid',
      })
      expect(await gate.reply!(key, { action: 'accept', content: { size: 3 } })).toEqual({ accepted: true })
      expect(await b.post({ type: 'reply', key, reply: { action: 'decline', promptId } })).toMatchObject({
        code: 'stale',
      })
      expect((await running).result).toEqual({ action: 'accept', content: { size: 3 } })
      await until(() => box.getState().questions.length === 0)
    })

    it('takes no reply from someone whom canAnswer refuses', async () => {
      const { chat, connect } = await startInstance(await emptyStore(), settings, {
        canAnswer: ({ person }) => person === 'owner',
      })
      void chat.run({ name: 'ask' })
      const guest = connect('guest')
      const { key, actions } = await promptIn(guest)
      expect([actions, (await guest.reply(key, { action: 'accept', content: { size: 1 } })).code]).toEqual([
        [],
        'locked',
      ])
    })

    it('loses its prompt when its instance dies, and is not run again', async () => {
      const store = await emptyStore()
      const [a, b] = [
        await startInstance(store, settings, { leaseMs: 1000 }),
        await startInstance(store, settings, { inbox, leaseMs: 1000 }),
      ]
      void a.chat.run({ name: 'ask' })
      const box = b.connectInbox()
      await until(() => box.getState().questions[0])
      a.link.down = true
      expect(await callIn(b.chat, 'interrupted')).not.toHaveProperty('prompt')
      await until(() => box.getState().questions.length === 0)
    })

    it('shows its output on any instance as it comes', async () => {
      const store = await emptyStore()
      let print!: (text: string) => void
      const tools: Tool[] = [
        { name: 'build', handler: (_, { output }) => new Promise(() => (print = output)) },
      ]
      void (await startInstance(store, { ...settings, tools })).chat.run({ name: 'build' })
      const client = (await startInstance(store, { tools })).connect()
      await until(() => print)
      for (const [text, shown] of [
        ['one\n', 'one\n'],
        ['two\n', 'one\ntwo\n'],
      ] as const) {
        print(text)
        await expect.poll(() => client.getCalls()[0]?.output, { timeout: 30_000 }).toBe(shown)
      }
    })
  })

  describe('a child call', () => {
    async function withChild() {
      const store = await emptyStore()
      const { tool, runs } = recorder('write')
      const agent: Tool = {
        name: 'agent',
        handler: async (_, { run }) => (await run({ name: 'write' })).status,
      }
      const turns: Call[][] = []
      const start = () =>
        startInstance(
          store,
          { tools: [tool, agent], modes: { agent: 'always-allow' } },
          { leaseMs: 1500, onTurnEnd: ({ calls }) => turns.push(calls) },
        )
      const a = await start()
      await a.chat.submit(turnOf(['agent', {}]))
      return { a, start, store, runs, turns, child: await callIn(a.chat, 'pending', 1) }
    }

    it('is asked about like any call, and its parent hears the end from any instance', async () => {
      const { start, runs, turns, child } = await withChild()
      const client = (await start()).connect()
      expect((await callIn(client, 'pending', 1)).parentKey).toBe(client.getCalls()[0]!.key)
      await client.respond(child.key, { action: 'allow' })
      expect([await until(() => turns[0]), runs]).toMatchObject([
        [{ name: 'agent', result: 'succeeded' }],
        ['{}'],
      ])
    })

    it.each(['dies', 'closes'])('is cancelled when the instance of its parent %s', async (how) => {
      const { a, start, runs, child } = await withChild()
      if (how === 'dies') a.link.down = true
      else await a.server.close({ graceMs: 0 })
      const { chat } = await start()
      await callIn(chat, 'interrupted')
      await chat.respond(child.key, { action: 'allow' })
      await callIn(chat, 'cancelled', 1)
      expect(runs).toEqual([])
    })

    it('is cancelled, with nobody connected, after a crash that stored only the end of its parent', async () => {
      const { a, start, store, runs } = await withChild()
      a.link.down = true
      const database = await store.open()
      const ending = JSON.stringify({ status: 'interrupted', error: { code: 'interrupted', message: '' } })
      await database.query(
        `update callgate_calls set open_status = null, worker = null, data = data::jsonb || $1::text::jsonb where parent is null`,
        [ending],
      )
      await database.query('delete from callgate_turns')
      const { server, chat } = await start()
      await until(async () => (await server.openTurns()).length === 0)
      expect([(await chat.getCalls())[1]!.status, runs]).toEqual(['cancelled', []])
    })
  })
})
