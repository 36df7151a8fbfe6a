import { setTimeout as sleep } from 'node:timers/promises'
import type { Call, Tool } from '@callgate/core'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createGateServer } from './index.js'
import { limitsOf } from './limits.js'
import type { Update } from './protocol.js'
import { grantRows } from './store/grants.js'
import {
  authorize,
  callIn,
  CHAT_URL,
  openStream,
  overhear,
  recorder,
  startInstance,
  turnOf,
  until,
} from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

const echo: Tool = { name: 'echo', handler: (text) => '😀'.repeat(JSON.parse(text).size / 2) }
const write = recorder('write').tool
const settings = { tools: [echo, write], modes: { echo: 'always-allow' } } as const
const echoes = (count: number, size: number) =>
  turnOf(...Array.from({ length: count }, (): [string, object] => ['echo', { size }]))
const updatesIn = (heard: string): Update[] =>
  [...heard.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data!))
const outline = (calls: Call[]): unknown =>
  calls.map(({ key, status, argsText, result }) => [key, status, argsText, result])
const isOnline = (client: { store: { getState(): { connection?: string } } }) =>
  until(() => client.store.getState().connection === 'online')

it.each([
  [{ streamsPerPerson: 0 }, /limits.streamsPerPerson must be a whole number/],
  [{ resultSize: NaN }, /limits.resultSize must be/],
  [{ streams: 5 }, /no limit named "streams".*streamsPerPerson/],
])('refuses the limits %j', (limits, message) => {
  expect(() => createGateServer({ authorize, configure: () => ({ owner: 'owner' }), limits })).toThrow(
    message,
  )
})

describeStores('bounds', (emptyStore) => {
  describe('a large conversation', () => {
    it('comes in bounded events, and a client that is cut off halfway carries on from there', async () => {
      const store = await emptyStore()
      const limits = { eventSize: 4000 }
      const [a, b] = [
        await startInstance(store, settings, { limits }),
        await startInstance(store, settings, { limits }),
      ]
      await a.chat.ingest(echoes(30, 1000), { group: 'old' })
      await a.chat.ingest(echoes(1, 10), { group: 'removed' })
      const stream = openStream()
      void a.chat.submit(stream.events).catch(() => {})
      stream.send({ type: 'start', ref: '0', name: 'write' }, { type: 'delta', ref: '0', text: '{"a":"one' })
      await callIn(b.chat, 'streaming', 31)

      let wasCut = false
      const line = overhear(a.server.handler, (heard) => {
        if (wasCut || updatesIn(heard).length < 4) return
        wasCut = true
        line.cut()
        line.handler = async (request) => {
          stream.send({ type: 'delta', ref: '0', text: ' two' })
          await a.chat.remove({ group: 'removed' })
          return b.server.handler(request)
        }
      })
      const client = a.connect('owner', { fetch: line.fetch })
      await until(
        () => client.getCalls().length === 31 && client.getCalls()[30]!.argsText === '{"a":"one two',
      )

      expect(outline(client.getCalls())).toEqual(outline(await a.chat.getCalls()))
      const updates = updatesIn(line.heard)
      expect(updates.filter(({ reset }) => reset)).toHaveLength(1)
      expect(Math.max(...updates.map(({ calls }) => calls.length))).toBeLessThan(5)
    })

    it('shows its newest calls and its questions before it is loaded, and then all of it in order', async () => {
      const store = await emptyStore()
      const first = await startInstance(store, settings)
      await first.chat.submit(turnOf(['write', {}]))
      await first.chat.ingest(echoes(70, 2))
      const stored = await first.chat.getCalls()
      await first.server.close()

      const { connect, link } = await startInstance(store, settings)
      link.refuses = (sql) => sql.includes('insert into callgate_conversations')
      const client = connect('viewer')
      await until(() => client.getCalls().length)
      expect(outline(client.getCalls())).toEqual(outline([stored[0]!, ...stored.slice(-51)]))
      const { role, connection } = client.store.getState()
      expect([client.getCalls()[0]!.scopes, role, connection === 'online']).toEqual([[], 'viewer', false])

      link.refuses = undefined
      await isOnline(client)
      expect(outline(client.getCalls())).toEqual(outline(stored))
    })

    it('leaves large results in the database until the host or a client wants them', async () => {
      const store = await emptyStore()
      const first = await startInstance(store, settings)
      await first.chat.submit([...echoes(1, 200_000)])
      const [stored] = await first.chat.settled()
      await first.server.close()

      const turns: Call[][] = []
      const { chat, connect, server, get } = await startInstance(store, settings, {
        onTurnEnd: ({ calls }) => turns.push(calls),
      })
      const line = overhear(server.handler)
      const lazy = connect('viewer', { fetch: line.fetch, results: 'on-demand' })
      const { key, ...deferred } = await callIn(lazy, 'succeeded')
      expect([deferred.result, deferred.deferredResult!.size > 200_000, line.heard.length < 5000]).toEqual([
        undefined,
        true,
        true,
      ])

      expect(await lazy.loadResult(key)).toEqual({ accepted: true })
      const copies = [
        lazy.getCalls(),
        [await callIn(connect(), 'succeeded')],
        await chat.getCalls(),
        await chat.settled(),
        await until(() => turns[0]),
      ]
      expect(copies.map(([call]) => call!.result === stored!.result && !call!.deferredResult)).toEqual(
        copies.map(() => true),
      )
      expect((await get(`?result=${key}`, { 'x-person': 'stranger' })).status).toBe(403)
      expect((await get('?result=none')).status).toBe(404)
    })

    it('keeps a large result out of the instances that did not run it, and gives it whole to all who wait', async () => {
      const store = await emptyStore()
      const parent: Tool = {
        name: 'parent',
        handler: async (_, { run }) => `${(await run({ name: 'echo', args })).result}`.length,
      }
      const options = { tools: [echo, parent], modes: { parent: 'always-allow' } } as const
      const [a, b] = [await startInstance(store, options), await startInstance(store, options)]
      const args = { size: 200_000 }
      const allow = async (index: number) =>
        b.chat.respond((await callIn(b.chat, 'pending', index)).key, { action: 'allow' })
      const [[ingested]] = await Promise.all([a.chat.ingest(echoes(1, args.size)), allow(0)])
      const [run] = await Promise.all([a.chat.run({ name: 'echo', args }), allow(1)])
      const [{ result: childSize }] = await Promise.all([a.chat.run({ name: 'parent' }), allow(3)])
      expect(await a.chat.ended(run.key)).toMatchObject({ deferredResult: expect.anything() })

      const deliver = vi.fn()
      await a.chat.submit(
        echoes(1, args.size).map((event) => (event.type === 'start' ? { ...event, deliver } : event)),
      )
      await allow(4)
      const delivered = await until(() =>
        deliver.mock.calls.flat().find(({ status }) => status === 'succeeded'),
      )
      expect([...[ingested!, run, delivered].map(({ result }) => result.length), childSize]).toEqual(
        Array(4).fill(args.size),
      )
    })

    it('lets go of the large results that it made, and a client that is watching loses nothing', async () => {
      const { chat, connect, errors } = await startInstance(await emptyStore(), settings, {
        limits: { keptResultsSize: 300_000 },
      })
      const client = connect('owner', { onError: (error) => errors.push(error) })
      await chat.submit(turnOf(['write', {}]))
      const [large] = await chat.ingest(echoes(2, 200_000))
      await callIn(client, 'succeeded', 2)
      // Each look counts as a use, and keeps the conversation in memory for a second.
      while (!(await chat.ended(large!.key))!.deferredResult) await sleep(2500)

      expect(await client.respond(client.getCalls()[0]!.key, { action: 'allow' })).toEqual({ accepted: true })
      await callIn(client, 'succeeded')
      expect([client.getCalls()[1]!.result === large!.result, errors]).toEqual([true, []])
    })

    it('leaves them there too when they were stored with no brief, as by the first schema', async () => {
      const store = await emptyStore()
      const [stored] = await (await startInstance(store, settings)).chat.ingest(echoes(1, 200_000))
      await (await store.open()).query('update callgate_calls set brief = null')
      const { chat } = await startInstance(store, settings)
      expect(await chat.ended(stored!.key)).toMatchObject({ deferredResult: expect.anything() })
      expect((await chat.getCalls())[0]!.result === stored!.result).toBe(true)
    })

    it('is loaded in pages that add up to all of it', async () => {
      const store = await emptyStore()
      const first = await startInstance(store, settings)
      const text = 'x'.repeat(1_500_000)
      const stored = await first.chat.ingest(
        turnOf(...[0, 1, 2, 3, 4].map((n): [string, object] => ['echo', { size: 2 * n, text }])),
      )
      const { chat, link } = await startInstance(store, settings)
      let pages = 0
      link.refuses = (sql) => sql.includes('as found') && ++pages < 0
      expect(JSON.stringify(outline(await chat.getCalls())) === JSON.stringify(outline(stored))).toBe(true)
      expect(pages).toBe(2)
    })
  })

  describe('readers', () => {
    it('are handed a large result a piece at a time, and dropped when they stop reading', async () => {
      const { chat, get } = await startInstance(await emptyStore(), settings, {
        limits: { stallMs: 300, streamsPerPerson: 1 },
      })
      await chat.ingest(echoes(1, 1_000_000))
      const reader = (await get()).body!.getReader()
      expect((await reader.read()).value!.length).toBeLessThan(200_000)
      await expect(reader.closed).rejects.toThrow(/stallMs/)
      expect((await get()).status).toBe(200)
    })

    it('of one person hold only so much together, and keep nobody else waiting', async () => {
      const store = await emptyStore()
      const keys = (await (await startInstance(store, settings)).chat.ingest(echoes(2, 200_000))).map(
        ({ key }) => key,
      )
      const { get, link } = await startInstance(store, settings, { limits: { heldResultsSize: 300_000 } })
      const open = async (key: string, person = 'owner') => get(`?result=${key}`, { 'x-person': person })
      const stalled = (await open(keys[0]!)).body!.getReader()
      await stalled.read()

      let reads = 0
      link.refuses = (sql) => sql.includes('as wanted') && ++reads < 0
      const waiting = (await open(keys[1]!)).json()
      for (const response of [await open(keys[0]!), await open(keys[1]!, 'guest')]) {
        expect((await response.json()).result).toHaveLength(200_000)
      }
      expect(reads).toBe(1)
      await stalled.cancel()
      expect([(await waiting).result.length, reads]).toEqual([200_000, 2])
    })

    it('have a rate for each person, however soon they close', async () => {
      const { get, post } = await startInstance(await emptyStore(), settings, {
        limits: { readsPerMinute: 2 },
      })
      for (const _ of [1, 2]) await (await get()).body!.cancel()
      expect((await (await get()).json()).reason).toMatch(/readsPerMinute/)
      expect([
        (await get('', { 'x-person': 'guest' })).status,
        (await post({ type: 'cancel' })).status,
      ]).toEqual([200, 200])
    })

    it('are not dropped for waiting on a quiet conversation', async () => {
      const { connect } = await startInstance(await emptyStore(), settings, { limits: { stallMs: 200 } })
      const errors: Error[] = []
      await isOnline(connect('owner', { onError: (error) => errors.push(error) }))
      await sleep(500)
      expect(errors).toEqual([])
    })

    it('have a limit of streams each, and get one back by closing it or by failing to open it', async () => {
      const { get, link } = await startInstance(await emptyStore(), settings, {
        limits: { streamsPerPerson: 2 },
      })
      const first = await get()
      expect((await get('?result=none')).status).toBe(404)
      await get()
      link.down = true
      const refused = await get()
      expect([refused.status, (await refused.json()).reason]).toEqual([
        429,
        expect.stringMatching(/streamsPerPerson/),
      ])
      link.down = false
      expect((await get('', { 'x-person': 'guest' })).status).toBe(200)
      await first.body!.cancel()
      expect((await get()).status).toBe(200)
    })
  })

  describe('commands', () => {
    it('have a rate for each person, in which a long one counts as several', async () => {
      const { post } = await startInstance(await emptyStore(), settings, { limits: { commandsPerMinute: 4 } })
      const statuses = [
        await post({ type: 'cancel' }),
        await post({ type: 'cancel', key: 'x'.repeat(70_000) }),
      ]
      expect(statuses.map(({ status }) => status)).toEqual([200, 200])
      expect(await post({ type: 'cancel' })).toMatchObject({
        status: 429,
        code: 'unavailable',
        reason: expect.stringMatching(/commandsPerMinute/),
      })
      expect(await post({ type: 'cancel' }, 'guest')).toMatchObject({ status: 200 })

      const now = performance.now.bind(performance)
      const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 60_000)
      const nextMinute = await post({ type: 'cancel' }).finally(() => later.mockRestore())
      expect(nextMinute.status).toBe(200)
    })

    it.each<Record<string, string>>([{ 'content-length': '200000' }, { 'transfer-encoding': 'chunked' }])(
      'are counted before their bodies have ended (%j)',
      async (headers) => {
        const { server, post } = await startInstance(await emptyStore(), settings, {
          limits: { commandsPerMinute: 6 },
        })
        const body = new ReadableStream({
          start: (controller) => controller.enqueue(new Uint8Array(199_999)),
        })
        const init = { method: 'POST', body, duplex: 'half' }
        void server.handler(
          new Request(CHAT_URL, {
            ...init,
            headers: { ...headers, 'x-person': 'owner', 'content-type': 'application/json' },
          }),
        )
        await new Promise(setImmediate)
        expect((await post({ type: 'cancel' })).status).toBe(429)
      },
    )

    it('store only so many bytes of choices, whatever an instance knows of the others', async () => {
      const store = await emptyStore()
      const { connect } = await startInstance(store, settings, { limits: { allChoicesSize: 50_000 } })
      const choose = (name: string) =>
        connect('owner', { url: CHAT_URL + name }).setMode(name.repeat(15_000), 'confirm')
      for (const name of 'ab') expect(await choose(name)).toEqual({ accepted: true })
      expect((await choose('c')).reason).toMatch(/allChoicesSize/)
      const grant = { id: 'd', tool: 'd', mode: 'confirm', scope: 'always', at: 0 } as const
      const rows = grantRows(await store.open(), 'owner', 'd', limitsOf({ allChoicesSize: 50_000 }))
      expect(await rows.put(grant)).toBe(false)
    })

    it('store no choice that is too large, by any road, and leave the question open', async () => {
      const { chat, connect } = await startInstance(await emptyStore(), settings)
      const client = connect()
      const huge = 'x'.repeat(900_000)
      await chat.submit(turnOf(['write', {}]))
      const { key } = await callIn(client, 'pending')
      const rule = { action: 'deny', tool: 'write', match: { a: { equals: huge } } } as const
      for (const receipt of [
        await client.setMode(huge, 'confirm'),
        await client.respond(key, { action: 'deny', scope: 'always', rule }),
        await client.respond(key, {
          action: 'deny',
          scope: 'always',
          rule: Array(900).fill({ ...rule, match: {} }),
        }),
      ]) {
        expect(receipt).toMatchObject({ code: 'invalid', reason: expect.stringMatching(/choiceSize/) })
      }
      expect([client.store.getState().grants, (await chat.getCalls())[0]!.status]).toEqual([[], 'pending'])
    })

    it('store only so many choices, and still let one be changed or forgotten', async () => {
      const store = await emptyStore()
      const { chat, connect } = await startInstance(store, settings, { limits: { choicesPerPerson: 2 } })
      const client = connect()
      await chat.submit(turnOf(['write', {}]))
      const { key } = await callIn(client, 'pending')
      await Promise.all(['a', 'b', 'c', 'd'].map((id) => client.setMode(id, 'confirm')))
      const full = { accepted: false, reason: expect.stringMatching(/choicesPerPerson/) }

      expect(await (await store.open()).query('select from callgate_grants')).toHaveLength(2)
      expect(await client.setMode('e', 'confirm')).toMatchObject(full)
      expect(await client.respond(key, { action: 'allow', scope: 'session' })).toMatchObject(full)
      const { tool } = (await until(() => client.store.getState().grants[0])) as { tool: string }
      for (const [id, mode] of [
        [tool, 'disabled'],
        [tool, null],
        ['e', 'confirm'],
      ] as const) {
        expect(await client.setMode(id, mode)).toEqual({ accepted: true })
      }
    })
  })

  describe('an outcome that cannot be stored', () => {
    const thrower: Tool = { name: 'throw', handler: () => Promise.reject(new Error('x'.repeat(2000))) }

    it('ends its call at once when it is over the limit, and the turn goes on', async () => {
      const options = { tools: [echo, thrower], defaultMode: 'always-allow' } as const
      const { chat, errors } = await startInstance(await emptyStore(), options, {
        limits: { resultSize: 1000 },
      })
      const failed = {
        status: 'failed',
        error: { code: 'limit', message: expect.stringMatching(/resultSize/) },
      }
      const calls = await chat.ingest(
        turnOf(['echo', { size: 2000 }], ['throw', {}], ['echo', { size: 990 }]),
      )
      expect(calls).toMatchObject([failed, failed, { status: 'succeeded' }])
      expect(calls[0]!.error!.message).toMatch(/succeeded, and may have taken effect/)
      expect([await chat.getCalls(), errors]).toEqual([calls, []])
    })

    it('ends its call when the database keeps refusing it, though it takes all else', async () => {
      const store = await emptyStore()
      const database = await store.open()
      await database.script('alter table callgate_calls add constraint small check (length(data) < 50000)')
      onTestFinished(() => database.script('alter table callgate_calls drop constraint small'))
      const { chat } = await startInstance(store, settings, { leaseMs: 1000 })
      await chat.submit(echoes(1, 200_000))
      const ended = await until(async () => (await chat.getCalls().catch(() => []))[0]?.error)
      expect(ended.message).toMatch(/database would not store it/)
      await chat.cancel()
    })
  })
})
