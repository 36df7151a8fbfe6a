import { expect, test } from 'vitest'
import { createGate, type Call, type CallEvent, type GateOptions } from '../index.js'
import { deferred, gateWith, idle, statuses } from '../test-support/gates.js'
import { memoryLedger } from '../test-support/memory-ledger.js'

const DOCS = '{"path":"docs/a.md"}'
const SOURCE = '{"path":"src/main.ts"}'
const end = (text: string): CallEvent => ({ type: 'end', ref: 'a', text })

/** A backend's call to `write`, under a rule that allows it in docs. */
function backend(options: GateOptions = {}) {
  const gate = createGate({
    rules: [{ action: 'allow', tool: 'write', match: { path: { path: 'docs' } } }],
    ...options,
  })
  const allowed: string[] = []
  const deliver = (call: Call) => call.status === 'allowed' && allowed.push(call.argsText)
  const ask: CallEvent = { type: 'approval-request', ref: 'a', editable: true, deliver }
  const key = gate.apply({ type: 'start', ref: 'a', name: 'write', remote: true })!
  const send = (...events: CallEvent[]) => (events.forEach(gate.apply), idle())
  return { gate, key, allowed, ask, send }
}

test.each(['before', 'after'])(
  'arguments corrected just %s the question are the ones decided',
  async (when) => {
    const { gate, allowed, ask, send } = backend()
    await send(end(DOCS), ...(when === 'before' ? [end(SOURCE), ask] : [ask, end(SOURCE)]))
    expect(gate.getCalls()).toMatchObject([{ status: 'pending', argsText: SOURCE, args: JSON.parse(SOURCE) }])
    expect(allowed).toEqual([])
  },
)

test('a correction that policy allows is allowed', async () => {
  const { allowed, ask, send } = backend()
  await send(end(SOURCE), ask)
  await send(end(DOCS))
  expect(allowed).toEqual([DOCS])
})

test('an answer to the old arguments is refused', async () => {
  const { gate, key, allowed, ask, send } = backend()
  await send(end(SOURCE), ask)
  const { revision } = gate.getCalls()[0]!
  await send(end('{"path":"/etc/passwd"}'))
  expect(await gate.respond(key, { action: 'allow', revision })).toMatchObject({ code: 'stale' })
  expect(allowed).toEqual([])
})

test('an allow that a slow ledger has yet to store is not delivered after a correction', async () => {
  const { ledger, control, heal } = memoryLedger()
  const { gate, key, allowed, ask, send } = backend({ ledger })
  await send(end(SOURCE), ask)
  control.slow = true
  void gate.respond(key, { action: 'allow' })
  await idle()
  await send(end('{"path":"/etc/passwd"}'))
  heal()
  await idle()
  expect([statuses(gate), allowed]).toEqual([['pending'], []])
})

test('old events sent again do not bring an allow for the old arguments', async () => {
  const { gate, allowed, ask, send } = backend()
  await send(end(DOCS), end(SOURCE), ask)
  await send(end(DOCS))
  expect([statuses(gate), allowed]).toEqual([['pending'], []])
})

test("the same arguments in another spelling, and echoes of either side of a person's edit, change nothing", async () => {
  const { gate, key, allowed, ask, send } = backend()
  await send(end(SOURCE), ask)
  const { revision } = gate.getCalls()[0]!
  await send(end(' { "path": "src/main.ts" }'), end(''))
  await gate.respond(key, { action: 'allow', revision, args: { path: 'b' } })
  await send(end(SOURCE), end('{"path":"b"}'))
  expect([statuses(gate), allowed]).toEqual([['running'], ['{"path":"b"}']])
})

test('a correction that does not parse fails the call', async () => {
  const { gate, allowed, ask, send } = backend()
  await send(end(DOCS), end('{"path":'), ask)
  expect([statuses(gate), allowed]).toEqual([['failed'], []])
})

test('a corrected name is decided again too', async () => {
  const { gate, allowed, ask, send } = backend()
  await send(end(DOCS), { type: 'start', ref: 'a', name: 'delete', remote: true }, ask)
  expect(gate.getCalls()).toMatchObject([{ status: 'pending', name: 'delete', toolId: 'delete' }])
  expect(allowed).toEqual([])
})

test('a call that runs here runs with its corrected arguments', async () => {
  const { gate, handler } = gateWith({ defaultMode: 'always-allow' })
  await gate.ingest([{ type: 'start', ref: 'a', name: 't' }, end(DOCS), end(SOURCE)])
  expect(handler.mock.calls.map(([text]) => text)).toEqual([SOURCE])
})

const oldWords = {
  title: 'Write a file',
  summary: 'Write docs/a.md',
  askReason: 'It is a document.',
  preview: { text: 'docs/a.md' },
  fields: { path: { label: 'File', text: 'a.md, in docs', editable: false } },
}

test.each<[string, CallEvent, string?]>([
  ['arguments', end(SOURCE), oldWords.title],
  ['name', { type: 'start', ref: 'a', name: 'delete', remote: true }, undefined],
])("a backend's words do not outlast a correction of the %s", async (_what, correction, kept) => {
  const { gate, ask, send } = backend({ rules: [] })
  await send(end(DOCS), { ...ask, ...oldWords } as CallEvent)
  await send(correction)
  const { status, title, summary, askReason, preview, fields } = gate.getCalls()[0]!
  expect({ status, title, summary, askReason, preview, fields }).toEqual({
    status: 'pending',
    title: kept,
    fields: { path: { label: 'File', editable: false } },
  })
})

test('a call that is renamed while it streams takes the title of its new tool', () => {
  const gate = createGate({ tools: ['read', 'delete'].map((name) => ({ name, title: `To ${name}` })) })
  for (const name of ['read', 'delete']) gate.apply({ type: 'start', ref: 'a', name, remote: true })
  expect(gate.getCalls()).toMatchObject([{ title: 'To delete' }])
})

test('a broken correction does not report a call that has begun to run here as unusable', async () => {
  const finish = deferred()
  const { gate } = gateWith({ defaultMode: 'always-allow' }, { handler: () => finish.promise })
  gate.apply({ type: 'start', ref: 'a', name: 't' })
  gate.apply(end(DOCS))
  await idle()
  gate.apply(end('{"path":'))
  finish.resolve('written')
  expect(await gate.settled()).toMatchObject([{ status: 'succeeded', argsText: DOCS }])
})
