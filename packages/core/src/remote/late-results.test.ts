import { expect, test } from 'vitest'
import { MASK, maskCall } from '../adapter.js'
import type { CallEvent, Gate, GateOptions } from '../index.js'
import { gateWith, idle } from '../test-support/gates.js'
import { memoryLedger } from '../test-support/memory-ledger.js'

const START: CallEvent = {
  type: 'start',
  ref: 'r',
  name: 'login',
  remote: true,
  fields: { key: { sensitive: true } },
}
const end = (key: string): CallEvent => ({ type: 'end', ref: 'r', text: JSON.stringify({ key }) })
const ask = (approvalId: string, note: string): CallEvent => ({
  type: 'approval-request',
  ref: 'r',
  approvalId,
  note,
  editable: true,
})
const RESULT: CallEvent = { type: 'result', ref: 'r', result: 'Used old-4711' }
const ERROR: CallEvent = { type: 'result', ref: 'r', error: 'Refused old-4711' }
const leaks = (value: unknown) => JSON.stringify(value).includes('4711')
const send = (gate: Gate, ...events: CallEvent[]) => (events.forEach(gate.apply), idle())
const shown = (gate: Gate) => maskCall(gate.getCalls()[0]!)
const reloaded = (gate: Gate) => gateWith({ restore: JSON.parse(JSON.stringify(gate.snapshot())) }).gate

async function stoppedAfter(events: CallEvent[], options?: GateOptions) {
  const made = gateWith(options)
  await send(made.gate, START, ...events)
  await made.gate.cancel()
  return made
}

test.each([
  [RESULT, { result: `Used ${MASK}` }],
  [ERROR, { error: { message: `Refused ${MASK}` } }],
])('what a backend reports after Stop has the value masked, and the rest kept', async (event, expected) => {
  const { gate, events } = await stoppedAfter([end('old-4711')])
  const saved = gate.snapshot().calls
  await send(gate, event)
  expect(gate.getCalls()).toMatchObject([expected])
  expect(leaks([saved, gate.getCalls(), events])).toBe(false)
})

test('a result that overtakes a Stop on its way to the ledger is masked too', async () => {
  const { gate } = gateWith({ ledger: memoryLedger().ledger })
  await send(gate, START, end('old-4711'))
  void gate.cancel()
  await send(gate, RESULT)
  expect(gate.getCalls()).toMatchObject([{ result: `Used ${MASK}` }])
})

test('so is a result after a denial, and a value that the backend corrects after the end', async () => {
  const { gate } = gateWith()
  await send(gate, START, end('old-4711'), ask('q', ''))
  await gate.respond(shown(gate).key, { action: 'deny' })
  await send(gate, end('new-4711'), { type: 'result', ref: 'r', result: 'old-4711, new-4711' })
  expect(gate.getCalls()).toMatchObject([{ result: `${MASK}, ${MASK}` }])
})

test.each([
  [RESULT, { status: 'succeeded', result: MASK }],
  [ERROR, { status: 'failed', error: { message: MASK } }],
])(
  'all of a late report is masked when the value is no longer known, or never was',
  async (event, expected) => {
    const afterReload = reloaded((await stoppedAfter([end('old-4711')])).gate)
    const cutOff = (await stoppedAfter([{ type: 'delta', ref: 'r', text: '{"key":"old-47' }])).gate
    for (const gate of [afterReload, cutOff]) {
      await send(gate, event)
      expect(gate.getCalls()).toMatchObject([expected])
    }
  },
)

test('a value that a correction replaced stays masked in all that the backend says, across a reload', async () => {
  const first = gateWith().gate
  await send(first, START, end('old-4711'), ask('q1', 'Use old-4711?'))
  await send(first, end('new-4711'))
  expect([shown(first).note, leaks(shown(first))]).toEqual([`Use ${MASK}?`, false])

  const gate = reloaded(first)
  await send(gate, ask('q2', 'Not old-4711 but new-4711?'), { type: 'output', ref: 'r', text: 'old-4711' })
  expect([shown(gate).note, leaks(shown(gate))]).toEqual([`Not ${MASK} but ${MASK}?`, false])
  await send(gate, RESULT)
  expect([shown(gate).result, leaks(gate.snapshot())]).toEqual([`Used ${MASK}`, false])
})

test('so does a value that the person replaced', async () => {
  const { gate, events } = gateWith()
  await send(gate, START, end('old-4711'), ask('q', 'Use old-4711?'))
  await gate.respond(shown(gate).key, { action: 'allow', args: { key: 'new-4711' } })
  expect([shown(gate).edited, leaks([shown(gate), events])]).toEqual([true, false])
})
