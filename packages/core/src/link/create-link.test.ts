import { describe, expect, test, vi } from 'vitest'
import { createGate, type Gate, type GateOptions } from '../index.js'
import { createLink, type Batch, type LinkGate, type LinkOptions } from './index.js'

const later = () => new Promise((resolve) => setTimeout(resolve))
const write = (path: string, id = path) => ({ id, name: 'write', args: { path } })

/** A gate as a server's conversation offers it. The first event is the slowest. */
function farAway(gate: Gate, isLost: (event: { type: string }) => boolean = () => false): LinkGate {
  let delay = 8
  return {
    async apply(event) {
      await new Promise((resolve) => setTimeout(resolve, delay--))
      if (isLost(event)) throw new Error('The database is away.')
      return gate.apply(event)
    },
    cancel: (key) => later().then(() => gate.cancel(key)),
    getCalls: () => later().then(() => gate.getCalls()),
  }
}

describe.each([
  ['in this process', (gate: Gate): LinkGate => gate],
  ['far away', farAway],
])('with a gate %s', (_where, reach) => {
  function setUp(gateOptions: GateOptions = {}, options: Partial<LinkOptions> = {}) {
    const gate = createGate({ onEvent() {}, ...gateOptions })
    const onError = vi.fn()
    const link = createLink(reach(gate), { name: 'test', onError, ...options })
    const shows = (...statuses: string[]) =>
      vi.waitFor(
        () => (expect(gate.getCalls().map(({ status }) => status)).toEqual(statuses), gate.getCalls()),
        { timeout: 20_000, interval: 2 },
      )
    return { gate, link, onError, shows }
  }

  test('a backend that waits gets the edit, and its result ends the card', async () => {
    const { gate, link, shows } = setUp()
    const streamed = link.start({ id: 'a', name: 'write' })
    for (const text of ['{"pa', 'th":', '"a"}']) streamed.append(text)
    const answer = link.ask(write('a'), { editable: true })
    await gate.respond((await shows('pending'))[0]!.key, { action: 'allow', args: { path: 'b' } })
    expect(await answer).toMatchObject({ action: 'allow', editedArgs: { path: 'b' }, linked: streamed })
    await shows('running')
    streamed.finish({ result: 'ok' })
    await shows('succeeded')
  })

  test('a denial that comes back as a result stays a denial, unless the backend says that the call ran', async () => {
    const { link, shows } = setUp({ defaultMode: 'disabled' })
    const answers = await Promise.all([link.ask(write('a')), link.ask(write('b'))])
    expect(answers).toMatchObject(
      Array(2).fill({ action: 'deny', message: expect.stringContaining('disabled') }),
    )
    link.get('a')!.finish({ result: 'Rejected' })
    link.get('b')!.finish({ status: 'succeeded', result: 'Ran' })
    await shows('denied', 'succeeded')
  })

  test('a question is about the arguments that it gives, not those that streamed', async () => {
    const rules = [{ action: 'allow' as const, tool: 'write', match: { path: { equals: 'safe' } } }]
    const { gate, link } = setUp({ rules })
    link.see(write('safe', 'a'))
    void link.ask(write('secret', 'a'))
    await vi.waitFor(() =>
      expect(gate.getCalls().at(-1)).toMatchObject({ status: 'pending', args: { path: 'secret' } }),
    )
    expect(gate.getCalls().filter(({ error }) => !error)).toHaveLength(1)
  })

  test('two calls with one id are each asked about by their arguments, but never by the id alone', async () => {
    const { link, onError } = setUp({ defaultMode: 'always-allow' })
    const [first] = [link.see(write('a', 'same')), link.see(write('b', 'same'))]
    expect(await link.ask('same')).toMatchObject({ action: 'deny' })
    expect(onError).toHaveBeenCalledTimes(1)
    expect(await link.ask(write('a', 'same'))).toMatchObject({ action: 'allow', linked: first })
  })

  test('a question that the backend takes back closes, and one that comes after Stop is cancelled', async () => {
    const { link, shows } = setUp({ modes: { read: 'always-allow' } })
    const waiting = new AbortController()
    const answer = link.ask(write('a'), { signal: waiting.signal })
    await shows('pending')
    waiting.abort()
    expect(await answer).toMatchObject({ action: 'cancel' })
    await link.stop()
    expect(await link.ask({ id: 'b', name: 'read', args: {} })).toMatchObject({ action: 'cancel' })
    link.begin()
    expect(await link.ask({ id: 'c', name: 'read', args: {} })).toMatchObject({ action: 'allow' })
    await shows('cancelled', 'cancelled', 'running')
  })

  test('Stop in the gate is heard before the question is answered, and holds for a call that is asked about later', async () => {
    const heard: string[] = []
    const { gate, link, shows } = setUp(
      { modes: { read: 'always-allow' } },
      { onCancel: ({ id }) => heard.push(id) },
    )
    link.see({ id: 'b', name: 'read', args: {} })
    const answer = link.ask(write('a')).then(({ action }) => heard.push(action))
    await shows('running', 'pending')
    await gate.cancel()
    await answer
    expect(heard).toEqual(['a', 'b', 'cancel'])
    expect(await link.ask('b')).toMatchObject({ action: 'cancel' })
  })

  test.each<[string, (link: ReturnType<typeof createLink>) => Promise<unknown>]>([
    ['is about no known call', (link) => link.ask('nothing')],
    ['names no tool', (link) => link.ask({ id: 'a', args: {} } as never)],
    ['follows a bad delta', (link) => (link.start(write('a')).append(7 as never), link.ask('a'))],
    ['follows a reported event', (link) => (link.report('Bad event', link.see(write('a'))), link.ask('a'))],
    ['has arguments that are not JSON', (link) => link.ask({ ...write('a'), args: '{"path":' })],
  ])('a question that %s is denied in any mode, and leaves no card open', async (_what, ask) => {
    const { link, shows } = setUp({ defaultMode: 'always-allow' })
    expect(await ask(link)).toMatchObject({ action: 'deny' })
    await shows('failed')
  })

  test('sweep ends what a run left hanging, and keeps its questions', async () => {
    const { link, shows } = setUp()
    link.start({ id: 'a', name: 'write' })
    link.see(write('b'))
    void link.ask(write('c'))
    link.sweep()
    await shows('cancelled', 'interrupted', 'pending')
  })

  test('an allow that is taken back while it waits is not sent', async () => {
    const [send, onStop] = [vi.fn(), vi.fn()]
    const { gate, link, shows } = setUp({}, { send, onStop })
    void [link.ask(write('a')), link.ask(write('b'))]
    const [a, b] = await shows('pending', 'pending')
    await gate.respond(a!.key, { action: 'allow' })
    await gate.cancel(a!.key)
    await gate.respond(b!.key, { action: 'allow' })
    await vi.waitFor(() => expect(send.mock.calls.length + onStop.mock.calls.length).toBe(1))
    // A gate that is far away is read last, so its cancellation may count as Stop.
    expect((send.mock.calls[0]?.[0].answers ?? onStop.mock.calls[0]![0])[0]).toMatchObject({
      action: 'cancel',
    })
  })

  test('one Retry sends every failed answer, and a second sends none again', async () => {
    const send = vi.fn().mockRejectedValueOnce(new Error('Offline'))
    const { gate, link, shows } = setUp({ defaultMode: 'always-allow' }, { send })
    void [link.ask(write('a')), link.ask(write('b'))]
    await vi.waitFor(() =>
      expect(gate.getCalls()[1]?.delivery).toEqual({ status: 'failed', message: 'Offline' }),
    )
    for (const { key } of gate.getCalls()) await gate.retry(key)
    await shows('running', 'running')
    expect(send.mock.calls.map(([batch]) => batch.answers.length)).toEqual([2, 2])
  })

  test('Retry sends an allow as an allow, though the failed request had reported progress', async () => {
    const send = vi.fn().mockImplementationOnce(async ({ answers }: Batch) => {
      answers[0]!.linked.apply({ type: 'progress', progress: {} })
      await shows('running')
      throw new Error('Offline')
    })
    const { gate, link, shows } = setUp({ defaultMode: 'always-allow' }, { send })
    void link.ask(write('a'))
    await expect.poll(() => gate.getCalls()[0]?.delivery?.status).toBe('failed')
    await gate.retry(gate.getCalls()[0]!.key)
    await expect.poll(() => send.mock.calls[1]?.[0].answers).toMatchObject([{ action: 'allow' }])
  })

  test('Retry does not send an allow for arguments that the backend has since corrected', async () => {
    const send = vi.fn().mockRejectedValueOnce(new Error('Offline'))
    const { gate, link, shows } = setUp({}, { send })
    const { linked } = link.ask(write('a'))
    const { key } = (await shows('pending'))[0]!
    await gate.respond(key, { action: 'allow' })
    await expect.poll(() => gate.getCalls()[0]!.delivery?.status).toBe('failed')
    linked.end({ path: 'other' })
    expect(await shows('pending')).toMatchObject([{ args: { path: 'other' } }])
    await gate.retry(key)
    await gate.respond(key, { action: 'deny' })
    await expect.poll(() => send.mock.calls[1]?.[0].answers).toMatchObject([{ action: 'deny' }])
  })

  test('an edit reaches the backend with its sensitive value unmasked', async () => {
    const send = vi.fn()
    const { gate, link, shows } = setUp({}, { send })
    const args = { path: 'a', token: 'a long secret' }
    void link.ask(
      { id: 'a', name: 'write', args, fields: { token: { sensitive: true } } },
      { editable: true },
    )
    await gate.respond((await shows('pending'))[0]!.key, { action: 'allow', args: { ...args, path: 'b' } })
    await expect.poll(() => send.mock.calls[0]?.[0].answers[0].editedArgs).toEqual({ ...args, path: 'b' })
  })

  test('a backend that asks for ever is paused until Retry', async () => {
    let runs = 0
    const send = (batch: Batch): void => {
      batch.answers[0]!.linked.finish({ result: ++runs })
      if (runs < 4) void link.ask(write('a'))
    }
    const { gate, link, shows } = setUp({ defaultMode: 'always-allow' }, { send, maxAutomaticRuns: 2 })
    void link.ask(write('a'))
    await vi.waitFor(() => expect(gate.getCalls()[2]?.delivery?.status).toBe('failed'), 20_000)
    expect(runs).toBe(2)
    await gate.retry(gate.getCalls()[2]!.key)
    await shows(...Array(4).fill('succeeded'))
  })

  test('a new link asks again about a call whose answer an earlier one delivered', async () => {
    const { gate, link, shows } = setUp({ defaultMode: 'always-allow' })
    await link.ask(write('a'))
    await shows('running')
    link.dispose()
    const next = createLink(reach(gate), { name: 'test' })
    await next.ready
    void next.ask(write('a'), { restored: true })
    await shows('running', 'pending')
  })
})

test.each(['start', 'end', 'approval-request'])('a call whose %s event is lost is denied', async (lost) => {
  const gate = createGate({ onEvent() {}, defaultMode: 'always-allow' })
  const onError = vi.fn()
  const link = createLink(
    farAway(gate, ({ type }) => type === lost),
    { name: 'test', onError },
  )
  expect(await link.ask(write('a'))).toMatchObject({ action: 'deny' })
  await link.flush()
  expect(onError.mock.calls[0]![0].message).toContain('The database is away.')
  expect(gate.getCalls().filter(({ error }) => !error)).toEqual([])
})

test('an allow that waits is asked about again when its grant is taken back', async () => {
  const gate = createGate({ onEvent() {} })
  const send = vi.fn()
  const link = createLink(gate, { name: 'test', send })
  const statuses = () => gate.getCalls().map(({ status }) => status)
  await gate.setMode('write', 'always-allow')
  void [link.ask(write('a')), link.ask({ ...write('b'), name: 'erase' })]
  await expect.poll(statuses).toEqual(['allowed', 'pending'])
  await gate.setMode('write', null)
  await gate.respond(gate.getCalls()[1]!.key, { action: 'allow' })
  await expect.poll(statuses).toEqual(['pending', 'allowed'])
  expect(send).not.toHaveBeenCalled()
  await gate.respond(gate.getCalls()[0]!.key, { action: 'deny' })
  await expect
    .poll(() => send.mock.calls[0]?.[0].answers)
    .toMatchObject([{ action: 'deny' }, { action: 'allow' }])
})

test('a request that the adapter starts carries no allow whose grant was taken back', async () => {
  const gate = createGate({ onEvent() {} })
  const link = createLink(gate, { name: 'test', send() {}, isBusy: () => true })
  await gate.setMode('write', 'always-allow')
  void link.ask(write('a'))
  await expect.poll(() => gate.getCalls()[0]!.status).toBe('allowed')
  await gate.setMode('write', null)
  await expect.poll(() => gate.getCalls()[0]!.status).toBe('pending')
  expect(link.carry().answers).toEqual([])
})

test.each(['in this process', 'far away'])(
  'Retry after the cap sends no allow whose grant was taken back, with a gate %s',
  async (where) => {
    const gate = createGate({ onEvent() {}, modes: { read: 'always-allow' } })
    const reached = where === 'far away' ? { ...farAway(gate), explain: gate.explain } : gate
    const send = vi.fn()
    const link = createLink(reached, { name: 'test', send, maxAutomaticRuns: 0 })
    await gate.setMode('write', 'always-allow')
    void [link.ask({ ...write('a'), name: 'read' }), link.ask(write('b'))]
    await expect.poll(() => gate.getCalls()[1]?.delivery?.status).toBe('failed')
    await gate.setMode('write', null)
    void gate.retry(gate.getCalls()[0]!.key)
    await expect.poll(() => gate.getCalls()[1]!.status).toBe('pending')
    expect(send).not.toHaveBeenCalled()
    await gate.respond(gate.getCalls()[1]!.key, { action: 'deny' })
    await expect
      .poll(() => send.mock.calls[0]?.[0].answers)
      .toMatchObject([{ action: 'allow' }, { action: 'deny' }])
  },
)

test('an allow that waits is void once the backend corrects the arguments', async () => {
  const gate = createGate({ onEvent() {} })
  const send = vi.fn()
  const link = createLink(gate, { name: 'test', send })
  const statuses = () => gate.getCalls().map(({ status }) => status)
  void [link.ask(write('a')), link.ask(write('b'))]
  await expect.poll(statuses).toEqual(['pending', 'pending'])
  await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
  link.get('a')!.end({ path: 'other' })
  await gate.respond(gate.getCalls()[1]!.key, { action: 'allow' })
  await expect.poll(statuses).toEqual(['pending', 'allowed'])
  await later()
  expect(send).not.toHaveBeenCalled()
  await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
  await expect.poll(() => send.mock.calls[0]?.[0].answers[0].call.args).toEqual({ path: 'other' })
})

test('the question of a call that the gate has removed is cancelled', async () => {
  const gate = createGate({ onEvent() {} })
  const answer = createLink(gate, { name: 'test' }).ask({ ...write('a'), group: 'message' })
  await gate.remove({ group: 'message' })
  expect(await answer).toMatchObject({ action: 'cancel' })
})
