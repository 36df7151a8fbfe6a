import { isEnded, type CallEvent } from '@callgate/core'
import { expect, it, vi } from 'vitest'
import { callIn, openStream, recorder, startInstance, turnOf, until } from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

const LATE_CALL: CallEvent[] = [
  { type: 'start', ref: 'late', name: 'write' },
  { type: 'end', ref: 'late', text: '{}' },
]

describeStores('a turn that is still streaming on another instance', (emptyStore) => {
  async function streaming(method: 'ingest' | 'submit', leaseMs = 5000) {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const start = () => startInstance(store, { tools: [tool], defaultMode: 'always-allow' }, { leaseMs })
    const [reader, other] = [await start(), await start()]
    const stream = openStream()
    const turn = reader.chat[method](stream.events, { group: 'message' }).catch(() => {})
    stream.send(...turnOf(['write', {}]))
    await callIn(other.chat, 'allowed')
    reader.link.deaf = true
    /** The model goes on to make one more call. Resolves to what has run by the time that all calls have ended. */
    async function finish(): Promise<string[]> {
      stream.send(...LATE_CALL)
      stream.end()
      await turn
      await until(async () => (await reader.chat.getCalls().catch(() => undefined))?.every(isEnded))
      return runs
    }
    return { reader, other, stream, finish }
  }

  it.each(['ingest', 'submit'] as const)('runs none of its later calls after Stop (%s)', async (method) => {
    const { other, finish } = await streaming(method)
    await other.connect().cancel()
    expect(await finish()).toEqual([])
    expect(await other.chat.run({ name: 'write' })).toMatchObject({ status: 'succeeded' })
  })

  it.each(['ingest', 'submit'] as const)('runs none once its group is removed (%s)', async (method) => {
    const { other, finish } = await streaming(method)
    await other.chat.remove({ group: 'message' })
    expect(await finish()).toEqual([])
  })

  it('runs none once its reader has been taken for dead', async () => {
    const { reader, other, finish } = await streaming('submit', 2000)
    reader.link.down = true
    await callIn(other.chat, 'cancelled')
    reader.link.down = false
    await until(() => reader.chat.getCalls().catch(() => undefined))
    expect(await finish()).toEqual([])
  })

  it('goes on when one call is stopped, or another group is removed', async () => {
    const { other, finish } = await streaming('submit')
    await other.chat.cancel((await other.chat.getCalls())[0]!.key)
    await other.chat.remove({ group: 'earlier' })
    expect(await finish()).toEqual(['{}'])
  })

  it('shows a corrected name before the arguments end', async () => {
    const { other, stream } = await streaming('submit')
    const client = other.connect()
    stream.send({ type: 'start', ref: 'late', name: 'wri' })
    await callIn(client, 'streaming', 1)
    stream.send({ type: 'start', ref: 'late', name: 'write' })
    expect(await until(() => client.getCalls()[1]!.name === 'write')).toBe(true)
  })
})

describeStores(`a backend's question`, (emptyStore) => {
  it.each(['apply', 'submit'] as const)('keeps its `deliver` however long it waits (%s)', async (method) => {
    const { chat, link } = await startInstance(await emptyStore(), {}, { idleMs: 1, leaseMs: 250 })
    const deliver = vi.fn()
    const events: CallEvent[] = [
      { type: 'start', ref: 'r', name: 'write', remote: true },
      { type: 'approval-request', ref: 'r', deliver },
    ]
    if (method === 'submit') await chat.submit(events)
    else await Promise.all(events.map((event) => chat.apply(event)))
    const { key } = await callIn(chat, 'pending')
    let sweeps = 0
    link.refuses = (sql) => sql.includes('deadline <=') && ++sweeps < 0
    await until(() => sweeps > 3)

    await chat.respond(key, { action: 'allow' })
    await until(() => deliver.mock.calls.length)
    expect(deliver).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ status: 'allowed' }))
  })
})
