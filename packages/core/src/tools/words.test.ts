import { afterEach, describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { createGate, defineTool, type GateOptions, type Tool } from '../index.js'
import {
  callEvents,
  deferred,
  gateWith,
  idle,
  memoryStorage,
  start,
  statuses,
} from '../test-support/gates.js'

const euros = (cents: number) => `€${(cents / 100).toFixed(2)}`

function refunds(options: GateOptions = {}) {
  const execute = vi.fn()
  const refund = defineTool({
    name: 't',
    title: 'Refund an order',
    input: z.object({
      order: z.string().meta({ title: 'Order' }),
      cents: z.number().int(),
      lines: z.array(z.object({ sku: z.string() })).optional(),
    }),
    policy: ({ cents }) =>
      cents < 5000 ? 'allow' : cents < 100_000 ? { action: 'ask', reason: 'Over €50.' } : 'deny',
    describe: ({ order, cents }) => `Refund ${euros(cents)} to order ${order}`,
    fields: { cents: { label: 'Amount', format: euros }, order: { editable: false } },
    preview: ({ cents }) => ({ text: `${euros(cents)} leaves the account.` }),
    execute,
  })
  return { gate: createGate({ tools: [refund], ...options }), execute }
}
const LARGE = { order: '1182', cents: 9900 }

afterEach(() => vi.useRealTimers())

test("a question carries its tool's words, as JSON", async () => {
  const call = await start(refunds().gate, LARGE)
  expect(call).toMatchObject({
    title: 'Refund an order',
    summary: 'Refund €99.00 to order 1182',
    fields: { order: { label: 'Order', editable: false }, cents: { label: 'Amount', text: '€99.00' } },
    preview: { text: '€99.00 leaves the account.' },
    askReason: 'Over €50.',
    schema: { required: ['order', 'cents'] },
  })
  expect(JSON.parse(JSON.stringify(call))).toStrictEqual(call)
})

describe('the ask action', () => {
  test('beats every mode, rule and automatic handler, and takes no standing allow', async () => {
    const { gate } = refunds({
      defaultMode: 'always-allow',
      rules: [{ action: 'allow', tool: 't' }],
      handlers: [() => ({ kind: 'approved' })],
    })
    await gate.setMode('t', 'always-allow')
    const call = await start(gate, LARGE)
    expect(call).toMatchObject({ status: 'pending', scopes: ['once'], suggestions: [] })
    expect(await gate.respond(call.key, { action: 'allow', scope: 'session' })).toMatchObject({
      code: 'locked',
    })
  })

  test('loses to a deny, and leaves other calls to the policy', async () => {
    expect((await start(refunds({ modes: { t: 'disabled' } }).gate, LARGE)).status).toBe('denied')
    expect((await start(refunds().gate, { ...LARGE, cents: 100 })).status).toBe('succeeded')
  })

  test('a tool cannot have both spellings of its policy', () => {
    const both = {
      name: 't',
      input: z.object({}),
      policy: () => 'ask' as const,
      checkAutoAction: () => undefined,
    }
    expect(() => defineTool(both)).toThrow(/both policy and checkAutoAction/)
  })
})

describe('an edit', () => {
  test('gets new words and a new preview', async () => {
    const { gate } = refunds()
    const { key } = await start(gate, LARGE)
    await gate.respond(key, { action: 'allow', args: { ...LARGE, cents: 6000 } })
    expect(await gate.settled()).toMatchObject([
      {
        summary: 'Refund €60.00 to order 1182',
        fields: { cents: { text: '€60.00' } },
        preview: { text: '€60.00 leaves the account.' },
      },
    ])
  })

  test.each<[string, object, object]>([
    ['changes a read-only argument', { order: '7' }, { path: ['order'], code: 'readonly' }],
    ['removes a read-only argument', { order: undefined }, { path: ['order'], code: 'readonly' }],
    ['adds a key that would be dropped', { cnets: 1 }, { path: ['cnets'], code: 'dropped' }],
    ['adds one deep down', { lines: [{ sku: 'a', qty: 2 }] }, { path: ['lines', 0, 'qty'], code: 'dropped' }],
    ['does not validate', { cents: 1.5 }, { path: ['cents'] }],
  ])('that %s is refused, with the field named', async (_how, change, issue) => {
    const { gate, execute } = refunds()
    const { key } = await start(gate, LARGE)
    const receipt = await gate.respond(key, { action: 'allow', args: { ...LARGE, ...change } })
    expect(receipt).toMatchObject({ code: 'invalid', issues: [issue] })
    expect([statuses(gate), execute.mock.calls]).toEqual([['pending'], []])
  })

  test('cannot change the last digit of a read-only id that a double would round', async () => {
    const { gate } = gateWith({}, { fields: { id: { editable: false } } })
    const { key } = await start(gate, '{"id":9007199254740993}')
    expect(await gate.respond(key, { action: 'allow', args: '{"id":9007199254740992}' })).toMatchObject({
      code: 'invalid',
    })
  })
})

describe('a hook that describes', () => {
  const broken = (): never => {
    throw new Error('No such file.')
  }

  test.each<Partial<Tool>>([
    { describe: broken, fields: { a: { format: broken } } },
    { describe: (async () => broken()) as any, fields: { a: { format: (() => 7) as any } } },
    { describe: (args: any) => void (args.a = 2), preview: (args: any) => void (args.a = 3) },
  ])('changes neither the decision nor the arguments', async (tool) => {
    const { gate, handler } = gateWith({}, tool)
    const call = await start(gate, { a: 1 })
    expect([call.summary, call.fields?.a?.text, call.needsHuman, call.args]).toEqual([
      undefined,
      undefined,
      undefined,
      { a: 1 },
    ])
    await gate.respond(call.key, { action: 'allow' })
    await gate.settled()
    expect(handler.mock.calls[0]![0]).toBe('{"a":1}')
  })

  test.each<[any, RegExp]>([
    [broken, /No such file/],
    [() => ({ diffs: [{ path: 'a' }] }), /preview must return/],
  ])('a failed preview says so', async (preview, error) => {
    expect(await start(gateWith({}, { preview }).gate)).toMatchObject({
      status: 'pending',
      preview: { error: expect.stringMatching(error) },
    })
  })

  test('a preview works in a browser that lacks AbortSignal.any, and hears of Stop', async () => {
    const any = vi.spyOn(AbortSignal, 'any').mockImplementation(broken)
    const preview = vi.fn((_args: unknown, _ctx: { signal: AbortSignal }) => deferred<any>().promise)
    const { gate } = gateWith({}, { preview })
    const { status } = await start(gate)
    any.mockRestore()
    await gate.cancel()
    expect([status, preview.mock.calls[0]?.[1].signal.aborted]).toEqual(['deciding', true])
  })

  test('never words an id that a double would round', async () => {
    const tool: Partial<Tool> = {
      describe: ({ id }: any) => `Delete ${id}`,
      fields: { id: { format: (id) => `#${id}` } },
      preview: ({ id }: any) => ({ text: `Deletes ${id}` }),
    }
    const { gate } = gateWith({}, tool)
    const { status, summary, fields, preview } = await start(gate, '{"id":9007199254740993}')
    expect({ status, summary, fields, preview }).toEqual({
      status: 'pending',
      fields: { id: {} },
      preview: { error: expect.stringMatching(/too large/) },
    })
    expect((await start(gate, { id: '9007199254740993' })).summary).toBe('Delete 9007199254740993')
  })

  test('a preview that never comes does not keep the question back', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
    const { gate } = gateWith({}, { preview: () => deferred<any>().promise })
    await start(gate)
    await vi.advanceTimersByTimeAsync(10_000)
    expect(gate.getCalls()).toMatchObject([
      { status: 'pending', preview: { error: expect.stringMatching(/too long/) } },
    ])
  })
})

describe('scopes', () => {
  test("['once'] offers and accepts no standing allow, and still lets the tool be blocked", async () => {
    const { gate } = gateWith({}, { scopes: ['once'] })
    const call = await start(gate, { path: 'src/a' })
    expect(call).toMatchObject({ scopes: ['once'], suggestions: [] })
    for (const scope of ['session', 'always'] as const)
      expect(await gate.respond(call.key, { action: 'allow', scope })).toMatchObject({ code: 'locked' })
    expect(await gate.setMode('t', 'always-allow')).toMatchObject({ code: 'locked' })
    await gate.setMode(null, 'always-allow')
    expect(statuses(gate)).toEqual(['pending'])
    expect(await gate.respond(call.key, { action: 'deny', scope: 'always' })).toEqual({ accepted: true })
  })

  test('a grant from before the tool was limited no longer holds', async () => {
    const storage = memoryStorage()
    await gateWith({ storage }).gate.setMode('t', 'always-allow')
    expect(await start(gateWith({ storage }, { scopes: ['once', 'session'] }).gate)).toMatchObject({
      status: 'pending',
      scopes: ['once', 'session'],
    })
  })
})

test("a backend's words and answers reach its card, and the answer names the one chosen", async () => {
  const gate = createGate()
  const deliver = vi.fn()
  const choices = [
    { id: 'ever', label: 'Always', action: 'allow', scope: 'always' },
    { id: 'no', label: 'No', action: 'deny' },
  ] as const
  const [, delta, end] = callEvents('r', '{"a":1}')
  const key = gate.apply({ type: 'start', ref: 'r', name: 'edit', remote: true, title: 'Edit a file' })!
  for (const event of [delta!, end!]) gate.apply(event)
  gate.apply({
    type: 'approval-request',
    ref: 'r',
    summary: 'Edit a',
    preview: { text: '+1' },
    choices: [...choices],
    deliver,
  })
  await idle()
  expect(gate.getCalls()).toMatchObject([
    { title: 'Edit a file', summary: 'Edit a', preview: { text: '+1' }, choices },
  ])
  expect(await gate.respond(key, { action: 'allow', choice: 'no' })).toMatchObject({ code: 'invalid' })
  await gate.respond(key, { action: 'allow', choice: 'ever' })
  expect(deliver.mock.calls[0]![0].decision).toEqual({
    action: 'allow',
    by: 'person',
    choice: 'ever',
    scope: 'always',
  })
  expect(gate.store.getState().grants).toEqual([])
})

test('explain says what would happen, and leaves no trace', async () => {
  const events: unknown[] = []
  const handler = vi.fn((..._args: any[]): any => ({ kind: 'no-result' }))
  const { gate, execute } = refunds({ handlers: [handler], onEvent: (event) => events.push(event) })
  const { version } = gate.store.getState()
  const explain = (cents: unknown) => gate.explain({ name: 't', args: { order: '1', cents } })
  expect(await explain(100)).toEqual({ action: 'allow', by: 'tool' })
  expect(await explain(9900)).toEqual({ action: 'ask', by: 'tool', reason: 'Over €50.', needsHuman: true })
  expect(await explain(1e6)).toEqual({ action: 'deny', by: 'tool' })
  expect(await explain('x')).toMatchObject({
    action: 'deny',
    reason: expect.stringMatching(/Invalid arguments/),
  })
  expect(await gate.explain({ name: 'other' })).toMatchObject({
    action: 'deny',
    reason: expect.stringMatching(/Unknown tool/),
  })
  expect(await gate.explain({ name: 'other', remote: true })).toEqual({ action: 'ask' })
  handler.mockRejectedValueOnce(new Error('Down.'))
  expect(await explain(100)).toMatchObject({ action: 'ask', needsHuman: true })
  expect(handler.mock.calls.every(([, invocation]) => invocation.dryRun)).toBe(true)
  expect([events, execute.mock.calls, gate.store.getState().version]).toEqual([[], [], version])
})
