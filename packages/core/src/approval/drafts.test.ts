import { afterEach, expect, test, vi } from 'vitest'
import { callEvents, gateWith, idle, start, statuses } from '../test-support/gates.js'

afterEach(() => vi.useRealTimers())

test('nothing runs the original of a call that someone is editing', async () => {
  const { gate, handler } = gateWith()
  const [edited, other] = [await start(gate, { to: 'wrong' }), await start(gate, { to: 'b' })]
  await gate.setDraft(edited.key, '{"to":"ri')
  expect(await gate.respond(edited.key, { action: 'allow' })).toMatchObject({ code: 'stale' })
  await gate.respond(other.key, { action: 'allow', scope: 'always' })
  await idle()
  gate.setTools([{ name: 't', handler }])
  await idle()
  expect(statuses(gate)).toEqual(['pending', 'succeeded'])
  await gate.respond(edited.key, { action: 'allow', args: { to: 'right' } })
  await gate.settled()
  expect(handler.mock.calls.map(([text]) => text)).toEqual(['{"to":"b"}', '{"to":"right"}'])
  expect(gate.getCalls()[0]!.draft).toBeUndefined()
})

test('a draft that comes while an allow is being checked stops that allow', async () => {
  const { gate } = gateWith()
  const { key } = await start(gate)
  const receipt = gate.respond(key, { action: 'allow' })
  void gate.setDraft(key, '{')
  expect([(await receipt).accepted, statuses(gate)]).toEqual([false, ['pending']])
})

test('a draft survives a reload, and does not make the question a new one', async () => {
  const first = gateWith().gate
  const { key, revision } = await start(first)
  await first.setDraft(key, '{"a":')
  const { gate } = gateWith({ restore: JSON.parse(JSON.stringify(first.snapshot())) })
  expect(gate.getCalls()).toMatchObject([{ draft: '{"a":' }])
  await gate.setDraft(key, null)
  expect(await gate.respond(key, { action: 'allow', revision })).toEqual({ accepted: true })
})

test("typing holds off the gate's time-out, and the text outlasts it", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  const { gate } = gateWith({ timeoutMs: 1000 })
  const { key } = await start(gate)
  for (const draft of ['{', '{"a"', '{"a":1']) {
    await vi.advanceTimersByTimeAsync(900)
    expect(await gate.setDraft(key, draft)).toEqual({ accepted: true })
  }
  await vi.advanceTimersByTimeAsync(1000)
  expect(gate.getCalls()).toMatchObject([{ status: 'denied', draft: '{"a":1' }])
})

test("typing does not hold off a backend's deadline", async () => {
  const { gate } = gateWith({ timeoutMs: 600_000 })
  const deadline = Date.now() + 300_000
  const [, ...rest] = callEvents('r')
  const key = gate.apply({ type: 'start', ref: 'r', name: 'x', remote: true })!
  for (const event of rest) gate.apply(event)
  gate.apply({ type: 'approval-request', ref: 'r', editable: true, deadline })
  await idle()
  await gate.setDraft(key, '{')
  expect(gate.getCalls()).toMatchObject([{ draft: '{', deadline }])
  gate.dispose()
})

test('a valid draft gets a preview of its own', async () => {
  const { gate } = gateWith({}, { preview: (args: any) => ({ text: `To ${args.to}` }) })
  const { key } = await start(gate, { to: 'a' })
  await gate.setDraft(key, '{"to":"b"}')
  await idle()
  expect(gate.getCalls()).toMatchObject([{ preview: { text: 'To a' }, draftPreview: { text: 'To b' } }])
  await gate.setDraft(key, '{"to":')
  await idle()
  expect(gate.getCalls()[0]!.draftPreview).toBeUndefined()
})
