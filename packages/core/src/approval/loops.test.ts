import { describe, expect, test } from 'vitest'
import { createGate, toolOutput, type Gate } from '../index.js'
import { callEvents, gateWith, idle, start, statuses } from '../test-support/gates.js'

async function deny(gate: Gate, args: unknown, reason?: string) {
  const asked = await start(gate, args)
  await gate.respond(asked.key, { action: 'deny', reason })
  return { asked, told: toolOutput(gate.getCalls().at(-1)!).text }
}

describe('a call that the person has denied', () => {
  test('is marked when it comes again, and its next denial tells the model not to repeat it', async () => {
    const { gate } = gateWith()
    const first = await deny(gate, { a: 1, b: 2 })
    await deny(gate, { a: 2 })
    const again = await deny(gate, '{ "b": 2, "a": 1 }', 'Still no')
    expect([first.asked.deniedBefore, again.asked.deniedBefore]).toEqual([undefined, true])
    expect(again.told).toMatch(/already denied this same call\. Do not repeat it\. Reason: Still no$/)
  })

  test('is not one with other arguments, one to another tool, or one that was only stopped', async () => {
    const { gate } = gateWith({ tools: [{ name: 't' }, { name: 'u' }] })
    await deny(gate, '{"id":12345678901234567891}')
    await start(gate, { stopped: true })
    await gate.cancel()
    const later = [
      await start(gate, '{"id":12345678901234567892}'),
      await start(gate, '{"id":12345678901234567891}', 'u'),
      await start(gate, { stopped: true }),
    ]
    expect(later.map((call) => [call.status, call.deniedBefore])).toEqual(
      later.map(() => ['pending', undefined]),
    )
  })

  test('is known after a reload, with a sensitive argument too, and can still be allowed', async () => {
    const tool = { fields: { key: { sensitive: true } } }
    const before = gateWith({}, tool).gate
    await deny(before, { key: 'secret-4711' })
    const { gate, handler } = gateWith({ restore: JSON.parse(JSON.stringify(before.snapshot())) }, tool)
    const again = await start(gate, { key: 'secret-4711' })
    await gate.respond(again.key, { action: 'allow' })
    await gate.settled()
    expect([again.deniedBefore, handler.mock.calls.length]).toEqual([true, 1])
  })
})

describe('identical calls in a row', () => {
  const limited = () => gateWith({ defaultMode: 'always-allow', limits: { repeats: 2 } })
  async function play(gate: Gate, ...texts: string[]) {
    for (const text of texts) await gate.ingest(text ? callEvents('a', text) : [])
    return statuses(gate)
      .map((status) => status[0])
      .join('')
  }

  test('all run unless there is a limit', async () => {
    expect(await play(gateWith({ defaultMode: 'always-allow' }).gate, ...Array(20).fill('{}'))).toBe(
      's'.repeat(20),
    )
  })

  test('fail past the limit, with a message that tells the model to stop', async () => {
    const { gate, handler } = limited()
    expect(await play(gate, '{"n":1}', '{ "n": 1 }', '{"n":1}', '{"n":1}')).toBe('ssff')
    expect(handler).toHaveBeenCalledTimes(2)
    expect(gate.getCalls()[2]!.error).toEqual({
      code: 'limit',
      message: expect.stringMatching(/limit of 2.*Stop/),
    })
  })

  test('are counted afresh after another call, or a reply with none', async () => {
    expect(await play(limited().gate, '{}', '{}', '{"n":1}', '{}', '{}', '', '{}', '{}', '{}')).toBe(
      'sssssssf',
    )
  })

  test.each([
    [['{}', '{}'], 'ssf'],
    [['{}', '{"n":1}', '{}'], 'ssss'],
    [['{}', '{}', ''], 'sss'],
  ])('are counted across a reload after %j', async (before, expected) => {
    const { gate } = limited()
    await play(gate, ...before)
    const restore = JSON.parse(JSON.stringify(gate.snapshot()))
    const reloaded = gateWith({ defaultMode: 'always-allow', limits: { repeats: 2 }, restore }).gate
    expect(await play(reloaded, '{}')).toBe(expected)
  })

  test('count within one turn, and when the tool is unknown', async () => {
    const calls = await limited().gate.ingest(['a', 'b', 'c'].flatMap((ref) => callEvents(ref, '{}', 'none')))
    expect(calls.map((call) => call.error!.code)).toEqual(['unknown-tool', 'unknown-tool', 'limit'])
  })

  test('ask no more past the limit', async () => {
    const { gate } = gateWith({ limits: { repeats: 1 } })
    await deny(gate, {})
    expect((await start(gate)).error?.code).toBe('limit')
  })

  test('count once when they are decided again', async () => {
    const { gate } = gateWith({ limits: { repeats: 1 } })
    await start(gate)
    gate.setTools([{ name: 't', handler: () => 'new' }])
    await idle()
    expect(statuses(gate)).toEqual(['pending'])
  })

  test("leave out a tool's own child calls", async () => {
    const poll = async (_text: string, ctx: any) => {
      for (let count = 0; count < 3; count++) await ctx.run({ name: 'ping' })
    }
    const tools = [
      { name: 'poll', handler: poll },
      { name: 'ping', handler: () => 'pong' },
    ]
    const gate = createGate({ tools, defaultMode: 'always-allow', limits: { repeats: 1 } })
    await gate.run({ name: 'poll' })
    expect(statuses(gate)).toEqual(Array(4).fill('succeeded'))
  })

  test("are not in a row when a backend's call stands between them", async () => {
    const { gate } = gateWith({ limits: { repeats: 1 } })
    for (const [ref, name, asks] of [
      ['a', 'test', true],
      ['b', 'edit', false],
      ['c', 'test', true],
      ['d', 'test', true],
    ] as const) {
      gate.apply({ type: 'start', ref, name, remote: true })
      gate.apply({ type: 'end', ref, text: '{}' })
      if (asks) gate.apply({ type: 'approval-request', ref })
      await idle()
    }
    expect(statuses(gate)).toEqual(['pending', 'running', 'pending', 'failed'])
  })
})
