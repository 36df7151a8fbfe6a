import { beforeEach, expect, test, vi } from 'vitest'
import type { CallEvent } from '../index.js'

let network: { requests: number; arrive(): void; fail(): void }

/** The helpers, on a core whose engine arrives only when the test lets it. */
async function asInBrowser() {
  vi.resetModules()
  vi.doMock('./start-engine.js', () => import('./engine-on-demand.js'))
  holdEngine()
  return import('../test-support/gates.js')
}
function holdEngine() {
  const arrived = new Promise<void>((resolve, reject) => {
    network = { requests: 0, arrive: resolve, fail: () => reject(new Error('Offline.')) }
  })
  vi.doMock('./engine.js', async (original) => (network.requests++, await arrived, original()))
}
const eventually = (check: () => unknown) => vi.waitFor(check, 30_000)

let gates: Awaited<ReturnType<typeof asInBrowser>>
beforeEach(async () => void (gates = await asInBrowser()))

test('settings and ended calls need no engine', async () => {
  const ended = {
    key: 'k',
    id: 'c',
    ref: 'r',
    turn: 'u',
    name: 't',
    toolId: 't',
    status: 'succeeded',
    argsText: '{}',
  }
  const { gate } = gates.gateWith({
    restore: { version: 1, sessionId: 's', calls: [ended as any], grants: [] },
  })
  await gate.setMode('t', 'disabled')
  await gates.idle()
  expect([gate.getTools(), gates.statuses(gate), network.requests]).toEqual([[], ['succeeded'], 0])
})

test('what happens while it loads is taken in order', async () => {
  const { gate, handler } = gates.gateWith({ defaultMode: 'always-allow' })
  const turn = gate.ingest([...gates.callEvents('a', '{"n":1}'), ...gates.callEvents('b', '{"n":2}')])
  await gate.setMode('other', 'confirm')
  const request = gate.request({ name: 'other' }, { ask: false })
  await gate.cancel(gate.getCalls()[0]!.key)
  network.arrive()
  expect((await turn).map(({ status }) => status)).toEqual(['cancelled', 'succeeded'])
  expect([handler.mock.calls.map(([text]) => text), (await request).action]).toEqual([['{"n":2}'], 'abstain'])
})

const savedQuestion: CallEvent[] = [
  { type: 'start', ref: 'r', name: 'write', remote: true },
  { type: 'end', ref: 'r', text: '{"path":"src/a.ts"}' },
  { type: 'approval-request', ref: 'r', restored: true },
]

test('a saved question shows at once, and gets its offers when the engine comes', async () => {
  const { gate } = gates.gateWith()
  savedQuestion.forEach(gate.apply)
  expect(gate.getCalls()).toMatchObject([{ status: 'pending', scopes: ['once'] }])
  network.arrive()
  await eventually(() => expect(gate.getCalls()[0]!.scopes).toEqual(['once', 'session', 'always']))
})

test('an answer given while it loads does not carry over to corrected arguments', async () => {
  const { gate } = gates.gateWith()
  const [key] = savedQuestion.map(gate.apply)
  const receipt = gate.respond(key!, { action: 'allow' })
  gate.apply({ type: 'end', ref: 'r', text: '{"path":"/etc/passwd"}' })
  network.arrive()
  expect(await receipt).toMatchObject({ code: 'stale' })
})

test('if it cannot be loaded, nothing runs, each call ends, and the next call tries again', async () => {
  const { gate, handler } = gates.gateWith({ defaultMode: 'always-allow' })
  const [key] = savedQuestion.map(gate.apply)
  const [run, receipt] = [gate.run({ name: 't' }), gate.respond(key!, { action: 'allow' })]
  network.fail()
  expect(await run).toMatchObject({ status: 'failed', error: { code: 'unavailable' } })
  expect([(await receipt).code, handler.mock.calls]).toEqual(['unavailable', []])

  holdEngine()
  network.arrive()
  expect(await gate.run({ name: 't' })).toMatchObject({ status: 'succeeded' })
  expect(await gate.respond(key!, { action: 'allow' })).toEqual({ accepted: true })
})

test('a denial or a draft from while it loads comes before a later grant', async () => {
  const { gate } = gates.gateWith()
  const [denied, edited] = ['a', 'b'].map(
    (ref) => savedQuestion.map((event) => gate.apply({ ...event, ref, editable: true } as CallEvent))[0]!,
  )
  const receipts = [gate.respond(denied!, { action: 'deny' }), gate.setDraft(edited!, '{"path":"b"}')]
  await gate.setMode('write', 'always-allow')
  network.arrive()
  await Promise.all(receipts)
  expect(gates.statuses(gate)).toEqual(['denied', 'pending'])
})

test('a workspace that throws on a saved question does not hold up the calls behind it', async () => {
  const fail = () => {
    throw new Error('Broken.')
  }
  const { gate, events } = gates.gateWith({
    workspace: {
      root: '/',
      survey: ({ toolId }) => (toolId === 'write' ? fail() : undefined),
      suggest: fail,
      spell: fail,
    },
    defaultMode: 'always-allow',
  })
  savedQuestion.forEach(gate.apply)
  const run = gate.run({ name: 't' })
  network.arrive()
  expect((await run).status).toBe('succeeded')
  expect(events).toContainEqual(expect.objectContaining({ type: 'error', message: 'Broken.' }))
})
