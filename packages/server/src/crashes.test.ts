import { expect, it } from 'vitest'
import { StoreError, type EndedTurn } from './index.js'
import { callIn, openStream, recorder, startInstance, turnOf, until } from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

const unasked = { defaultMode: 'always-allow' } as const
const shortLease = { leaseMs: 500 }

describeStores('restarts and dead instances', (emptyStore) => {
  it('keeps a question and its deadline, and lets another process pick the turn up', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const a = await startInstance(store, { tools: [tool], timeoutMs: 3_600_000 })
    const waiting = a.chat.ingest(turnOf(['write', {}]), { group: 'message-1' }).catch((error) => error)
    const asked = await callIn(a.chat, 'pending')
    await a.server.close()
    expect(await waiting).toMatchObject({ name: 'IngestError' })

    const b = await startInstance(store, { tools: [tool], timeoutMs: 7_200_000 })
    expect(await b.chat.getCalls()).toEqual([asked])
    expect(await b.server.openTurns()).toEqual([{ conversation: 'chat', group: 'message-1' }])
    const settled = b.chat.settled({ group: 'message-1' })
    await b.chat.respond(asked.key, { action: 'allow' })
    expect(await settled).toMatchObject([{ status: 'succeeded' }])
    expect([runs, await b.server.openTurns()]).toEqual([['{}'], []])
  })

  it('denies at the deadline with nobody connected, and hands the turn and its reply to one instance', async () => {
    const store = await emptyStore()
    const settings = { tools: [recorder('write').tool], timeoutMs: 1500 }
    const a = await startInstance(store, settings)
    const reply = [{ role: 'assistant', content: 'nul \0, lone \ud800' }]
    await a.chat.submit(Object.assign(turnOf(['write', {}]), { reply: Promise.resolve(reply) }), {
      group: 'g',
    })
    await until(async () => (await a.chat.getCalls())[0]!.revision > 1)
    await a.server.close()

    const ended: EndedTurn[] = []
    const options = { onTurnEnd: (turn: EndedTurn) => void ended.push(turn) }
    const others = [
      await startInstance(store, settings, options),
      await startInstance(store, settings, options),
    ]
    await until(() => ended.length)
    await Promise.all(others.map(({ server }) => server.close()))
    expect(ended).toMatchObject([
      { conversation: 'chat', group: 'g', reply, calls: [{ status: 'denied', decision: { by: 'timeout' } }] },
    ])
  })

  it('keeps enforcing deadlines while `configure` hangs for another conversation', async () => {
    const store = await emptyStore()
    const settings = { tools: [recorder('write').tool] }
    const ended: string[] = []
    let hangs = 0
    const configure = (id: string) =>
      id === 'hanging' ? new Promise<never>(() => hangs++) : { ...settings, owner: 'owner' }
    const first = await startInstance(store, settings)
    await first.chat.submit(turnOf(['write', {}]))
    await callIn(first.chat, 'pending')
    await first.server.close()
    const database = await store.open()
    await database.script(`insert into callgate_conversations (id) values ('hanging');
      insert into callgate_turns (conversation, turn, worker) values ('hanging', 'turn', 'dead')`)
    await startInstance(store, {}, { configure, onTurnEnd: ({ calls }) => ended.push(calls[0]!.status) })
    await until(() => hangs)

    await database.query(
      `update callgate_calls set deadline = 1, data = jsonb_set(data::jsonb, '{deadline}', '1')`,
    )
    await until(() => ended.length)
    expect([ended, hangs]).toEqual([['denied'], 1])
  })

  it('hands a turn over again when onTurnEnd throws, or its instance dies', async () => {
    const store = await emptyStore()
    const tries: string[] = []
    const a = await startInstance(
      store,
      {},
      {
        ...shortLease,
        onTurnEnd({ id }) {
          if (tries.push(id) === 1) throw new Error('The model is busy.')
          a.link.down = true
        },
      },
    )
    await a.chat.submit([])
    await until(() => a.link.down)
    await startInstance(store, {}, { ...shortLease, onTurnEnd: ({ id }) => void tries.push(id) })
    await until(() => tries.length === 3)
    expect(new Set(tries).size).toBe(1)
    expect(a.errors).toContainEqual(new Error('The model is busy.'))
  })

  it('does not hand a turn over again once the next has been submitted after it', async () => {
    const store = await emptyStore()
    const a = await startInstance(
      store,
      {},
      {
        ...shortLease,
        async onTurnEnd({ id, group }) {
          if (group === 'first') await a.chat.submit([], { group: 'second', after: id })
          a.link.down = true
        },
      },
    )
    await a.chat.submit([], { group: 'first' })
    await until(() => a.link.down)
    const groups: unknown[] = []
    const b = await startInstance(
      store,
      {},
      { ...shortLease, onTurnEnd: ({ group }) => void groups.push(group) },
    )
    await until(() => groups.length)
    await b.server.close()
    expect(groups).toEqual(['second'])
  })

  it('interrupts the call that a dead instance was running, never runs it again, and runs the next', async () => {
    const store = await emptyStore()
    const [slow, next] = [recorder('slow', { gated: true }), recorder('next')]
    const settings = { ...unasked, tools: [slow.tool, next.tool] }
    const a = await startInstance(store, settings, shortLease)
    await a.chat.submit(turnOf(['slow', {}], ['next', {}]))
    await until(() => slow.runs.length)
    a.link.down = true

    const b = await startInstance(store, settings, shortLease)
    await until(() => next.runs.length)
    // The instance was only cut off. What it returns late changes nothing.
    a.link.down = false
    slow.finish('late')
    for (const { chat } of [a, b]) {
      await callIn(chat, 'succeeded', 1)
      expect((await callIn(chat, 'interrupted')).error!.message).toMatch(/may have/)
    }
    expect([slow.runs.length, next.runs.length]).toEqual([1, 1])
  })

  it('cancels a turn whose stream died with its instance, allowed calls included', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const a = await startInstance(store, { ...unasked, tools: [tool] }, shortLease)
    const stream = openStream()
    a.chat.submit(stream.events).catch(() => {})
    stream.send(...turnOf(['write', {}]), { type: 'start', ref: 'cut', name: 'write' })
    const ended: EndedTurn[] = []
    const b = await startInstance(
      store,
      { tools: [tool] },
      { ...shortLease, onTurnEnd: (turn) => void ended.push(turn) },
    )
    await Promise.all([callIn(b.chat, 'allowed'), callIn(b.chat, 'streaming', 1)])
    a.link.down = true

    await until(() => ended.length)
    expect(ended).toMatchObject([
      { reply: undefined, calls: [{ status: 'cancelled' }, { status: 'cancelled' }] },
    ])
    expect(runs).toEqual([])
  })

  it('decides again what a dead instance was deciding, and closes its bare request', async () => {
    const store = await emptyStore()
    const tools = [recorder('write').tool]
    const handlers = [
      ({ name }: { name: string }) =>
        name === 'write' ? new Promise<never>(() => {}) : { kind: 'no-result' as const },
    ]
    const a = await startInstance(store, { tools, handlers }, shortLease)
    await a.chat.submit(turnOf(['write', {}]))
    void a.chat.request({ name: 'deploy' })
    await callIn(a.chat, 'pending', 1)
    a.link.down = true

    const { chat } = await startInstance(store, { tools }, shortLease)
    expect(await callIn(chat, 'pending')).toMatchObject({ name: 'write' })
    expect(await callIn(chat, 'cancelled', 1)).toMatchObject({ name: 'deploy' })
  })

  it('lets a running call finish on close, and leaves the next for another instance', async () => {
    const store = await emptyStore()
    const [slow, next] = [recorder('slow', { gated: true }), recorder('next')]
    const settings = { ...unasked, tools: [slow.tool, next.tool] }
    const a = await startInstance(store, settings)
    await a.chat.submit(turnOf(['slow', {}], ['next', {}]))
    await until(() => slow.runs.length)
    const closing = a.server.close({ graceMs: 50_000 })
    await until(() =>
      a.chat.getCalls().then(
        () => false,
        (error) => error instanceof StoreError,
      ),
    )
    slow.finish('in time')
    await closing
    expect(next.runs).toEqual([])

    const b = await startInstance(store, settings)
    await until(() => next.runs.length)
    expect(await b.chat.settled()).toMatchObject([{ result: 'in time' }, { status: 'succeeded' }])
  })

  it('interrupts a call that outlasts the grace, and rejects a submit whose stream it cuts', async () => {
    const store = await emptyStore()
    const slow = recorder('slow', { gated: true })
    const a = await startInstance(store, { ...unasked, tools: [slow.tool] })
    await a.chat.submit(turnOf(['slow', {}]))
    const stream = openStream()
    const submitting = a.chat.submit(stream.events).catch((error) => error)
    stream.send({ type: 'start', ref: 'cut', name: 'slow' })
    await Promise.all([until(() => slow.runs.length), callIn(a.chat, 'streaming', 1)])
    await a.server.close({ graceMs: 0 })

    expect(await submitting).toBeInstanceOf(StoreError)
    const calls = await (await startInstance(store)).chat.getCalls()
    expect(calls).toMatchObject([{ status: 'interrupted' }, { status: 'cancelled' }])
  })

  it('drops an idle conversation from memory, and loses nothing', async () => {
    let loads = 0
    const configure = () => (loads++, { owner: 'owner', tools: [recorder('write').tool] })
    const { chat } = await startInstance(await emptyStore(), {}, { ...shortLease, idleMs: 1, configure })
    await chat.submit(turnOf(['write', {}]))
    const asked = await callIn(chat, 'pending')
    const before = loads
    await expect
      .poll(async () => (await chat.getCalls(), loads), { interval: 300, timeout: 30_000 })
      .toBeGreaterThan(before)
    expect(await chat.respond(asked.key, { action: 'allow', revision: asked.revision })).toEqual({
      accepted: true,
    })
    await callIn(chat, 'succeeded')
  })
})
