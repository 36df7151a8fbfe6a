import { expect, it } from 'vitest'
import { StoreError } from './index.js'
import { callIn, openStream, recorder, startInstance, turnOf, until } from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

const unasked = { defaultMode: 'always-allow' } as const
const writes = (status: string, params: string): boolean => params.includes(`"openStatus":"${status}"`)

describeStores('a database that fails', (emptyStore) => {
  it('runs nothing, says so without naming the database, and takes the answer once it is back', async () => {
    const { tool, runs } = recorder('write')
    const { chat, connect, link } = await startInstance(await emptyStore(), { tools: [tool] })
    const client = connect()
    await chat.submit(turnOf(['write', {}]))
    const { key } = await callIn(client, 'pending')
    link.down = true

    const reason = 'The server cannot reach its database. Try again.'
    expect(await client.respond(key, { action: 'allow' })).toEqual({
      accepted: false,
      code: 'unavailable',
      reason,
    })
    expect(client.getCalls()).toMatchObject([
      { status: 'pending', delivery: { status: 'failed', message: reason } },
    ])
    expect(await client.setMode('write', 'always-allow')).toMatchObject({ code: 'unavailable' })
    await expect(chat.ingest(turnOf(['write', {}]))).rejects.toThrow(/database is unavailable.*ECONNREFUSED/)
    await expect(chat.run({ name: 'write' })).rejects.toThrow(StoreError)
    await expect(chat.cancel()).rejects.toThrow(StoreError)
    expect(runs).toEqual([])

    link.down = false
    await until(() => client.retry(key).then(() => runs.length))
    expect(await callIn(client, 'succeeded')).not.toHaveProperty('delivery')
    expect(runs).toEqual(['{}'])
  })

  it('keeps the result of a run until it can be stored', async () => {
    const { tool, runs, finish } = recorder('slow', { gated: true })
    const { chat, link } = await startInstance(await emptyStore(), { ...unasked, tools: [tool] })
    const turn = chat.ingest(turnOf(['slow', {}]))
    await until(() => runs.length)
    link.down = true
    finish('kept')
    await expect(turn).rejects.toThrow(/database is unavailable/)

    link.down = false
    expect(await until(() => chat.settled().catch(() => undefined))).toMatchObject([{ result: 'kept' }])
    expect(runs).toHaveLength(1)
  })

  it.each([
    ['an allow', 'allowed'],
    ['a claim', 'running'],
  ])('recognises its own write of %s when only the reply was lost', async (_, status) => {
    // An edit keeps the two writes apart.
    const args = { edited: true }
    const { tool, runs } = recorder('write')
    const { chat, link } = await startInstance(await emptyStore(), { tools: [tool] })
    let losses = 0
    link.losesReply = (_, params) => writes(status, params) && losses++ === 0
    const turn = chat.ingest(turnOf(['write', {}]))

    expect(await chat.respond((await callIn(chat, 'pending')).key, { action: 'allow', args })).toEqual({
      accepted: true,
    })
    expect(await turn).toMatchObject([{ status: 'succeeded' }])
    expect([losses, runs.length]).toEqual([2, 1])
  })

  it('does not run a call whose claim has an unknown outcome, and ends it as interrupted', async () => {
    const { tool, runs } = recorder('write')
    const { chat, link } = await startInstance(await emptyStore(), { ...unasked, tools: [tool] })
    link.losesReply = (_, params) => writes('running', params) && (link.down = true)
    await expect(chat.ingest(turnOf(['write', {}]))).rejects.toThrow(/database is unavailable/)

    link.down = false
    expect(await until(() => chat.settled().catch(() => undefined))).toMatchObject([
      { status: 'interrupted' },
    ])
    expect(runs).toEqual([])
  })

  it('cancels a turn that could be stored only in part', async () => {
    const { tool, runs } = recorder('write')
    const { chat, link, errors } = await startInstance(
      await emptyStore(),
      { ...unasked, tools: [tool] },
      { leaseMs: 600_000 },
    )
    const stream = openStream()
    const turn = chat.ingest(stream.events)
    stream.send(...turnOf(['write', {}]))
    await callIn(chat, 'allowed')
    link.down = true
    stream.send({ type: 'start', ref: 'lost', name: 'write' }, { type: 'end', ref: 'lost' })
    await until(() => errors.length >= 2)
    link.down = false
    stream.end()

    await expect(turn).rejects.toThrow(/database is unavailable/)
    await until(async () => (await chat.getCalls().catch(() => [])).length === 1)
    expect(await callIn(chat, 'cancelled')).toBeDefined()
    expect(runs).toEqual([])
  })

  it('cancels a turn whose end could not be stored', async () => {
    const { tool, runs } = recorder('write')
    const { chat, link } = await startInstance(await emptyStore(), { ...unasked, tools: [tool] })
    const stream = openStream()
    const turn = chat.ingest(stream.events)
    stream.send(...turnOf(['write', {}]))
    await callIn(chat, 'allowed')
    link.down = true
    stream.end()
    await expect(turn).rejects.toThrow(/database is unavailable/)

    link.down = false
    expect(await until(() => chat.settled().catch(() => undefined))).toMatchObject([{ status: 'cancelled' }])
    expect(runs).toEqual([])
  })

  it('does not take the other instances for dead after an outage that all of them had', async () => {
    const store = await emptyStore()
    const { tool, runs, finish } = recorder('slow', { gated: true })
    const start = () => startInstance(store, { ...unasked, tools: [tool] }, { leaseMs: 3000 })
    const [a, b] = [await start(), await start()]
    await a.chat.submit(turnOf(['slow', {}]))
    await until(() => runs.length)
    a.link.down = b.link.down = true
    const database = await store.open()
    await until(
      async () =>
        (await database.query('select from callgate_instances where expires_at > now()')).length === 0,
    )

    let sweeps = 0
    b.link.losesReply = (sql) => sql.includes('deadline <=') && ++sweeps < 0
    b.link.down = false
    await until(() => sweeps >= 2)
    a.link.down = false
    finish('kept')
    expect(await b.chat.settled()).toMatchObject([{ result: 'kept' }])
  })

  it('catches up on what it was never told', async () => {
    const store = await emptyStore()
    const [a, b] = [
      await startInstance(store, { tools: [recorder('write').tool] }),
      await startInstance(store),
    ]
    const client = b.connect()
    await until(() => client.store.getState().connection === 'online')
    b.link.deaf = true
    await a.chat.submit(turnOf(['write', {}]))
    expect(await callIn(client, 'pending')).toMatchObject({ name: 'write' })
  })
})
