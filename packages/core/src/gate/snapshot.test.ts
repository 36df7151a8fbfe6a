import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { createGate, defineTool, type Gate } from '../index.js'
import {
  callEvents,
  deferred,
  gateWith,
  handFed,
  idle,
  memoryStorage,
  start,
  statuses,
} from '../test-support/gates.js'

const saved = (gate: Gate) => JSON.parse(JSON.stringify(gate.snapshot()))

test('version 1 of a snapshot opens, and its question can be answered', async () => {
  const call = { key: 'k', id: 'c', ref: '0', turn: 'u', name: 't', toolId: 't', revision: 2, argsVersion: 1 }
  const restore: any = {
    version: 1,
    sessionId: 'chat',
    calls: [
      { ...call, status: 'pending', argsText: '{"a":1}', args: { a: 1 }, scopes: ['once'], group: 'm' },
    ],
    grants: [{ id: '"x"', tool: 'x', mode: 'disabled', scope: 'session', at: 1 }],
  }
  const { gate } = gateWith({ restore })
  const turn = gate.settled({ group: 'm' })
  await gate.respond('k', { action: 'allow', revision: 2 })
  expect(await turn).toMatchObject([{ status: 'succeeded' }])
  expect(await gate.getChoices()).toMatchObject({ modes: { x: 'disabled' } })
})

test('a running call comes back interrupted, and the one behind it asks before it runs', async () => {
  const before = gateWith({ defaultMode: 'always-allow' }, { handler: () => deferred().promise }).gate
  void before.ingest([...callEvents('a'), ...callEvents('b')])
  await idle()
  const { gate, handler } = gateWith({ defaultMode: 'always-allow', restore: saved(before) })
  await idle()
  expect(statuses(gate)).toEqual(['interrupted', 'pending'])
  expect(handler).not.toHaveBeenCalled()
})

test('a question open in two tabs does not run in both when one chooses always', async () => {
  const storage = memoryStorage()
  const first = gateWith({ storage }).gate
  const { key } = await start(first)
  const second = gateWith({ storage, restore: saved(first) }).gate
  await first.respond(key, { action: 'allow', scope: 'always' })
  await idle()
  expect([...statuses(first), ...statuses(second)]).toEqual(['succeeded', 'pending'])
})

test('only a choice that covers a restored call lets it run', async () => {
  const first = gateWith().gate
  await start(first)
  const { gate } = gateWith({ restore: saved(first), modes: { t: 'always-allow' } })
  await gate.setMode(null, 'confirm')
  await gate.setMode('other', 'always-allow')
  await idle()
  expect(statuses(gate)).toEqual(['pending'])
  await gate.setMode('t', 'always-allow')
  expect(await gate.settled()).toMatchObject([{ status: 'succeeded' }])
})

test.each<[any, any, any]>([
  [{ managed: { deny: ['t'] } }, {}, { status: 'denied' }],
  [{ managed: { ask: ['t'] } }, {}, { status: 'pending', scopes: ['once'] }],
  [{}, { confirmAlwaysAllow: 'Careful' }, { status: 'pending', warning: 'Careful' }],
])('a restored question follows the settings %j %j', async (options, tool, expected) => {
  const first = gateWith().gate
  const { key } = await start(first)
  const { gate } = gateWith({ ...options, restore: saved(first) }, tool)
  await idle()
  expect(gate.getCalls()).toMatchObject([expected])
  expect((await gate.respond(key, { action: 'allow', scope: 'session' })).accepted).toBe(false)
})

test('the calls of a stream that never ended come back cancelled', async () => {
  const { gate } = gateWith()
  const stream = handFed()
  void gate.ingest(stream.source)
  let latest: any
  gate.store.subscribe(() => (latest = saved(gate)))
  await stream.send(...callEvents('a'))
  expect(statuses(gateWith({ restore: latest }).gate)).toEqual(['cancelled'])
  await stream.close()
  expect(statuses(gateWith({ restore: latest }).gate)).toEqual(['pending'])
})

test('a deadline goes on counting through a restore', async () => {
  const { gate } = gateWith({ timeoutMs: 60_000 })
  await start(gate)
  const restore = saved(gate)
  gate.dispose()
  restore.calls[0].deadline -= 60_000
  expect(await gateWith({ restore }).gate.settled()).toMatchObject([{ decision: { by: 'timeout' } }])
})

test('a restored call runs with the default that was shown, not a fresh one', async () => {
  let serial = 0
  const execute = vi.fn()
  const tools = [
    defineTool({ name: 't', input: z.object({ id: z.number().default(() => ++serial) }), execute }),
  ]
  const first = createGate({ tools })
  const shown = await start(first)
  const gate = createGate({ tools, restore: saved(first) })
  await gate.respond(shown.key, { action: 'allow' })
  await gate.settled()
  expect(execute.mock.calls[0]![0]).toEqual(shown.args)
})

test('a restored call whose tool has changed asks again', async () => {
  const first = gateWith({}, { fingerprint: 'v1' }).gate
  const { key } = await start(first)
  const { gate } = gateWith({ restore: saved(first) }, { fingerprint: 'v2' })
  expect((await gate.respond(key, { action: 'allow' })).accepted).toBe(false)
  await idle()
  expect(gate.getCalls()).toMatchObject([{ status: 'pending', fingerprint: 'v2' }])
})

test.each<[any, RegExp]>([
  [{ version: 3 }, /version 3/],
  ['{"version":1}', /not a snapshot/],
  [{ version: 1, calls: [null], grants: [] }, /not a snapshot/],
])('%j is refused with the cause', (restore, message) => {
  expect(() => createGate({ restore })).toThrow(message)
})

test('snapshots share the calls that have not changed, and each stays as it was taken', async () => {
  const { gate } = gateWith({ defaultMode: 'always-allow' })
  const taken = []
  for (let n = 0; n < 300; n++) {
    await gate.run({ name: 't', args: { n }, group: `m${n}` })
    taken.push(gate.snapshot())
  }
  await gate.remove({ group: 'm0' })
  expect(taken.map(({ calls }) => calls.length)).toEqual(taken.map((_, n) => n + 1))
  expect(taken[299]!.calls[5]).toBe(taken[5]!.calls[5])
  expect(structuredClone(gate.snapshot()).calls).toEqual(gate.getCalls())
  expect(saved(gate).calls).toEqual(taken[299]!.calls.slice(1))
})

test('a snapshot keeps arguments as they were while more of them stream', async () => {
  const { gate } = gateWith()
  gate.apply({ type: 'start', ref: 'a', name: 't' })
  gate.apply({ type: 'delta', ref: 'a', text: '{"a":[1,' })
  const early = gate.snapshot()
  gate.apply({ type: 'delta', ref: 'a', text: '2,' })
  expect([gate.snapshot(), early].map(({ calls }) => calls[0]!.args)).toEqual([{ a: [1, 2] }, { a: [1] }])
})
