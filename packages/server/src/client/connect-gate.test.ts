import type { Call } from '@callgate/core'
import fc from 'fast-check'
import { expect, it, onTestFinished, vi } from 'vitest'
import { HEARTBEAT_MS } from '../protocol.js'
import {
  callIn,
  CHAT_URL,
  openStream,
  recorder,
  startInstance,
  turnOf,
  until,
  type TestInstance,
} from '../test-support/harness.js'
import { describeStores } from '../test-support/stores.js'
import { connectGate, type ConnectOptions } from './index.js'

/** A network between a client and an instance, which a test can cut, redirect and overhear. */
function network(instance: TestInstance) {
  const cuts = new Set<() => void>()
  const line = {
    instance,
    isUp: true,
    heard: '',
    cut: () => cuts.forEach((cut) => cut()),
    fetch: (async (url, init) => {
      if (!line.isUp) throw new TypeError('Failed to fetch')
      const response = await line.instance.server.handler(new Request(url, init))
      if (init.method === 'POST') return response
      const tap = new TransformStream<Uint8Array, Uint8Array>({
        start: (controller) => void cuts.add(() => controller.error(new TypeError('network error'))),
        transform(bytes, controller) {
          line.heard += new TextDecoder().decode(bytes)
          controller.enqueue(bytes)
        },
      })
      return new Response(response.body!.pipeThrough(tap), response)
    }) as NonNullable<ConnectOptions['fetch']>,
  }
  return line
}

const comparable = (calls: Call[]): unknown =>
  JSON.parse(JSON.stringify(calls.map((call) => ({ ...call, argsVersion: 0 }))))

describeStores('the client', (emptyStore) => {
  const tools = [recorder('write', { suggestRules: () => [] }).tool]

  it('gets streaming arguments as deltas, and resumes on another instance with none missed or repeated', async () => {
    const store = await emptyStore()
    const [a, b] = [await startInstance(store, { tools }), await startInstance(store, { tools })]
    const line = network(a)
    const client = a.connect('owner', { fetch: line.fetch })
    const stream = openStream()
    const shows = (text: string) => until(() => (client.getCalls()[0]?.args as any)?.text === text)
    const delta = (text: string) => stream.send({ type: 'delta', ref: '0', text })
    const submitting = a.chat.submit(stream.events)

    stream.send({ type: 'start', ref: '0', name: 'write' })
    delta('{"text":"FIRST\ud83d')
    await shows('FIRST\ud83d')
    line.isUp = false
    line.cut()
    await until(() => client.store.getState().connection === 'offline')
    delta('\ude00SECOND')
    Object.assign(line, { instance: b, isUp: true })
    await shows('FIRST😀SECOND')
    delta('THIRD')
    await shows('FIRST😀SECONDTHIRD')

    expect(client.getCalls()).toMatchObject([
      { status: 'streaming', argsText: '{"text":"FIRST😀SECONDTHIRD' },
    ])
    expect(line.heard.match(/FIRST|SECOND|THIRD/g)).toEqual(['FIRST', 'SECOND', 'THIRD'])
    expect(client.store.getState().connection).toBe('online')

    delta('"}')
    stream.send({ type: 'end', ref: '0' })
    stream.end()
    await submitting
    await client.respond((await callIn(client, 'pending')).key, { action: 'allow' })
    await callIn(client, 'succeeded')
    // Once more as the text that was fixed, and not again for each status.
    expect(line.heard.match(/THIRD/g)).toHaveLength(2)
  })

  it(`ends with the server's calls after any mix of changes and drops, and reports each change`, async () => {
    const store = await emptyStore()
    // No instance dies here, so none may be taken for dead because the machine is busy.
    const start = () => startInstance(store, { tools }, { leaseMs: 600_000 })
    const instances = [await start(), await start()]
    const line = network(instances[0]!)
    const client = instances[0]!.connect('owner', { fetch: line.fetch })
    const table = client.store.getState().calls
    const followed = new Map<string, Call>()
    let keepsContract = true
    client.store.subscribe(({ calls, changed, version }, previous) => {
      keepsContract &&= calls === table && version === previous.version + 1
      for (const key of changed) void (calls[key] ? followed.set(key, calls[key]) : followed.delete(key))
    })

    const step = fc.tuple(fc.constantFrom('ask', 'ask', 'allow', 'deny', 'remove', 'drop'), fc.nat(99))
    for (const [index, [action, n]] of fc.sample(step, { seed: 8, numRuns: 80 }).entries()) {
      const instance = instances[n % 2]!
      const calls = await instance.chat.getCalls()
      const call = calls[n % calls.length]
      if (action === 'ask')
        await instance.chat.submit(turnOf(['write', { index }], ['write', {}]), { group: `g${index}` })
      else if (action === 'drop') Object.assign(line, { instance }).cut()
      else if (action === 'remove' && call) await instance.chat.remove({ group: call.group! })
      else if (call) await instance.chat.respond(call.key, { action: action as 'allow' })
    }
    await instances[0]!.chat.cancel()
    const stored = await instances[1]!.chat.settled()

    expect(stored.length).toBeGreaterThan(10)
    await expect.poll(() => comparable(client.getCalls()), { timeout: 30_000 }).toEqual(comparable(stored))
    expect([[...followed.values()], keepsContract]).toEqual([client.getCalls(), true])
  }, 240_000)

  it('misses no call whose arrival also changes the list of tools', async () => {
    const store = await emptyStore()
    const [a, b] = [await startInstance(store), await startInstance(store)]
    const client = b.connect()
    await until(() => client.store.getState().connection === 'online')
    b.link.down = true
    void a.chat.request({ name: 'deploy' })
    await callIn(a.chat, 'pending')
    b.link.down = false
    await until(() => client.store.getState().tools.length)
    expect(client.getCalls()).toMatchObject([{ name: 'deploy', status: 'pending' }])
  })

  it('shows labels and progress as they come, on any instance', async () => {
    const store = await emptyStore()
    const tool = {
      name: 'slow',
      getArgumentsShortLabel: (text: string) => ({ label: `${text.length} characters`, hasMore: false }),
      handler: (_: string, { progress }: any) =>
        new Promise(() => progress({ message: 'Half way', progress: 1, total: 2 })),
    }
    const a = await startInstance(store, { tools: [tool], defaultMode: 'always-allow' })
    const stream = openStream()
    void a.chat.submit(stream.events)
    stream.send({ type: 'start', ref: '0', name: 'slow' }, { type: 'delta', ref: '0', text: '{"a":' })
    const client = (await startInstance(store, { tools: [tool] })).connect()
    expect(await until(() => client.getCalls()[0]?.label)).toMatchObject({ label: '5 characters' })
    stream.send({ type: 'end', ref: '0', text: '{"a":1}' })
    stream.end()
    expect(await until(() => client.getCalls()[0]?.progress)).toEqual({
      message: 'Half way',
      progress: 1,
      total: 2,
    })
  })

  it('says that an answer or a stop did not arrive, and sends it again on retry', async () => {
    const instance = await startInstance(await emptyStore(), { tools })
    const line = network(instance)
    const client = instance.connect('owner', { fetch: line.fetch })
    await instance.chat.submit(turnOf(['write', {}], ['write', {}]))
    const [first, second] = [await callIn(client, 'pending'), await callIn(client, 'pending', 1)]
    line.isUp = false

    await client.cancel()
    const answering = client.respond(first.key, { action: 'deny', reason: 'Not now' })
    expect(client.getCalls()[0]!.delivery).toEqual({ status: 'sending' })
    expect(await answering).toMatchObject({ accepted: false, code: 'unavailable' })
    expect(client.getCalls().map((call) => call.delivery?.status)).toEqual(['failed', 'failed'])

    line.isUp = true
    await Promise.all([client.retry(first.key), client.retry(second.key)])
    expect((await callIn(client, 'denied')).decision).toMatchObject({ reason: 'Not now' })
    expect(await callIn(client, 'cancelled', 1)).not.toHaveProperty('delivery')
  })

  it('queues nothing for a reader that has stopped reading', async () => {
    const { server, chat } = await startInstance(await emptyStore(), { tools, defaultMode: 'always-allow' })
    const response = await server.handler(new Request(CHAT_URL, { headers: { 'x-person': 'owner' } }))
    const reader = response.body!.getReader()
    await reader.read()
    for (let n = 0; n < 5; n++) await chat.run({ name: 'write' })
    const next = new TextDecoder().decode((await reader.read()).value)
    expect(next.match(/"status":"\w+"/g)).toEqual(Array(5).fill('"status":"succeeded"'))
    await reader.cancel()
  })

  it('stays online and tells the other subscribers when one throws', async () => {
    const { chat, connect } = await startInstance(await emptyStore(), { tools })
    const errors = new Set<string>()
    const client = connect('owner', { onError: ({ message }) => errors.add(message) })
    const heard = new Set<string>()
    client.store.subscribe(() => {
      throw new Error('A faulty subscriber.')
    })
    client.store.subscribe(({ calls, changed, connection }) => {
      for (const word of [connection!, ...changed.map((key) => calls[key]!.status)]) heard.add(word)
    })
    await chat.submit(turnOf(['write', {}]))
    await until(() => heard.has('pending'))
    expect([heard.has('offline'), [...errors]]).toEqual([false, ['A faulty subscriber.']])
  })

  it('is offline, and says why, when it is refused', async () => {
    const errors: Error[] = []
    const client = (await startInstance(await emptyStore())).connect('stranger', {
      onError: (error) => errors.push(error),
    })
    expect(client.store.getState().connection).toBe('connecting')
    expect((await until(() => errors[0])).message).toMatch(/no access/)
    expect(client.store.getState().connection).toBe('offline')
  })
})

it('gives up on a stream that has gone silent, and refuses a protocol that it does not know', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const errors: string[] = []
  const bodies = [new ReadableStream(), 'data: {"version":2}\n\n']
  const fetch = async () => new Response(bodies.shift(), { headers: { 'content-type': 'text/event-stream' } })
  const client = connectGate({ url: CHAT_URL, fetch, onError: ({ message }) => errors.push(message) })
  await vi.advanceTimersByTimeAsync(HEARTBEAT_MS * 3)
  client.close()
  expect(errors.slice(0, 2)).toEqual([
    expect.stringMatching(/silent/),
    expect.stringMatching(/another version/),
  ])
})
