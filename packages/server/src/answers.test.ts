import { defineTool, type GateEvent } from '@callgate/core'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { callIn, openStream, recorder, startInstance, turnOf, until } from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

describeStores('answers', (emptyStore) => {
  it('shows one question on two instances, takes the first answer, and says who gave it', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const [a, b] = [
      await startInstance(store, { tools: [tool] }),
      await startInstance(store, { tools: [tool] }),
    ]
    const first = a.connect('owner', { headers: { 'x-person': 'owner', 'x-name': 'Window A' } })
    const second = b.connect('guest')
    const turn = a.chat.ingest(turnOf(['write', { path: 'a' }]))
    const { key, revision } = await callIn(first, 'pending')
    expect(await callIn(second, 'pending')).toMatchObject({ key, args: { path: 'a' } })

    expect(await first.respond(key, { action: 'allow' })).toEqual({ accepted: true })
    expect(await second.respond(key, { action: 'deny', revision })).toMatchObject({ code: 'stale' })

    expect(await turn).toMatchObject([{ status: 'succeeded', result: 'done' }])
    expect((await callIn(second, 'succeeded')).decision).toEqual({
      action: 'allow',
      by: 'person',
      who: 'Window A',
      whoId: 'owner',
    })
    expect(runs).toEqual(['{"path":"a"}'])
  })

  it('accepts exactly one of the answers that race across instances, and runs each call once, in order', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const [a, b] = [
      await startInstance(store, { tools: [tool] }),
      await startInstance(store, { tools: [tool] }),
    ]
    const numbers = Array.from({ length: 20 }, (_, n) => n)
    const turn = a.chat.ingest(turnOf(...numbers.map((n): [string, object] => ['write', { n }])))
    await callIn(b.chat, 'pending', 19)

    const receipts = await Promise.all(
      (await b.chat.getCalls()).map(({ key, revision }) =>
        Promise.all(
          [a, b, a, b].map(({ post }) =>
            post({ type: 'respond', key, answer: { action: 'allow', revision } }),
          ),
        ),
      ),
    )
    await turn
    expect(receipts.map((four) => four.filter((each) => each.accepted).length)).toEqual(numbers.map(() => 1))
    expect(runs).toEqual(numbers.map((n) => `{"n":${n}}`))
  })

  it('leaves the question open when a client abstains or goes away', async () => {
    const { chat, connect, post } = await startInstance(await emptyStore(), {
      tools: [recorder('write').tool],
    })
    const [leaver, stayer] = [connect(), connect('guest')]
    await chat.submit(turnOf(['write', {}]))
    const { key, revision } = await callIn(leaver, 'pending')

    expect(await post({ type: 'respond', key, answer: { action: 'abstain', revision } })).toMatchObject({
      accepted: false,
    })
    leaver.close()

    expect(await chat.getCalls()).toMatchObject([{ status: 'pending', revision }])
    await callIn(stayer, 'pending')
    expect(await stayer.respond(key, { action: 'allow' })).toEqual({ accepted: true })
  })

  it('refuses an answer that names no revision, or one that was not shown', async () => {
    const { tool, runs } = recorder('write')
    const { chat, post } = await startInstance(await emptyStore(), { tools: [tool] })
    await chat.submit(turnOf(['write', {}]))
    const { key, revision } = await callIn(chat, 'pending')
    const answer = (fields: object) => post({ type: 'respond', key, answer: { action: 'allow', ...fields } })

    expect(await answer({})).toMatchObject({ status: 400, code: 'invalid' })
    expect(await answer({ revision: revision - 1 })).toMatchObject({ code: 'stale' })
    expect(await answer({ revision: revision + 1 })).toMatchObject({ code: 'stale' })
    expect(runs).toEqual([])
  })

  it('takes the name of who answered from authorize, not from the client', async () => {
    const events: GateEvent[] = []
    const settings = { tools: [recorder('write').tool], onEvent: (event: GateEvent) => events.push(event) }
    const { chat, post } = await startInstance(await emptyStore(), settings)
    await chat.submit(turnOf(['write', {}]))
    const { key, revision } = await callIn(chat, 'pending')
    await post(
      { type: 'respond', key, answer: { action: 'deny', revision, who: 'owner', whoId: 'owner' } },
      'guest',
    )
    expect(events).toContainEqual(
      expect.objectContaining({
        sessionId: 'chat',
        decision: { action: 'deny', by: 'person', who: 'guest', whoId: 'guest' },
      }),
    )
  })

  it('runs on another instance the very value that was shown, or the edit that was validated', async () => {
    const store = await emptyStore()
    const input = z.object({ id: z.string().default(() => crypto.randomUUID()), size: z.number().max(9) })
    const tools = [defineTool({ name: 'make', input, execute: (args) => args })]
    const a = await startInstance(store, { tools })
    await a.chat.submit(turnOf(['make', { size: 1 }], ['make', { size: 2 }]))
    await callIn(a.chat, 'pending', 1)
    await a.server.close()

    const client = (await startInstance(store, { tools })).connect()
    const [shown, other] = [await callIn(client, 'pending'), await callIn(client, 'pending', 1)]
    await client.respond(shown.key, { action: 'allow' })
    expect(await client.respond(other.key, { action: 'allow', args: { size: 10 } })).toMatchObject({
      code: 'invalid',
    })
    await client.respond(other.key, { action: 'allow', args: { id: 'x', size: 3 } })

    expect((await callIn(client, 'succeeded')).result).toEqual(shown.args)
    expect(await callIn(client, 'succeeded', 1)).toMatchObject({
      args: { size: 3 },
      result: { id: 'x', size: 3 },
    })
  })

  it('holds an allowed call on every instance until its stream has ended', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const [a, b] = [
      await startInstance(store, { tools: [tool] }),
      await startInstance(store, { tools: [tool] }),
    ]
    const client = b.connect()
    const stream = openStream()
    const turn = a.chat.ingest(stream.events)
    stream.send(...turnOf(['write', {}]))
    await client.respond((await callIn(client, 'pending')).key, { action: 'allow' })
    stream.send({ type: 'start', ref: 'next', name: 'unknown' }, { type: 'end', ref: 'next' })
    await callIn(client, 'failed', 1)
    expect([client.getCalls()[0]!.status, runs]).toEqual(['allowed', []])

    stream.end()
    await turn
    expect(runs).toEqual(['{}'])
  })

  it('stops a call that is running on another instance', async () => {
    const store = await emptyStore()
    let signal: AbortSignal | undefined
    const handler = (_: string, context: { signal: AbortSignal }) =>
      new Promise(() => (signal = context.signal))
    const settings = { tools: [{ name: 'slow', handler }], defaultMode: 'always-allow' as const }
    const a = await startInstance(store, settings)
    const running = a.chat.run({ name: 'slow' })
    await until(() => signal)

    const client = (await startInstance(store, settings)).connect('guest')
    await client.cancel((await callIn(client, 'running')).key)
    expect(await running).toMatchObject({ status: 'interrupted' })
    expect(signal!.aborted).toBe(true)
  })

  it('lets a client complete a tool with no handler, once, after a restart', async () => {
    const store = await emptyStore()
    const settings = { tools: [{ name: 'ask' }], defaultMode: 'always-allow' as const }
    const a = await startInstance(store, settings)
    await a.chat.submit(turnOf(['ask', {}]))
    await callIn(a.chat, 'running')
    await a.server.close()

    const client = (await startInstance(store, settings)).connect()
    const { key } = await callIn(client, 'running')
    expect(await client.complete(key, { colour: 'red' })).toEqual({ accepted: true })
    expect(await client.complete(key, { colour: 'blue' })).toMatchObject({ code: 'stale' })
    expect(await callIn(client, 'succeeded')).toMatchObject({ result: { colour: 'red' } })
  })

  it('decides a bare request on one instance by an answer on a second, and takes its result on a third', async () => {
    const store = await emptyStore()
    const decision = (await startInstance(store)).chat.request({ ref: 'r', name: 'deploy', args: {} })
    const client = (await startInstance(store)).connect('guest')
    await client.respond((await callIn(client, 'pending')).key, { action: 'allow' })
    expect(await decision).toEqual({ action: 'allow', by: 'person', who: 'guest', whoId: 'guest' })

    await (await startInstance(store)).chat.apply({ type: 'result', ref: 'r', result: 'deployed' })
    expect(await callIn(client, 'succeeded')).toMatchObject({ result: 'deployed' })
  })
})
