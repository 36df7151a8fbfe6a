import { afterEach, describe, expect, test, vi } from 'vitest'
import { askUserTool } from '../ask/index.js'
import { createGate, isWaiting, type CallContext, type Gate, type GateOptions } from '../index.js'
import { callEvents, deferred, idle, start, statuses } from '../test-support/gates.js'

const saved = (gate: Gate) => JSON.parse(JSON.stringify(gate.snapshot()))

/** A gate on which `t` runs unasked, and `child` asks. */
function running(body: (ctx: CallContext) => unknown, options: GateOptions = {}) {
  const child = vi.fn(() => 'from the child')
  const tools = [
    { name: 't', handler: (_text: string, ctx: CallContext) => body(ctx) },
    { name: 'child', handler: child },
  ]
  return { gate: createGate({ tools, modes: { t: 'always-allow' }, ...options }), child }
}

afterEach(() => vi.useRealTimers())

describe('ctx.ask', () => {
  const schema = {
    type: 'object',
    properties: { seats: { type: 'integer', minimum: 1 } },
    required: ['seats'],
  }

  test('waits for a reply that fits the schema, and takes only one', async () => {
    const { gate } = running((ctx) => ctx.ask({ message: 'How many?', schema }))
    const call = await start(gate)
    expect([call.status, call.prompt?.message, isWaiting(call)]).toEqual(['running', 'How many?', true])
    expect(await gate.reply(call.key, { action: 'accept', content: { seats: 0 } })).toMatchObject({
      code: 'invalid',
      issues: [{ path: ['seats'] }],
    })
    expect(await gate.reply(call.key, { action: 'accept' })).toMatchObject({ code: 'invalid' })
    const receipts = await Promise.all(
      [2, 3].map((seats) => gate.reply(call.key, { action: 'accept', content: { seats } })),
    )
    const seats = 2 + receipts.findIndex(({ accepted }) => accepted)
    expect(receipts.filter(({ accepted }) => accepted)).toHaveLength(1)
    expect(await gate.settled()).toMatchObject([{ result: { action: 'accept', content: { seats } } }])
  })

  test('questions asked together come one at a time, and a reply reaches only the one that was seen', async () => {
    const { gate } = running((ctx) => Promise.all(['A?', 'B?'].map((message) => ctx.ask({ message }))))
    const { key, prompt } = await start(gate)
    await gate.reply(key, { action: 'decline', promptId: prompt!.id })
    await idle()
    expect(await gate.reply(key, { action: 'decline', promptId: prompt!.id })).toMatchObject({
      code: 'stale',
    })
    await gate.reply(key, { action: 'accept' })
    expect((await gate.settled())[0]!.result).toEqual([{ action: 'decline' }, { action: 'accept' }])
  })

  test.each(['a time-out', 'Stop', 'its signal'])('%s cancels it', async (how) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
    const controller = new AbortController()
    const replies: unknown[] = []
    const { gate } = running(async (ctx) => replies.push(await ctx.ask({ message: '?' }, controller)), {
      timeoutMs: 1000,
    })
    await start(gate)
    if (how === 'a time-out') vi.advanceTimersByTime(1000)
    else if (how === 'Stop') await gate.cancel()
    else controller.abort()
    await idle()
    expect(replies).toEqual([{ action: 'cancel' }])
    expect(gate.getCalls().filter(isWaiting)).toEqual([])
  })

  test("a backend's prompt is shown once, and its reply is delivered once", async () => {
    const gate = createGate()
    const deliver = vi.fn()
    const key = gate.apply({ type: 'start', ref: 'r', name: 'x', remote: true })!
    gate.apply({ type: 'end', ref: 'r' })
    const send = (id: string) => (gate.apply({ type: 'prompt', ref: 'r', id, message: id, deliver }), idle())
    await send('first')
    await gate.reply(key, { action: 'accept' })
    await send('first')
    await send('second')
    gate.apply({ type: 'result', ref: 'r', result: 1 })
    await idle()
    expect(deliver.mock.calls).toEqual([[{ action: 'accept' }], [{ action: 'cancel' }]])
  })
})

describe('askUserTool', () => {
  const open = (options = {}) => createGate({ tools: [askUserTool()], ...options })

  test('asks without permission, survives a reload, and takes only an answer on offer', async () => {
    const first = open()
    const { key } = await start(first, { question: 'Which?', choices: ['Refund', 'Replace'] }, 'ask_user')
    const gate = open({ restore: saved(first) })
    expect(await gate.complete(key, 'anything')).toMatchObject({ accepted: false })
    expect(await gate.reply(key, { action: 'accept', content: { answer: 'Neither' } })).toMatchObject({
      code: 'invalid',
    })
    await gate.reply(key, { action: 'accept', content: { answer: 'Replace' } })
    expect((await gate.settled())[0]!.result).toEqual({ action: 'accept', content: { answer: 'Replace' } })
  })

  test('Stop cancels its question, since nothing has run', async () => {
    const gate = open()
    await gate.cancel((await start(gate, { question: 'Which?' }, 'ask_user')).key)
    expect(await gate.settled()).toMatchObject([{ status: 'cancelled', error: { code: 'cancelled' } }])
  })

  test.each<[object, unknown]>([
    [{}, 'Free text'],
    [{ choices: null }, 'Free text'],
    [{ choices: ['a', 'b'], allowOther: true }, 'Free text'],
    [{ choices: ['a', 'b', 'b'], multiple: true }, ['a', 'b']],
  ])('with %j, takes %j', async (args, answer) => {
    const gate = open()
    const { key } = await start(gate, { question: '?', ...args }, 'ask_user')
    expect(await gate.reply(key, { action: 'accept', content: { answer } })).toEqual({ accepted: true })
  })

  test('tells the model what is wrong with a question', async () => {
    expect(
      (await open().run({ name: 'ask_user', args: { question: '?', choices: 'a' } })).error?.message,
    ).toMatch(/list of texts/)
  })
})

describe('ctx.run', () => {
  const delegate = async (ctx: CallContext) => (await ctx.run({ name: 'child', args: {} })).status

  test("a child is judged like any call, and stays out of the turn's results", async () => {
    const { gate } = running(delegate)
    const turn = gate.ingest(callEvents('a'), { group: 'm' })
    await idle()
    const [parent, child] = gate.getCalls()
    expect(child).toMatchObject({ status: 'pending', parentKey: parent!.key, group: 'm' })
    await gate.respond(child!.key, { action: 'deny' })
    for (const calls of [await turn, await gate.settled({ group: 'm' })])
      expect(calls).toMatchObject([{ result: 'denied' }])
  })

  test('a child ends with its parent, and none starts after it', async () => {
    let context!: CallContext
    const finish = deferred()
    const { gate, child } = running((ctx) => ((context = ctx), void delegate(ctx), finish.promise))
    await start(gate)
    finish.resolve('done')
    await idle()
    await gate.setMode('child', 'always-allow')
    await delegate(context)
    expect([statuses(gate), child.mock.calls]).toEqual([['succeeded', 'cancelled', 'cancelled'], []])
  })

  test('a child of a parent that has been removed asks nobody', async () => {
    let context!: CallContext
    const { gate } = running((ctx) => ((context = ctx), deferred().promise))
    void gate.run({ name: 't', group: 'm' })
    await idle()
    await gate.remove({ group: 'm' })
    void delegate(context)
    await idle()
    expect(statuses(gate)).toEqual(['cancelled'])
  })

  test('a child does not outlive a parent that a reload interrupted', async () => {
    const first = running(delegate).gate
    await start(first)
    const { gate, child } = running(delegate, { restore: saved(first) })
    expect(await gate.respond(gate.getCalls()[1]!.key, { action: 'allow' })).toMatchObject({ code: 'stale' })
    expect([statuses(gate), child.mock.calls]).toEqual([['interrupted', 'cancelled'], []])
  })
})

test('ctx.output keeps the end of what is printed, and notifies once a frame', async () => {
  let context!: CallContext
  const { gate } = running((ctx) => ((context = ctx), deferred().promise))
  await start(gate)
  const listener = vi.fn()
  gate.store.subscribe(listener)
  for (let line = 0; line < 20_000; line++) context.output(`line ${line}\n`)
  await vi.waitFor(() => expect(listener).toHaveBeenCalledTimes(1))
  const { output, outputCut } = gate.getCalls()[0]!
  expect([
    outputCut,
    output!.length <= 64_000,
    output!.startsWith('line '),
    output!.endsWith('line 19999\n'),
  ]).toEqual([true, true, true, true])
})
