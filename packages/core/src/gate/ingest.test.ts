import { describe, expect, test, vi } from 'vitest'
import { createGate } from '../index.js'
import { callEvents, deferred, gateWith, handFed, idle, statuses } from '../test-support/gates.js'

const allowAll = { defaultMode: 'always-allow' } as const

describe('order', () => {
  test('a call is asked as its arguments end, and runs only when the stream has', async () => {
    const { gate, handler } = gateWith()
    const stream = handFed()
    const turn = gate.ingest(stream.source, { group: 'm1' })
    await stream.send(...callEvents('a'))
    await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
    await idle()
    expect(statuses(gate)).toEqual(['allowed'])
    expect(handler).not.toHaveBeenCalled()
    await stream.close()
    expect(await turn).toMatchObject([{ status: 'succeeded', group: 'm1' }])
  })

  test('calls run in order, and parallel neighbours together', async () => {
    const runs: ReturnType<typeof deferred>[] = []
    const handler = () => runs[runs.push(deferred()) - 1]!.promise
    const gate = createGate({
      ...allowAll,
      tools: [
        { name: 'read', parallel: true, handler },
        { name: 'write', handler },
      ],
    })
    void gate.ingest(
      ['read', 'read', 'write', 'read'].flatMap((name, index) => callEvents(`${index}`, '{}', name)),
    )
    const started = []
    for (let index = 0; index < 4; index++) {
      await idle()
      started.push(runs.length)
      runs[index]!.resolve(index)
    }
    expect(started).toEqual([2, 2, 3, 4])
  })

  test('an allowed call waits for the question before it, and is checked again before it runs', async () => {
    const { gate, handler } = gateWith()
    const turn = gate.ingest([...callEvents('a'), ...callEvents('b')])
    await idle()
    await gate.respond(gate.getCalls()[1]!.key, { action: 'allow' })
    await gate.setMode('t', 'disabled')
    expect((await turn).map((call) => call.status)).toEqual(['denied', 'denied'])
    expect(handler).not.toHaveBeenCalled()
  })

  test('an allowed call asks when its check can no longer be made', async () => {
    const checkAutoAction = vi.fn((): any => ({ action: 'allow' }))
    const { gate } = gateWith({}, { checkAutoAction })
    const stream = handFed()
    void gate.ingest(stream.source)
    await stream.send(...callEvents('a'))
    checkAutoAction.mockImplementation(() => 'nonsense')
    await stream.close()
    expect(gate.getCalls()).toMatchObject([{ status: 'pending', needsHuman: true }])
  })
})

describe('arguments', () => {
  test('partial arguments grow in place, with one notice for many deltas', async () => {
    const frames: (() => void)[] = []
    vi.stubGlobal('requestAnimationFrame', (frame: () => void) => frames.push(frame))
    const { gate } = gateWith(
      {},
      { getArgumentsShortLabel: (text) => ({ label: JSON.parse(text).rows, hasMore: false }) },
    )
    const stream = handFed()
    void gate.ingest(stream.source)
    await stream.send({ type: 'start', ref: 'a', name: 't' })
    const seen: any[] = []
    gate.store.subscribe((state) => seen.push(state.calls[state.changed[0]!]))
    for (const texts of [
      ['{"rows"', ':["a', '"'],
      [',"b', 'c'],
    ]) {
      await stream.send(...texts.map((text) => ({ type: 'delta' as const, ref: 'a', text })))
      frames.pop()!()
    }
    vi.unstubAllGlobals()
    expect(seen.map((call) => call.argsVersion)).toEqual([1, 2])
    expect(seen[0].args).toBe(seen[1].args)
    expect(seen[1].args).toEqual({ rows: ['a', 'bc'] })
  })

  test('long arguments grow in a page without making it render a frame', async () => {
    const requestFrame = vi.fn()
    vi.stubGlobal('document', {}).stubGlobal('requestAnimationFrame', requestFrame)
    const { gate } = gateWith()
    const stream = handFed()
    void gate.ingest(stream.source)
    const text = 'a'.repeat(20_000)
    await stream.send(
      { type: 'start', ref: 'a', name: 't' },
      { type: 'delta', ref: 'a', text: `{"text":"${text}` },
    )
    vi.unstubAllGlobals()
    await expect.poll(() => gate.getCalls()[0]!.args).toEqual({ text })
    expect(requestFrame).not.toHaveBeenCalled()
  })

  test('a tab that gets no frames still decides and runs', async () => {
    vi.stubGlobal('requestAnimationFrame', () => 1)
    const calls = await gateWith(allowAll).gate.ingest(callEvents('a', '{"n":1}'))
    vi.unstubAllGlobals()
    expect(calls).toMatchObject([{ status: 'succeeded', args: { n: 1 } }])
  })

  test.each(['', '{"path":"a', '{}'])('the arguments %j never run without their end', async (text) => {
    const calls = await gateWith(allowAll).gate.ingest(callEvents('a', text).slice(0, 2))
    expect(calls).toMatchObject([{ status: 'failed', error: { code: 'incomplete-arguments' } }])
  })

  test.each([
    ['', '{}'],
    [' \r\n', '{}'],
    ['\uFEFF{"a":1}\r\n', '{"a":1}\r\n'],
    ['{"__proto__":{"a":1}}', '{"__proto__":{"a":1}}'],
  ])('the arguments %j run as %j', async (text, ran) => {
    const { gate, handler } = gateWith(allowAll)
    const [call] = await gate.ingest([...callEvents('a', text), { type: 'delta', ref: 'a', text: 'late' }])
    expect(handler.mock.calls[0]![0]).toBe(ran)
    expect(call!.args).toEqual(JSON.parse(ran))
  })

  test('one key twice with different values fails, and says so', async () => {
    const [call] = await gateWith(allowAll).gate.ingest(callEvents('a', '{"path":"a","path":"b"}'))
    expect(call).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('"path"') } })
  })

  test('a name that comes in pieces is one call, and a ref that is used again is another', async () => {
    const { gate } = gateWith(allowAll, { name: 'read_file' })
    const events = callEvents('0', '{}', 'read_file')
    const calls = await gate.ingest([{ type: 'start', ref: '0', name: 'read' }, ...events, ...events])
    expect(calls.map((call) => call.status)).toEqual(['succeeded', 'succeeded'])
  })
})

describe('limits', () => {
  test.each([
    [{ argumentSize: 8 }, '{"a":"123456'],
    [{ depth: 3 }, '[[[[['],
  ])(
    'past %j a call fails while the stream is open, and the rest of the turn goes on',
    async (limits, text) => {
      const { gate } = gateWith({ ...allowAll, limits })
      const stream = handFed()
      const discard = vi.fn()
      const turn = gate.ingest({ ...stream.source, discard })
      await stream.send(...callEvents('a', text).slice(0, 2))
      expect(gate.getCalls()).toMatchObject([{ status: 'failed', error: { code: 'limit' } }])
      await stream.send({ type: 'delta', ref: 'a', text: 'more' }, ...callEvents('b'))
      await stream.close()
      const [first, second] = await turn
      expect(first!.argsText).not.toContain('more')
      expect(second!.status).toBe('succeeded')
      expect(discard.mock.calls).toEqual([['a']])
    },
  )

  test('calls past the limit for a turn fail, each with its own end', async () => {
    const { gate } = gateWith({ ...allowAll, limits: { callsPerTurn: 1 } })
    const calls = await gate.ingest(['a', 'b', 'c'].flatMap((ref) => callEvents(ref)))
    expect(calls.map((call) => call.error?.code)).toEqual([undefined, 'limit', 'limit'])
  })
})

describe('Stop', () => {
  test.each(['signal', 'cancel', 'dispose'])('%s ends a turn whose stream hangs', async (how) => {
    const { gate } = gateWith()
    const stream = handFed()
    const controller = new AbortController()
    const turn = gate.ingest(stream.source, { signal: controller.signal })
    await stream.send(...callEvents('a'), ...callEvents('b', '{"pa').slice(0, 2))
    void (how === 'signal' ? controller.abort() : how === 'cancel' ? gate.cancel() : gate.dispose())
    expect(await turn).toMatchObject([{ status: 'cancelled' }, { status: 'cancelled', argsText: '{"pa' }])
    expect(stream.released).toHaveBeenCalledOnce()
  })

  test('a running call is interrupted even if it ignores its signal, and its late return is ignored', async () => {
    const { gate, handler } = gateWith(allowAll)
    const run = deferred()
    handler.mockReturnValue(run.promise)
    const controller = new AbortController()
    const turn = gate.ingest([...callEvents('a'), ...callEvents('b')], { signal: controller.signal })
    await idle()
    controller.abort()
    const calls = await turn
    run.resolve('late')
    await idle()
    expect(statuses(gate)).toEqual(['interrupted', 'cancelled'])
    expect(calls[0]!.error!.message).toContain('may have taken effect')
    expect(handler.mock.calls.map(([, ctx]) => ctx.signal.aborted)).toEqual([true])
  })

  test('a stream that throws cancels its calls, and rejects with them and the cause', async () => {
    const { gate, handler } = gateWith(allowAll)
    const stream = handFed()
    const turn = gate.ingest(stream.source)
    await stream.send(...callEvents('a'))
    const cause = new Error('connection reset')
    stream.fail(cause)
    await expect(turn).rejects.toMatchObject({
      cause,
      message: 'connection reset',
      calls: [{ status: 'cancelled' }],
    })
    expect(handler).not.toHaveBeenCalled()
  })

  test('removing a group cancels and forgets its calls, and no others', async () => {
    const { gate } = gateWith()
    const stream = handFed()
    const turn = gate.ingest(stream.source, { group: 'old' })
    void gate.ingest(callEvents('b'), { group: 'kept' })
    await stream.send(...callEvents('a'))
    await gate.remove({ group: 'old' })
    expect(await turn).toMatchObject([{ status: 'cancelled' }])
    expect(gate.getCalls()).toMatchObject([{ group: 'kept', status: 'pending' }])
  })
})
