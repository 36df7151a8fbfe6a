import { createGate, type Call, type GateOptions, type Snapshot, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { expect, onTestFinished, test, vi } from 'vitest'
import { choices, snapshot, tools } from './stored.json'

function open(options: GateOptions) {
  const handler = vi.fn((_text: string) => 'done')
  const all = [...tools.map((tool) => ({ ...tool, handler })), { name: 'question' }] as Tool[]
  const gate = createGate({ tools: all, matchers: [shellMatcher], onEvent() {}, ...options })
  onTestFinished(() => gate.dispose())
  const shows = (statuses: string[]) =>
    vi.waitFor(() => expect(gate.getCalls().map(({ status }) => status)).toEqual(statuses), 20_000)
  return { gate, handler, shows }
}

function storageWith(text: string) {
  return { getItem: () => text, setItem: (_: string, value: string) => (text = value), removeItem() {} }
}

test('released choices all load, and decide calls as they did', async () => {
  const { gate, shows } = open({ storage: storageWith(choices.text) })
  for (const { name, args } of choices.calls) void gate.run({ name, args })
  await shows(choices.calls.map(({ status }) => status))
  expect(gate.store.getState().storageError).toBeUndefined()
  expect(gate.store.getState().grants).toMatchObject(JSON.parse(choices.text).grants)
})

test('a new choice is saved beside the released ones, and a released one can be taken back', async () => {
  const storage = storageWith(choices.text)
  const [first, ...others] = JSON.parse(choices.text).grants
  const { gate } = open({ storage })
  await gate.getChoices()
  expect(await gate.setMode('fetch', 'disabled')).toEqual({ accepted: true })
  expect(await gate.revoke(first.rule)).toEqual({ accepted: true })
  const reopened = open({ storage }).gate
  await reopened.getChoices()
  expect(reopened.store.getState().grants).toMatchObject([...others, { tool: 'fetch', mode: 'disabled' }])
})

const saved = snapshot.saved as unknown as Snapshot
const ENDED = ['succeeded', 'failed', 'denied', 'cancelled', 'interrupted']
const essence = ({ key, id, name, turn, group, args, argsText }: Call) => ({
  key,
  id,
  name,
  turn,
  group,
  args,
  argsText,
})

test('a released snapshot with every status opens whole, and nothing in it runs', async () => {
  expect(new Set(saved.calls.map(({ status }) => status)).size).toBe(10)
  const { gate, handler, shows } = open({ restore: saved })
  await shows(snapshot.restoredAs)
  expect(gate.getCalls().map(essence)).toEqual(saved.calls.map(essence))
  for (const call of saved.calls.filter(({ status }) => ENDED.includes(status)))
    expect(gate.store.getState().calls[call.key]).toMatchObject(call)
  expect(gate.snapshot()).toMatchObject({ sessionId: saved.sessionId, grants: saved.grants })
  expect(handler).not.toHaveBeenCalled()
})

test('the open calls of a released snapshot can be finished, and its grant holds', async () => {
  const { gate, handler, shows } = open({ restore: saved })
  await shows(snapshot.restoredAs)
  const questions = gate.getCalls().filter(({ status }) => status === 'pending')
  for (const { key, revision } of questions) await gate.respond(key, { action: 'allow', revision })
  await gate.complete(gate.getCalls().find(({ name }) => name === 'question')!.key, 'green')
  await shows(snapshot.restoredAs.map((status) => (ENDED.includes(status) ? status : 'succeeded')))
  expect(handler.mock.calls.map(([text]) => text)).toEqual(questions.map(({ argsText }) => argsText))
  expect(await gate.run({ name: 'write', args: { path: 'src/b.ts' } })).toMatchObject({ status: 'succeeded' })
})
