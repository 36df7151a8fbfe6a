import { patchToolCalls } from '@callgate/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { play, recordingGate } from '../wire/test-support/play.js'
import { gemini } from './index.js'

const chunk = (parts: object[], finishReason?: string) => ({
  candidates: [{ content: { role: 'model', parts }, finishReason }],
})
const opening = chunk([{ functionCall: { name: 'read', willContinue: true } }])
const values = (partialArgs: object[]) => chunk([{ functionCall: { partialArgs, willContinue: true } }])
const playValues = (args: object[]) =>
  play('gemini', [opening, ...args.map((arg) => values([arg])), chunk([{ functionCall: {} }], 'STOP')])

function leaves(value: unknown, jsonPath: string): object[] {
  if (value === null) return [{ jsonPath, nullValue: 'NULL_VALUE' }]
  if (typeof value === 'string')
    return [
      ...value.split('').map((stringValue) => ({ jsonPath, stringValue, willContinue: true })),
      { jsonPath, stringValue: '' },
    ]
  if (typeof value !== 'object')
    return [{ jsonPath, [typeof value === 'number' ? 'numberValue' : 'boolValue']: value }]
  return Object.entries(value).flatMap(([key, child]) =>
    leaves(child, `${jsonPath}[${Array.isArray(value) ? key : JSON.stringify(key)}]`),
  )
}

test('values by path give back any arguments', async () => {
  const key = fc.constantFrom('a', 'b.c', '__proto__', '0', 'say "hi"')
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, false, 0, -1.5, '', '"\\\n🌍'),
      tie('array'),
      tie('object'),
    ),
    array: fc.array(tie('value'), { minLength: 1, maxLength: 3 }),
    object: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 3 }),
  }))
  const property = fc.asyncProperty(object, async (args) => {
    expect(JSON.stringify((await playValues(leaves(args, '$'))).ran)).toBe(JSON.stringify([['read', args]]))
  })
  await fc.assert(property, { seed: 4, numRuns: 200 })
})

test('values that come out of order are put in their places', async () => {
  const { ran } = await playValues([
    { jsonPath: '$.rows[0].a', stringValue: 'x', willContinue: true },
    { jsonPath: "$['it\\'s']", numberValue: 1 },
    { jsonPath: '$.rows[1].a', nullValue: null },
    { jsonPath: '$.rows[0].a', stringValue: 'y' },
    { jsonPath: '$.rows[0].b', boolValue: false },
  ])
  expect(ran).toEqual([['read', { rows: [{ a: 'xy', b: false }, { a: null }], "it's": 1 }]])
})

test.each([
  [
    'twice',
    [
      { jsonPath: '$.a', numberValue: 1 },
      { jsonPath: '$.a', numberValue: 2 },
    ],
  ],
  [
    'twice',
    [
      { jsonPath: '$.a', numberValue: 1 },
      { jsonPath: '$.a.b', numberValue: 2 },
    ],
  ],
  ['skip an item', [{ jsonPath: '$.a[4000000000]', numberValue: 1 }]],
  ['cannot be read', [{ jsonPath: '$.a[*]', numberValue: 1 }]],
])('values that do not fit together fail the call: %s', async (message, args) => {
  const { runs, calls } = await playValues(args)
  expect([runs, calls[0]!.error?.message]).toEqual([[], expect.stringContaining(message)])
})

test.each([
  [
    'the token limit closes it',
    [values([{ jsonPath: '$.a', numberValue: 1 }]), chunk([{ functionCall: {} }], 'MAX_TOKENS')],
  ],
  [
    'a string is left open',
    [values([{ jsonPath: '$.a', stringValue: 'x', willContinue: true }]), chunk([], 'STOP')],
  ],
])('a streamed call does not run when %s', async (_, chunks) => {
  expect((await play('gemini', [opening, ...chunks])).calls).toMatchObject([
    { error: { code: 'incomplete-arguments' } },
  ])
})

test('a signature goes back on the part that it came with, and a made id stays out', async () => {
  const signed = { functionCall: { name: 'read', args: { n: 1 } }, thoughtSignature: 'ONE' }
  const plain = { functionCall: { id: 'b', name: 'write', args: {} } }
  const last = { text: '', thoughtSignature: 'TWO' }
  const { messages } = await play('gemini', [
    chunk([{ text: 'Hel' }]),
    chunk([{ text: 'lo' }, signed, plain]),
    chunk([last], 'STOP'),
  ])
  const response = { output: 'RESULT' }
  expect(messages).toEqual([
    { role: 'model', parts: [{ text: 'Hello' }, signed, plain, last] },
    {
      role: 'user',
      parts: [
        { functionResponse: { name: 'read', response } },
        { functionResponse: { id: 'b', name: 'write', response } },
      ],
    },
  ])
})

test('code that Gemini runs is shown with its output', async () => {
  const parts = [
    { executableCode: { language: 'PYTHON', code: 'print(2)' } },
    { codeExecutionResult: { outcome: 'OUTCOME_OK', output: '2' } },
  ]
  const { calls, messages } = await play('gemini', chunk(parts, 'STOP'))
  expect(calls).toMatchObject([
    { name: 'code_execution', remote: true, args: { code: 'print(2)' }, result: '2' },
  ])
  expect(messages).toEqual([{ role: 'model', parts }])
})

test.each([
  ['gemini-2.5-pro', false],
  ['gemini-3-pro', true],
])('%s gets an image inside a response: %s', async (modelVersion, gets) => {
  const recording = recordingGate(
    ['read'],
    {},
    { parts: [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }] },
  )
  const { messages } = await play(
    'gemini',
    { ...chunk([{ functionCall: { name: 'read' } }], 'STOP'), modelVersion },
    recording,
  )
  expect(JSON.stringify(messages).includes('AAAA')).toBe(gets)
})

test.each([
  [{ promptFeedback: { blockReason: 'SAFETY' } }, 'SAFETY'],
  [chunk([], 'MALFORMED_FUNCTION_CALL'), 'MALFORMED_FUNCTION_CALL'],
  [
    new Response(
      `data: ${JSON.stringify(opening)}\n\n{\n  "error": {\n    "message": "Overloaded"\n  }\n}\n`,
    ),
    'Overloaded',
  ],
])('a reply that Gemini withholds or breaks off is an error (%#)', async (source, message) => {
  expect((await play('gemini', source)).error?.message).toContain(message)
})

test('with no ids, results pair by name and then by order', async () => {
  const response = (name: string, output: string) => ({ functionResponse: { name, response: { output } } })
  const calls = {
    role: 'model',
    parts: ['read', 'write', 'read'].map((name) => ({ functionCall: { name } })),
  }
  const answers = { role: 'user', parts: [response('write', 'W'), response('read', 'R')] }
  const repaired = await patchToolCalls([calls, answers], { format: gemini, generate: () => 'none' })
  expect(repaired[1]!.parts).toEqual([
    response('read', 'R'),
    response('write', 'W'),
    response('read', 'none'),
  ])
})

test('arguments that come as one value in a streamed call are kept, unless others contradict them', async () => {
  const given = chunk([{ functionCall: { name: 'read', args: { n: 1 }, willContinue: true } }])
  const closing = chunk([{ functionCall: {} }], 'STOP')
  expect((await play('gemini', [given, closing])).ran).toEqual([['read', { n: 1 }]])
  const { runs, calls } = await play('gemini', [
    given,
    values([{ jsonPath: '$.n', numberValue: 2 }]),
    closing,
  ])
  expect([runs, calls[0]!.error?.message]).toEqual([[], expect.stringContaining('twice')])
})
