import { describe, expect, test, vi } from 'vitest'
import { createGate, type Gate, type PermissionHandler, type Rule } from '../index.js'
import {
  callEvents,
  deferred,
  gateWith,
  idle,
  memoryStorage,
  start,
  statuses,
} from '../test-support/gates.js'

const cap: PermissionHandler = ({ args }: any) =>
  args.cents > 100 ? { kind: 'rejected', reason: 'Over the cap.' } : { kind: 'no-result' }

describe('permission handlers', () => {
  test('refuse an edit, and the call still waits for one that they accept', async () => {
    const { gate, handler } = gateWith({ handlers: [cap] })
    const { key } = await start(gate, { cents: 60 })
    expect(await gate.respond(key, { action: 'allow', args: { cents: 500 } })).toMatchObject({
      code: 'denied',
      reason: expect.stringContaining('Over the cap.'),
    })
    expect(gate.getCalls()).toMatchObject([{ status: 'pending', args: { cents: 60 } }])
    await gate.respond(key, { action: 'allow', args: { cents: 90 } })
    await gate.settled()
    expect(handler.mock.calls.map(([text]) => text)).toEqual(['{"cents":90}'])
  })

  test('are asked before a grant allows a saved question that they have not seen', async () => {
    const { gate } = gateWith({ handlers: [cap] })
    for (const ref of ['60', '500']) {
      gate.apply({ type: 'start', ref, name: 'refund', remote: true })
      gate.apply({ type: 'end', ref, text: `{"cents":${ref}}` })
      gate.apply({ type: 'approval-request', ref, restored: true })
    }
    await gate.setMode('refund', 'always-allow')
    await idle()
    expect(gate.getCalls().map(({ decision }) => decision)).toMatchObject([
      { action: 'allow', by: 'mode' },
      { action: 'deny', by: 'handler' },
    ])
  })

  test('that fail on an edit let it be allowed only once', async () => {
    const faulty: PermissionHandler = ({ args }: any) =>
      args.cents > 100 ? args.no.such : { kind: 'no-result' }
    const { gate } = gateWith({ handlers: [faulty] })
    const { key } = await start(gate, { cents: 60 })
    const answer = { action: 'allow', args: { cents: 500 } } as const
    expect(await gate.respond(key, { ...answer, scope: 'session' })).toMatchObject({ code: 'locked' })
    expect(await gate.respond(key, answer)).toEqual({ accepted: true })
  })

  test('are asked about a question from before a reload', async () => {
    const first = gateWith().gate
    const { key } = await start(first, { cents: 500 })
    const { gate, handler } = gateWith({ handlers: [cap], restore: first.snapshot() })
    expect(await gate.respond(key, { action: 'allow' })).toMatchObject({ code: 'denied' })
    expect([statuses(gate), handler.mock.calls]).toEqual([['denied'], []])
  })

  test('that never answer about an edit hold up neither Stop nor the receipt', async () => {
    const silent: PermissionHandler = ({ args }: any) =>
      args.cents > 100 ? deferred<any>().promise : { kind: 'no-result' }
    const { gate } = gateWith({ handlers: [silent] })
    const { key } = await start(gate, { cents: 60 })
    const receipt = gate.respond(key, { action: 'allow', args: { cents: 500 } })
    await idle()
    await gate.cancel()
    expect(await receipt).toMatchObject({ code: 'stale' })
  })
})

describe('a call that waits its turn', () => {
  const rule: Rule = { action: 'allow', tool: 't', match: { path: { equals: 'a' } } }

  /** Three calls: the first is running, and the person's answer to it has allowed the others. */
  async function queue(answer: object, options = {}) {
    const first = deferred()
    const { gate, handler } = gateWith(options)
    handler.mockReturnValueOnce(first.promise)
    void gate.ingest(['1', '2', '3'].flatMap((ref) => callEvents(ref, '{"path":"a"}')))
    await idle()
    await gate.respond(gate.getCalls()[0]!.key, { action: 'allow', ...answer })
    await idle()
    expect(statuses(gate)).toEqual(['running', 'allowed', 'allowed'])
    return { gate, handler, finishFirst: () => (first.resolve('done'), idle()) }
  }

  test.each<[string, object, (gate: Gate) => unknown]>([
    ['its rule is revoked', { scope: 'always', rule }, (gate) => gate.revoke(rule)],
    ['its tool is set to ask', { scope: 'session' }, (gate) => gate.setMode('t', 'confirm')],
    ["its tool's mode is forgotten", { scope: 'always' }, (gate) => gate.setMode('t', null)],
  ])('asks at once when %s', async (_how, answer, takeBack) => {
    const { gate, handler, finishFirst } = await queue(answer)
    await takeBack(gate)
    await idle()
    expect(statuses(gate)).toEqual(['running', 'pending', 'pending'])
    await finishFirst()
    expect(handler).toHaveBeenCalledTimes(1)
    await gate.respond(gate.getCalls()[1]!.key, { action: 'allow' })
    await idle()
    expect(statuses(gate)).toEqual(['succeeded', 'succeeded', 'pending'])
  })

  test('asks when another tab took the grant back without a word', async () => {
    const storage = memoryStorage()
    const { gate, finishFirst } = await queue({ scope: 'always' }, { storage })
    storage.items.clear()
    await finishFirst()
    expect(statuses(gate)).toEqual(['succeeded', 'pending', 'pending'])
  })

  test('asks when the default mode that allowed it is changed', async () => {
    const gate = createGate({
      tools: [{ name: 't', handler: () => deferred().promise }],
      defaultMode: 'always-allow',
    })
    void gate.ingest([...callEvents('1'), ...callEvents('2')])
    await idle()
    await gate.setMode(null, 'confirm')
    await idle()
    expect(statuses(gate)).toEqual(['running', 'pending'])
  })

  test('asks when its tool no longer allows it', async () => {
    const first = deferred()
    const checkAutoAction = vi.fn((): any => ({ action: 'allow' }))
    const { gate } = gateWith({}, { checkAutoAction, handler: () => first.promise })
    void gate.ingest([...callEvents('1'), ...callEvents('2')])
    await idle()
    checkAutoAction.mockReturnValue(undefined)
    first.resolve('done')
    await idle()
    expect(statuses(gate)).toEqual(['succeeded', 'pending'])
  })

  test('still runs if the person allowed that very call', async () => {
    const { gate } = gateWith()
    void gate.ingest([...callEvents('1'), ...callEvents('2')])
    await idle()
    await gate.respond(gate.getCalls()[1]!.key, { action: 'allow' })
    await gate.setMode('t', 'confirm')
    await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
    expect((await gate.settled()).map((call) => call.status)).toEqual(['succeeded', 'succeeded'])
  })
})
