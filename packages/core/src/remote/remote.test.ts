import { describe, expect, test, vi } from 'vitest'
import { approveAll, createGate, type CallEvent } from '../index.js'
import { gateWith, handFed, idle, statuses } from '../test-support/gates.js'

const remote = (extra: object = {}): CallEvent[] => [
  { type: 'start', ref: 'r', id: 'r', name: 'deploy', remote: true, ...extra },
  { type: 'delta', ref: 'r', text: '{"env":"prod"}' },
  { type: 'end', ref: 'r' },
]

describe('request', () => {
  test('needs no tool, asks a person, and runs nothing', async () => {
    const { gate, handler } = gateWith()
    const decisions = Promise.all([
      gate.request({ name: 'shell', args: { command: 'ls' } }),
      gate.request({ name: 't' }),
    ])
    await idle()
    for (const { key } of gate.getCalls()) await gate.respond(key, { action: 'allow' })
    expect(await decisions).toEqual([
      { action: 'allow', by: 'person' },
      { action: 'allow', by: 'person' },
    ])
    await gate.cancel()
    expect(statuses(gate)).toEqual(['allowed', 'allowed'])
    expect(handler).not.toHaveBeenCalled()
  })

  test('abstains when someone else answers, or when there is nobody to ask', async () => {
    const gate = createGate({ handlers: [approveAll] })
    const controller = new AbortController()
    const asked = gate.request({ name: 'a', managedApprovalRequired: true }, { signal: controller.signal })
    await idle()
    controller.abort()
    expect((await asked).action).toBe('abstain')
    expect((await gate.request({ name: 'a' }, { ask: false, managedSettingsEnabled: true })).action).toBe(
      'abstain',
    )
    expect(await gate.request({ name: 'a' }, { ask: false })).toEqual({ action: 'allow', by: 'handler' })
  })

  test('denies on Stop and on arguments that do not parse', async () => {
    const gate = createGate()
    const asked = gate.request({ name: 'a' })
    await gate.cancel()
    expect((await asked).action).toBe('deny')
    expect((await gate.request({ name: 'a', args: '{' })).action).toBe('deny')
  })
})

describe('remote calls', () => {
  test('the same event twice changes nothing', async () => {
    const gate = createGate()
    const events: CallEvent[] = [
      ...remote(),
      { type: 'approval-request', ref: 'r' },
      { type: 'result', ref: 'r', result: 1 },
    ]
    for (const event of [...events, ...events]) {
      gate.apply(event)
      await idle()
      const before = JSON.stringify(gate.getCalls())
      gate.apply(event)
      await idle()
      expect(JSON.stringify(gate.getCalls())).toBe(before)
    }
    expect(gate.getCalls()).toMatchObject([{ status: 'succeeded', args: { env: 'prod' }, result: 1 }])
  })

  test('deltas with offsets may repeat, but a gap fails the call', () => {
    const gate = createGate()
    gate.apply(remote()[0]!)
    for (const [offset, text] of [
      [0, '[1,'],
      [0, '[1,'],
      [1, '1,2'],
    ] as const)
      gate.apply({ type: 'delta', ref: 'r', text, offset })
    expect(gate.getCalls()[0]!.argsText).toBe('[1,2')
    gate.apply({ type: 'delta', ref: 'r', text: ']', offset: 9 })
    expect(statuses(gate)).toEqual(['failed'])
  })

  test('ingest waits for the answer, and the result may come in a later turn', async () => {
    const { gate, handler } = gateWith({}, { name: 'deploy' })
    const turn = gate.ingest([...remote(), { type: 'approval-request', ref: 'r', approvalId: 'q' }])
    await idle()
    await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
    expect(await turn).toMatchObject([{ status: 'allowed', approvalId: 'q' }])
    expect(await gate.ingest([...remote(), { type: 'result', ref: 'r', result: 'ok' }])).toEqual([])
    expect(gate.getCalls()).toMatchObject([{ status: 'succeeded', result: 'ok' }])
    expect(handler).not.toHaveBeenCalled()
  })

  test.each([
    ['other arguments', '{"env":"staging"}'],
    ['the same arguments', '{"env":"prod"}'],
  ])('an approval does not carry over to a reused id that asks again with %s', async (_how, text) => {
    const gate = createGate()
    const asking = (args: string): CallEvent[] => [
      remote()[0]!,
      { type: 'delta', ref: 'r', text: args },
      { type: 'end', ref: 'r' },
      { type: 'approval-request', ref: 'r' },
    ]
    void gate.ingest(asking('{"env":"prod"}'))
    await idle()
    await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
    void gate.ingest(asking(text))
    await idle()
    expect(gate.getCalls()[1]).toMatchObject({ status: 'pending', argsText: text })
  })

  test('a copy of a delta that held all of the arguments changes nothing', () => {
    const gate = createGate()
    for (const event of remote()) [event, { ...event }].forEach(gate.apply)
    expect(gate.getCalls()).toMatchObject([{ status: 'running', args: { env: 'prod' } }])
  })

  test('Stop in the turn that runs an approved call leaves it interrupted', async () => {
    const gate = createGate({ defaultMode: 'always-allow' })
    await gate.ingest([...remote(), { type: 'approval-request', ref: 'r' }])
    const stream = handFed()
    const controller = new AbortController()
    const turn = gate.ingest(stream.source, { signal: controller.signal })
    await stream.send(...remote())
    controller.abort()
    await turn
    expect(statuses(gate)).toEqual(['interrupted'])
  })

  test('an answer is delivered once, and again only on retry after a failure', async () => {
    const gate = createGate({ onEvent() {} })
    const deliver = vi.fn().mockRejectedValueOnce(new Error('offline'))
    const events: CallEvent[] = [...remote(), { type: 'approval-request', ref: 'r', deliver }]
    const [key] = events.map(gate.apply)
    await idle()
    await gate.respond(key!, { action: 'allow' })
    events.forEach(gate.apply)
    await idle()
    expect(gate.getCalls()).toMatchObject([
      { status: 'allowed', delivery: { status: 'failed', message: 'offline' } },
    ])
    await Promise.all([gate.retry(key!), gate.retry(key!)])
    expect(gate.getCalls()).toMatchObject([{ status: 'running', delivery: { status: 'sent' } }])
    expect(deliver).toHaveBeenCalledTimes(2)
  })

  test("the backend's result replaces an end made here, but its echo of a denial does not", async () => {
    const ends = []
    for (const result of [{ result: 'ran anyway' }, { error: 'Rejected' }]) {
      const gate = createGate({ modes: { deploy: 'disabled' } })
      await gate.ingest([...remote(), { type: 'approval-request', ref: 'r' }])
      gate.apply({ type: 'result', ref: 'r', ...result })
      ends.push(gate.getCalls().map((call) => [call.status, call.error?.code]))
    }
    expect(ends).toEqual([[['succeeded', undefined]], [['denied', 'denied']]])
  })

  test('a question from saved messages is pending at once, and policy does not answer it', async () => {
    const gate = createGate({ defaultMode: 'always-allow', timeoutMs: 0 })
    for (const event of [...remote(), { type: 'approval-request', ref: 'r', restored: true } as const])
      gate.apply(event)
    expect(statuses(gate)).toEqual(['pending'])
    await gate.setMode('other', 'always-allow')
    expect(statuses(gate)).toEqual(['pending'])
  })

  test("a server's tool does not inherit the allow of a local tool with its name", async () => {
    const { gate } = gateWith({ modes: { deploy: 'always-allow' } }, { name: 'deploy' })
    void gate.ingest([...remote({ toolId: 'server/deploy' }), { type: 'approval-request', ref: 'r' }])
    await idle()
    expect(statuses(gate)).toEqual(['pending'])
  })

  test('a backend cannot approve a call that runs here', async () => {
    const { gate } = gateWith({}, { name: 'deploy' })
    remote({ remote: false }).forEach(gate.apply)
    await idle()
    gate.apply({ type: 'approval-response', ref: 'r', action: 'allow' })
    await idle()
    expect(statuses(gate)).toEqual(['pending'])
  })
})
