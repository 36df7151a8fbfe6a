import { expect, test, vi } from 'vitest'
import { createGate } from '../index.js'
import { deferred, gateWith, idle, start } from '../test-support/gates.js'

const allowAll = { defaultMode: 'always-allow' } as const
const circular: any = { name: 'loop' }
circular.self = circular
const twice = { n: 1 }

test.each([
  [0, 0],
  [false, false],
  ['', ''],
  [undefined, undefined],
  [2n ** 64n, '18446744073709551616'],
  [circular, { name: 'loop', self: '[Circular]' }],
  [
    [twice, twice],
    [{ n: 1 }, { n: 1 }],
  ],
  [{ cause: new TypeError('bad') }, { cause: { name: 'TypeError', message: 'bad' } }],
])('result %# is kept as JSON', async (returned, kept) => {
  const { gate } = gateWith(allowAll, { handler: () => returned })
  const call = await gate.run({ name: 't' })
  expect([call.status, call.result]).toEqual(['succeeded', kept])
  expect(JSON.parse(JSON.stringify(gate.store.getState()))).toStrictEqual(gate.store.getState())
})

test.each([
  [() => Promise.reject(new Error('disk full')), 'disk full'],
  [() => new Error('disk full'), 'disk full'],
  [() => Promise.reject('plain text'), 'plain text'],
  [() => Promise.reject(undefined), 'unknown error'],
  [() => Promise.reject(circular), '{"name":"loop","self":"[Circular]"}'],
])('failure %# reaches the model as a message', async (handler, message) => {
  const call = await gateWith(allowAll, { handler }).gate.run({ name: 't' })
  expect(call).toMatchObject({ status: 'failed', error: { code: 'tool-error', message } })
})

test('arguments that are not JSON fail without a rejection', async () => {
  expect((await gateWith(allowAll).gate.run({ name: 't', args: circular })).status).toBe('failed')
})

test.each(['null', '[1]', '1', '"x"'])(
  'the arguments %s fail for a tool that takes an object',
  async (args) => {
    const { gate } = gateWith(allowAll, { parameters: { type: 'object' } })
    expect((await gate.run({ name: 't', args })).error?.message).toBe(
      'Invalid arguments: they must be a JSON object.',
    )
  },
)

test('progress shows while a call runs, and not after', async () => {
  const { gate, handler } = gateWith(allowAll)
  const run = deferred()
  handler.mockReturnValue(run.promise)
  await start(gate)
  const { progress } = handler.mock.calls[0]![1]
  progress({ message: 'Copying', progress: 1, total: 4 })
  expect(gate.getCalls()[0]!.progress).toEqual({ message: 'Copying', progress: 1, total: 4 })
  run.resolve('ok')
  await idle()
  progress('late')
  expect(gate.getCalls()[0]!.progress).toBeUndefined()
})

test('a permission handler cannot change what is shown or run', async () => {
  const meddle = (request: any) => ((request.args.path = 'other'), { kind: 'approved' as const })
  const { gate, handler } = gateWith({ handlers: [meddle] })
  expect((await gate.run({ name: 't', args: { path: 'a' } })).args).toEqual({ path: 'a' })
  expect(handler.mock.calls[0]![0]).toBe('{"path":"a"}')
})

test('a slow handler is timed out and told, and its late approval runs nothing', async () => {
  const slow = deferred<any>()
  const permission = vi.fn((..._args: any[]) => slow.promise)
  const { gate, handler } = gateWith({ handlers: [permission], timeoutMs: 5 })
  expect((await gate.run({ name: 't' })).decision).toEqual({ action: 'deny', by: 'timeout' })
  slow.resolve({ kind: 'approved' })
  await idle()
  expect(permission.mock.calls[0]![1].signal.aborted).toBe(true)
  expect(handler).not.toHaveBeenCalled()
})

test('subscribers that throw or answer do not hide an update from the others', async () => {
  const { gate, events } = gateWith()
  const seen: number[] = []
  gate.store.subscribe(({ calls, changed: [key] }) => {
    if (calls[key!]?.status === 'pending') void gate.respond(key!, { action: 'deny' })
    throw new Error('bad subscriber')
  })
  gate.store.subscribe((state, previous) => seen.push(state.version - previous.version))
  expect((await gate.run({ name: 't' })).status).toBe('denied')
  expect(seen).toEqual([1, 1, 1, 1])
  expect(events.filter((event) => event.type === 'end')).toHaveLength(1)
})

test.each<[any, RegExp]>([
  [
    {
      tools: [
        { name: 's', providerName: 'docs' },
        { name: 's', providerName: 'web' },
      ],
    },
    /Two tools.*"s".*"docs" and "web"/,
  ],
  [{ modes: { t: 'deny' } }, /always-allow, confirm or disabled.*"deny"/],
  [{ rules: [{ action: 'deny', tool: 't', match: { path: 'src' } }] }, /Expected a rule/],
  [{ managed: { deny: 'shell' } }, /lists of tool ids/],
  [{ limits: { size: 1 } }, /Unknown limit "size"/],
  [{ managed: ['t'] }, /lists of tool ids/],
  [{ managed: { deny: [{ name: 't' }] } }, /lists of tool ids/],
  [{ handlers: () => ({ kind: 'rejected' }) }, /list of functions/],
  [{ matchers: {} }, /list of matchers/],
  [{ timeoutMs: NaN }, /timeoutMs/],
])('the options %j are refused with the cause', (options, message) => {
  expect(() => createGate(options)).toThrow(message)
})
