import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { createGate, defineTool } from '../index.js'
import { deferred, gateWith, idle, start, statuses } from '../test-support/gates.js'

describe('answers', () => {
  test('an allowed call runs once, with the text that was shown and the host context', async () => {
    const { gate, handler } = gateWith({ context: { user: 'owner' } })
    const text = '{"id": 12345678901234567890}'
    const ended = gate.run({ id: 'c1', name: 't', args: text })
    await idle()
    const { key, argsText } = gate.getCalls()[0]!
    expect(argsText).toBe(text)
    expect(await gate.respond(key, { action: 'allow' })).toEqual({ accepted: true })
    expect(await ended).toMatchObject({ status: 'succeeded', result: 'done', decision: { by: 'person' } })
    expect(handler.mock.calls).toEqual([
      [text, expect.objectContaining({ key, toolCallId: 'c1', user: 'owner' })],
    ])
  })

  test('the model reads the reason for a denial', async () => {
    const { gate } = gateWith()
    await gate.respond((await start(gate)).key, { action: 'deny', reason: 'Use the other folder' })
    expect(gate.getCalls()[0]!.error!.message).toMatch(/denied by the user.*Use the other folder/)
  })

  test.each([
    ['allow', 'deny', 'succeeded'],
    ['deny', 'allow', 'denied'],
    ['allow', 'allow', 'succeeded'],
  ] as const)('of %s and %s given together, the first wins', async (first, second, status) => {
    const { gate, handler } = gateWith()
    const { key } = await start(gate)
    const receipts = await Promise.all([
      gate.respond(key, { action: first }),
      gate.respond(key, { action: second, scope: 'always' }),
    ])
    await idle()
    expect(receipts.map((receipt) => receipt.accepted)).toEqual([true, false])
    expect(statuses(gate)).toEqual([status])
    expect(handler).toHaveBeenCalledTimes(first === 'allow' ? 1 : 0)
    expect(gate.store.getState().grants).toEqual([])
  })

  test('a late answer does not revive a cancelled call', async () => {
    const { gate, handler } = gateWith()
    const { key } = await start(gate)
    await gate.cancel(key)
    expect(await gate.respond(key, { action: 'allow' })).toMatchObject({ accepted: false, code: 'stale' })
    expect(handler).not.toHaveBeenCalled()
  })

  test.each<any>([
    undefined,
    {},
    { action: 'yes' },
    { action: ['deny'] },
    { action: 'allow', scope: 'forever' },
    { action: 'allow', scope: ['once'] },
    { action: 'allow', scope: 'always', rule: [] },
    { action: 'allow', scope: 'always', rule: { action: 'allow', tool: 'other' } },
    { action: 'allow', scope: 'always', rule: { action: 'allow', tool: 't', matches: {} } },
  ])('the malformed answer %j leaves the call pending', async (answer) => {
    const { gate } = gateWith()
    expect(await gate.respond((await start(gate)).key, answer)).toMatchObject({
      accepted: false,
      code: 'invalid',
    })
    expect(statuses(gate)).toEqual(['pending'])
  })

  test('an answer attaches to a key, never to an id that recurs', async () => {
    const { gate } = gateWith()
    void gate.run({ id: 'same', name: 't' })
    void gate.run({ id: 'same', name: 't' })
    await idle()
    for (const key of ['same', 'constructor'])
      expect((await gate.respond(key, { action: 'allow' })).accepted).toBe(false)
    await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
    await idle()
    expect(statuses(gate)).toEqual(['succeeded', 'pending'])
  })

  test('replacing the tool asks again, and the answer for the old one is refused', async () => {
    const { gate, handler } = gateWith()
    const { key, revision } = await start(gate)
    const replacement = vi.fn()
    gate.setTools([{ name: 't', handler: replacement }])
    await idle()
    expect((await gate.respond(key, { action: 'allow', revision })).accepted).toBe(false)
    await gate.respond(key, { action: 'allow' })
    await idle()
    expect([handler.mock.calls.length, replacement.mock.calls.length]).toEqual([0, 1])
  })

  test('an answer that comes after the deadline is refused, though the timer is late', async () => {
    const { gate, handler } = gateWith({ timeoutMs: 60_000 })
    const { key, deadline } = await start(gate)
    const clock = vi.spyOn(Date, 'now').mockReturnValue(deadline!)
    const receipt = await gate.respond(key, { action: 'allow', scope: 'always' })
    clock.mockRestore()
    expect(receipt.accepted).toBe(false)
    expect(gate.getCalls()[0]).toMatchObject({ status: 'denied', decision: { by: 'timeout' } })
    expect(handler).not.toHaveBeenCalled()
  })

  test('a time-out longer than a timer can hold does not fire early', async () => {
    const { gate } = gateWith({ timeoutMs: 2 ** 40 })
    await start(gate)
    await new Promise((resolve) => setTimeout(resolve, 5))
    expect(statuses(gate)).toEqual(['pending'])
    gate.dispose()
  })

  test('complete ends an allowed call whose tool has no handler, and no other', async () => {
    const gate = createGate({
      tools: [{ name: 'ask' }, { name: 't', handler: () => deferred().promise }],
      modes: { t: 'always-allow' },
    })
    const [question, running] = [await start(gate, {}, 'ask'), await start(gate)]
    expect((await gate.complete(question.key, 'early')).accepted).toBe(false)
    expect((await gate.complete(running.key, 'forged')).accepted).toBe(false)
    await gate.respond(question.key, { action: 'allow' })
    await idle()
    expect((await gate.complete(question.key, 0)).accepted).toBe(true)
    expect((await gate.complete(question.key, 1)).accepted).toBe(false)
    expect(gate.getCalls()[0]).toMatchObject({ status: 'succeeded', result: 0 })
  })
})

describe('edits', () => {
  const setUp = () => {
    const execute = vi.fn((args) => args)
    const input = z.object({ path: z.string(), lines: z.number().default(10) })
    const gate = createGate({
      tools: [defineTool({ name: 't', input, execute })],
      rules: [{ action: 'deny', tool: 't', match: { path: { path: 'secrets' } } }],
    })
    return { gate, execute }
  }

  test('edited arguments are validated, and are what runs', async () => {
    const { gate, execute } = setUp()
    await gate.respond((await start(gate, { path: 'a' })).key, { action: 'allow', args: { path: 'b' } })
    await idle()
    expect(execute.mock.calls.map(([args]) => args)).toEqual([{ path: 'b', lines: 10 }])
    expect(gate.getCalls()[0]).toMatchObject({ edited: true, argsText: '{"path":"b","lines":10}' })
  })

  test.each([
    ['{"path":', 'invalid'],
    [{ path: 1 }, 'invalid'],
    [{ path: 'src/../secrets/key' }, 'denied'],
  ])('the edit %j is refused, and the call stays as it was', async (args, code) => {
    const { gate, execute } = setUp()
    const call = await start(gate, { path: 'a' })
    expect(await gate.respond(call.key, { action: 'allow', args })).toMatchObject({ accepted: false, code })
    expect(gate.getCalls()).toEqual([call])
    await gate.respond(call.key, { action: 'allow' })
    await idle()
    expect(execute.mock.calls.map(([args]) => args.path)).toEqual(['a'])
  })

  test('a transformed value is never transformed again by an edit that leaves it alone', async () => {
    const input = z.object({ amount: z.number().transform((euros) => euros * 100), note: z.string() })
    const gate = createGate({ tools: [defineTool({ name: 't', input, execute: (args) => args.amount })] })
    const { key, args } = await start(gate, { amount: 5, note: 'a' })
    expect(await gate.respond(key, { action: 'allow', args: { amount: 500, note: 'b' } })).toMatchObject({
      code: 'invalid',
    })
    await gate.respond(key, { action: 'allow', args })
    expect(await gate.settled()).toMatchObject([{ result: 500 }])
  })

  test('arguments that have stopped being valid fail, though the person allows them', async () => {
    let valid = true
    const { gate, handler } = gateWith({}, { validate: () => (valid ? {} : { error: 'The file is gone' }) })
    const { key } = await start(gate)
    valid = false
    expect((await gate.respond(key, { action: 'allow' })).accepted).toBe(false)
    expect(statuses(gate)).toEqual(['failed'])
    expect(handler).not.toHaveBeenCalled()
  })

  test('a choice made while a refused edit was being checked still applies', async () => {
    const { gate } = setUp()
    const { key } = await start(gate, { path: 'a' })
    await Promise.all([
      gate.respond(key, { action: 'allow', args: { path: 1 } }),
      gate.setMode('t', 'disabled'),
    ])
    expect(statuses(gate)).toEqual(['denied'])
  })

  test("another call's standing allow does not overtake an edit", async () => {
    const { gate, execute } = setUp()
    const [first, second] = [await start(gate, { path: 'a' }), await start(gate, { path: 'b' })]
    void gate.respond(first.key, { action: 'allow', scope: 'session' })
    await gate.respond(second.key, { action: 'allow', args: { path: 'c' } })
    await idle()
    expect(execute.mock.calls.map(([args]) => args.path).sort()).toEqual(['a', 'c'])
  })
})
