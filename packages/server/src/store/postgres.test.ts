import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import pg from 'pg'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createGateServer, postgresStore, StoreError, type GateStore } from '../index.js'
import { authorize, callIn, recorder, startInstance, turnOf, until } from '../test-support/harness.js'
import { createDatabase, describePostgres, testPool } from '../test-support/stores.js'

/** A relay in front of the test's database, which can drop its connections or go silent. */
async function relay(url: string) {
  const target = new URL(url)
  const sockets = new Set<Socket>()
  const state = { mode: 'up' as 'up' | 'down' | 'silent' }
  const server = createServer((near) => {
    if (state.mode === 'down') return void near.destroy()
    const far = connect(Number(target.port), target.hostname)
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from)
      from.on('data', (bytes) => state.mode === 'up' && to.write(bytes))
      from.on('error', () => {}).on('close', () => to.destroy())
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return {
    url: Object.assign(new URL(url), { port: (server.address() as AddressInfo).port }).href,
    set(mode: typeof state.mode) {
      state.mode = mode
      if (mode !== 'silent') for (const socket of sockets) socket.destroy()
    },
  }
}

function openStore(url: string, timeoutMs?: number): GateStore {
  const store = postgresStore(testPool(url), { timeoutMs })
  onTestFinished(store.close)
  return store
}

it('refuses what is not a pool, and a pool with no connection to spare', () => {
  expect(() => postgresStore('postgres://' as never)).toThrow(/takes a pg Pool/)
  expect(() => postgresStore(new pg.Pool({ max: 1 }))).toThrow(/two connections/)
})

describePostgres('a pg pool', () => {
  const tools = [recorder('write').tool]

  it('is migrated once by instances that start together', async () => {
    const url = await createDatabase()
    const claims = await Promise.all([1, 2, 3, 4].map(() => openStore(url).claim('id')))
    expect(claims.filter(Boolean)).toEqual([true])
  })

  it('waits longer for a large result than for other statements', async () => {
    const url = await createDatabase()
    const store = openStore(url, 2000)
    await (
      await store.open()
    ).script(`
      create function slowly() returns trigger language plpgsql as 'begin perform pg_sleep(2.5); return new; end';
      create trigger large before update on callgate_calls for each row when (new.brief is not null) execute function slowly()`)
    const large = { name: 'read', handler: () => 'x'.repeat(10_000_000) }
    const { chat, errors } = await startInstance(store, { tools: [large], defaultMode: 'always-allow' })
    expect([(await chat.run({ name: 'read' })).status, errors]).toEqual(['succeeded', []])
  })

  it('needs no LISTEN, and no second connection, when listening is off', async () => {
    const url = await createDatabase()
    const pool = new pg.Pool({ connectionString: url, max: 1 })
    onTestFinished(() => pool.end())
    const client = (await startInstance(postgresStore(pool, { listen: false }), { tools })).connect()
    await until(() => client.store.getState().connection === 'online')
    expect((await pool.query('select pg_listening_channels()')).rows).toEqual([])

    const running = (await startInstance(openStore(url), { tools })).chat.run({ name: 'write' })
    await client.respond((await callIn(client, 'pending')).key, { action: 'allow' })
    expect(await running).toMatchObject({ status: 'succeeded' })
  })

  it.each([300_000, -300_000])(
    `keeps deadlines by the database's clock on an instance that is %i ms off`,
    async (skew) => {
      const url = await createDatabase()
      const now = Date.now
      const [patient, hasty] = [120_000, 300].map((timeoutMs) => ({ owner: 'owner', tools, timeoutMs }))
      const configure = (id: string) => (id === 'hasty' ? hasty! : patient!)
      const right = await startInstance(openStore(url), {}, { configure })
      await right.chat.submit(turnOf(['write', {}]))
      await callIn(right.chat, 'pending')
      await right.server.close()

      const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + skew)
      onTestFinished(() => clock.mockRestore())
      const { chat, server } = await startInstance(openStore(url), {}, { configure })
      await chat.submit(turnOf(['write', {}]))
      const { deadline } = await callIn(chat, 'pending', 1)
      expect(Math.abs(deadline! - now() - 120_000)).toBeLessThan(30_000)
      expect((await server.conversation('hasty').run({ name: 'write' })).decision).toMatchObject({
        by: 'timeout',
      })
      await chat.respond((await chat.getCalls())[0]!.key, { action: 'allow' })
      await callIn(chat, 'succeeded')
    },
  )

  it('listens again after losing its connections, and catches up', async () => {
    const url = await createDatabase()
    const line = await relay(url)
    const store = openStore(line.url)
    const a = await startInstance(openStore(url), { tools })
    const client = (await startInstance(store, { tools })).connect()
    await until(() => client.store.getState().connection === 'online')
    const heard: string[] = []
    let connects = 0
    onTestFinished(
      (await store.open()).listen({
        onMessage: (payload) => heard.push(payload),
        onConnect: () => connects++,
      }),
    )
    await until(() => connects === 1)

    line.set('down')
    await a.chat.submit(turnOf(['write', {}]))
    const { key } = await callIn(a.chat, 'pending')
    line.set('up')
    await callIn(client, 'pending')
    await until(() => connects === 2)
    await a.chat.respond(key, { action: 'deny' })
    await callIn(client, 'denied')
    expect(await until(() => heard.at(-1))).toContain('["c","chat"]')
  })

  it.each(['down', 'silent'] as const)(
    'gives a clear error while the database is %s, and then recovers',
    async (mode) => {
      const line = await relay(await createDatabase())
      const store = openStore(line.url, 2000)
      const server = createGateServer({
        store,
        authorize,
        configure: () => ({ owner: 'owner' }),
        onError() {},
      })
      onTestFinished(() => server.close())
      line.set(mode)
      await expect(server.start()).rejects.toThrow(/database is unavailable/)
      line.set('up')
      await until(() =>
        server.start().then(
          () => true,
          () => false,
        ),
      )

      line.set(mode)
      await expect(store.claim('id')).rejects.toThrow(StoreError)
      line.set('up')
      expect(await until(() => store.claim('id').catch(() => false))).toBe(true)
    },
  )
})
