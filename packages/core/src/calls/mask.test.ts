import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { MASK, maskCall } from '../adapter.js'
import type { Tool } from '../index.js'
import { membersOf, objectText } from '../json/members.js'
import { gateWith, idle, memoryStorage, start } from '../test-support/gates.js'

const SECRET = 'sk-"live"-4711'
const ARGS = { sql: 'select 1', key: SECRET }
const fields = { key: { sensitive: true } }
const leaks = (value: unknown) => JSON.stringify(value).includes('4711')

test('the tool and the hooks that judge get the value, and nothing that is shown, logged or stored has it', async () => {
  const storage = memoryStorage()
  const judged: unknown[] = []
  const handler = vi.fn((text: string) => `Ran with ${text}`)
  const tool: Partial<Tool> = {
    fields: { ...fields, sql: { format: (_sql, args) => JSON.stringify(args) } },
    handler,
    describe: (args) => encodeURIComponent(JSON.stringify(args)),
    getArgumentsShortLabel: (label) => ({ label, hasMore: false }),
    preview: (args: any) => ({ text: `Uses ${args.key}` }),
    checkAutoAction: (text) => void judged.push(JSON.parse(text)),
    suggestRules: () => [{ rules: [{ action: 'allow', tool: 't', match: { key: { equals: SECRET } } }] }],
  }
  const { gate, events } = gateWith(
    { storage, handlers: [({ args }) => (judged.push(args), { kind: 'no-result' })] },
    tool,
  )
  const call = await start(gate, ARGS)
  expect(leaks({ ...call, args: 0, argsText: 0 })).toBe(false)
  expect(maskCall(call)).toMatchObject({ args: { sql: 'select 1', key: MASK }, suggestions: [] })
  expect(leaks(maskCall(call))).toBe(false)

  await gate.respond(call.key, { action: 'allow', scope: 'always' })
  await gate.settled()
  expect(JSON.parse(handler.mock.calls[0]![0])).toEqual(ARGS)
  expect(judged).toEqual(judged.map(() => ARGS))
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['decision', 'grant', 'end']))
  expect(leaks([events, gate.getCalls(), gate.snapshot(), [...storage.items]])).toBe(false)
})

test('it is masked at every point of the stream, and when the stream breaks off there', async () => {
  const text = JSON.stringify({ key: '4711-4711', sql: 'x' })
  for (let length = 1; length < text.length; length++) {
    const { gate } = gateWith({}, { fields, getArgumentsShortLabel: (label) => ({ label, hasMore: false }) })
    gate.apply({ type: 'start', ref: 'a', name: 't' })
    gate.apply({ type: 'delta', ref: 'a', text: text.slice(0, length) })
    const streaming = maskCall(gate.getCalls()[0]!)
    await gate.cancel()
    for (const { args, argsText, label } of [streaming, gate.getCalls()[0]!])
      expect(JSON.stringify([args, argsText, label])).not.toContain('4')
  }
})

test.each([
  ['encoded twice', JSON.stringify(JSON.stringify(ARGS))],
  ['in a list', JSON.stringify([ARGS])],
  ['broken', `{'key': '4711-4711'}`],
  ['with an escaped name', '{"k\\u0065y":"4711-4711"}'],
  ['an object', '{"key":{"user":"a","password":47114711}}'],
])('arguments that are %s show no secret', async (_how, text) => {
  const { gate } = gateWith({ defaultMode: 'always-allow' }, { fields, parameters: { type: 'object' } })
  expect(leaks(await gate.run({ name: 't', args: text }))).toBe(false)
})

test.each<[string, string, string]>([
  ['masks', `{"id":9007199254740993,"key":"${MASK}"}`, SECRET],
  ['leaves out', '{"id":9007199254740993}', SECRET],
  ['replaces', '{"id":9007199254740993,"key":"another"}', 'another'],
])('an edit that %s the value runs with the right one, and with every digit', async (_how, args, key) => {
  const { gate, handler } = gateWith({}, { fields })
  await gate.respond((await start(gate, ARGS)).key, { action: 'allow', args })
  await gate.settled()
  expect(handler.mock.calls[0]![0]).toBe(`{"id":9007199254740993,"key":${JSON.stringify(key)}}`)
})

test('the masked arguments, sent back as they are, are no edit', async () => {
  const { gate } = gateWith({}, { fields })
  const call = await start(gate, ARGS)
  await gate.respond(call.key, { action: 'allow', args: maskCall(call).argsText })
  expect((await gate.settled())[0]!.edited).toBeUndefined()
})

test('errors, refusals and drafts do not repeat it', async () => {
  const validate = (args: any) => (args.sql ? {} : { error: `${args.key} needs a query` })
  const { gate, events } = gateWith(
    { handlers: [() => Promise.reject(new Error(`Bad key ${SECRET}`))] },
    { fields, validate },
  )
  const { key } = await start(gate, ARGS)
  const receipt = await gate.respond(key, { action: 'allow', args: {} })
  const drafts = []
  for (const draft of ['{"key":"new-4711"}', '{\n "key": "new-4711",\n "sql": "unfin', "{key: 'new-4711'}"]) {
    await gate.setDraft(key, draft)
    drafts.push(gate.getCalls()[0]!.draft)
  }
  await idle()
  expect(drafts[1]).toContain('unfin')
  expect(leaks([receipt, drafts, events, events.map(({ cause }) => String(cause))])).toBe(false)
})

test('a hook that throws on an edited value, or with the value in its error, puts none in the audit', async () => {
  const fail = (key: string) => {
    throw Object.assign(new Error(key === SECRET ? 'Refused' : `Bad key ${key}`), { request: { key } })
  }
  const { gate, events } = gateWith(
    { handlers: [({ args }: any) => fail(args.key)] },
    { fields, checkAutoAction: (text) => fail(JSON.parse(text).key) },
  )
  const { key } = await start(gate, ARGS)
  await gate.respond(key, { action: 'allow', args: { ...ARGS, key: 'new-4711' } })
  await gate.settled()
  expect(events).toContainEqual(expect.objectContaining({ source: 'handler', message: `Bad key ${MASK}` }))
  expect(leaks(events)).toBe(false)
})

test('a model cannot hide part of a preview by sending it as the secret too', async () => {
  const { gate } = gateWith({}, { fields, preview: (args: any) => ({ text: args.sql }) })
  const call = await start(gate, { sql: 'drop table users', key: 'drop table' })
  expect(maskCall(call).preview).toEqual({ text: 'drop table users' })
})

test('any object can be taken apart as text and put together again', () => {
  const property = fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.nat(2), (value, indent) => {
    const text = JSON.stringify(value, null, indent)
    expect(JSON.parse(objectText(membersOf(text)))).toEqual(JSON.parse(text))
  })
  fc.assert(property, { seed: 3, numRuns: 200 })
})

test('what a backend says of a call repeats no sensitive value, in its fields, its choices or what it touches', async () => {
  const { gate } = gateWith()
  const said = { key: { sensitive: true, text: SECRET } }
  const choices = [{ id: 'a', label: `Always with ${SECRET}`, action: 'allow' } as const]
  const key = gate.apply({ type: 'start', ref: 'r', name: 'remote', remote: true, fields: said })!
  gate.apply({ type: 'end', ref: 'r', text: JSON.stringify(ARGS) })
  gate.apply({ type: 'approval-request', ref: 'r', choices, touches: [{ effect: 'read', target: SECRET }] })
  const call = await vi.waitUntil(() => gate.getCalls().find((each) => each.key === key && each.scopes))
  expect([call.fields, call.choices, call.touches].map(leaks)).toEqual([true, true, true])
  expect(leaks(maskCall(call))).toBe(false)
})

test.each(['{"key":"sk-4711\nmore"}', '{"key":"sk-4711" x}', '{"key":"sk-4711"}{'])(
  'the error for the broken arguments %j quotes none of them',
  async (args) => {
    const { gate, events } = gateWith({}, { fields })
    const call = await gate.run({ name: 't', args })
    expect(call.error!.message).toMatch(/not valid JSON: .+\. Correct them/)
    expect(leaks([call, events])).toBe(false)
  },
)

test('a result repeats no sensitive value as a name, or under a name that our own codes have', async () => {
  const handler = () => ({
    'first-secret': 1,
    'other-secret': [{ 'by first-secret': 2 }],
    id: 'first-secret',
  })
  const { gate } = gateWith({ defaultMode: 'always-allow' }, { fields, handler })
  const { result } = await gate.run({ name: 't', args: { key: ['first-secret', 'other-secret'] } })
  expect(result).toEqual({ [MASK]: 1, [`${MASK} 1`]: [{ [`by ${MASK}`]: 2 }], id: MASK })
})

test.each([
  '{"kye":"new-4711","sql":"kept"}',
  '{"k\\u0065y":"new-4711","sql":"kept"}',
  '{"sql":"kept", "k\\u0065y":"new-4711',
  '{"sql":"https://kept", Key: new-4711',
  '{"sql":"kept, "kye":"new-4711"}',
  '{"sql":"kept", "key" "new-4711"}',
  '{\r\n "kye":\r\n  "new-4711",\r\n "sql": "kept',
  '{\n "key": {\n  "sql": "new-4711",\n  "more": [\n   4711\n  ]\n },\n "sql": "kept',
])('the draft %j is shared without its secret', async (draft) => {
  const { gate } = gateWith({}, { fields, describe: (args) => JSON.stringify(args) })
  await gate.setDraft((await start(gate, ARGS)).key, draft)
  await idle()
  const call = gate.getCalls()[0]!
  expect([call.draft, leaks([call.draft, call.draftPreview])]).toEqual([
    expect.stringContaining('kept'),
    false,
  ])
})
