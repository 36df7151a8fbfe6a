import { patchToolCalls } from '@callgate/core'
import { expect, test } from 'vitest'
import { readShared } from '../../../../test-support/shared-data.js'
import { play } from '../wire/test-support/play.js'
import quirks from '../wire/test-support/stream-quirks.json' with { type: 'json' }
import { openaiChat } from './index.js'

const chunk = (delta: object, finish_reason?: string) => ({ choices: [{ index: 0, delta, finish_reason }] })
const playPieces = (chunks: object[][], finish: string | null = 'tool_calls') =>
  play('openaiChat', [
    ...chunks.map((tool_calls) => chunk({ tool_calls })),
    ...(finish ? [chunk({}, finish)] : []),
  ])
const piece = (index?: number, id?: string, name?: string, text?: string) => [
  { index, id, function: { name, arguments: text } },
]

const A = '{"path":"a"}'
const B = '{"path":"b"}'
const [OPEN, REST_A, REST_B] = ['{"path":', '"a"}', '"b"}']
const readA = ['read', { path: 'a' }]
const readB = ['read', { path: 'b' }]
const _ = undefined

test.each(quirks.cases)('$name', async ({ chunks, finish, runs }) => {
  expect((await playPieces(chunks, finish)).ran).toEqual(runs)
})

test.each<[string, object[][], unknown[]]>([
  ['a name in pieces', [piece(0, 'x', 're', ''), piece(0, _, 'ad'), piece(0, _, _, A)], [readA]],
  ['a name that grows', [piece(0, 'x', 're'), piece(0, 'x', 'read', A)], [readA]],
  ['a name after its arguments', [piece(0, 'x', _, A), piece(0, _, 'read')], [readA]],
  ['a name in the middle of its arguments', [piece(0, 'x', _, OPEN), piece(0, _, 'read', REST_A)], [readA]],
  ['a new id on every piece', [piece(0, 'x', 'read', OPEN), piece(0, 'y', _, REST_A)], [readA]],
  [
    'an index that rises with every piece',
    [piece(0, 'x', 'read'), piece(1, _, _, OPEN), piece(2, _, _, REST_A)],
    [readA],
  ],
  [
    'one id and one index for every call',
    [piece(0, 'x', 'read', A), piece(0, 'x', 'read', OPEN), piece(0, _, _, REST_B)],
    [readA, readB],
  ],
  ['the same call twice', [piece(0, 'x', 'read', A), piece(0, 'x', 'read', A)], [readA]],
  ['the same call under the next index', [piece(0, 'x', 'read', A), piece(1, 'x', 'read', A)], [readA]],
  ['the same call again without its id', [piece(0, 'x', 'read', A), piece(0, _, 'read', A)], [readA]],
  ['the same call twice with no id', [piece(0, _, 'read', A), piece(1, _, 'read', A)], [readA, readA]],
  [
    'the same call twice with no arguments',
    [piece(0, 'x', 'read'), piece(1, 'x', 'read', '{}')],
    [['read', {}]],
  ],
  [
    'the same call twice, interleaved',
    [
      piece(0, 'x', 'read', OPEN),
      piece(1, 'x', 'read', OPEN),
      piece(1, _, _, REST_A),
      piece(0, _, _, REST_A),
    ],
    [readA],
  ],
  [
    'the same call twice, named late',
    [piece(0, 'x', 'read', A), piece(1, 'x', _, OPEN), piece(1, _, 'read', REST_A)],
    [readA],
  ],
  [
    'neither id nor index',
    [piece(_, _, 'read', A), piece(_, _, 'read', ''), piece(_, _, _, B)],
    [readA, readB],
  ],
  [
    'a second opening with the same id and name',
    [piece(0, 'x', 'read', A), piece(0, 'x', 'read', ''), piece(0, _, _, B)],
    [readA, readB],
  ],
  ['an id and name repeated after the end', [piece(0, 'x', 'read', A), piece(0, 'x', 'read', '')], [readA]],
  [
    'calls interleaved by id under one index',
    [
      piece(0, 'x', 'read', OPEN),
      piece(0, 'y', 'read', OPEN),
      piece(0, 'x', _, REST_A),
      piece(0, 'y', _, REST_B),
    ],
    [readA, readB],
  ],
  [
    'calls interleaved by index under one id',
    [
      piece(0, 'x', 'read', OPEN),
      piece(1, 'x', 'read', OPEN),
      piece(0, 'x', _, REST_A),
      piece(1, 'x', _, REST_B),
    ],
    [readA, readB],
  ],
  ['{} before the real arguments', [piece(0, 'x', 'read', '{}'), piece(0, _, _, A)], [readA]],
  [
    '{} and then another call with the same id',
    [piece(0, 'x', 'read', '{}'), piece(0, 'x', 'read', A)],
    [['read', {}], readA],
  ],
  [
    'two bare calls in one chunk',
    [[...piece(_, _, 'read'), ...piece(_, _, 'write')]],
    [
      ['read', {}],
      ['write', {}],
    ],
  ],
  ['white space after the end', [piece(0, 'x', 'read', A), piece(0, _, _, '\n')], [readA]],
])('%s', async (_name, chunks, runs) => {
  expect((await playPieces(chunks)).ran).toEqual(runs)
})

test('an id that comes late is the one written', async () => {
  const { calls } = await playPieces([piece(0, _, 'read', OPEN), piece(0, 'x', _, REST_A)])
  expect(calls).toMatchObject([{ id: 'x', status: 'succeeded' }])
})

test('text after whole arguments fails the call, which is written with {}', async () => {
  const { runs, messages } = await playPieces([piece(0, 'x', 'read', A), piece(0, _, _, B)])
  expect(runs).toEqual([])
  expect(messages).toMatchObject([
    { tool_calls: [{ function: { arguments: '{}' } }] },
    { content: expect.stringContaining('went on') },
  ])
})

test.each([
  ['tool_calls', 1],
  ['length', 0],
  ['content_filter', 0],
  [null, 0],
])('blank arguments with the finish reason %s run %i times', async (finish, times) =>
  expect((await playPieces([piece(0, 'x', 'read', '')], finish)).runs).toHaveLength(times),
)

test('reasoning and signatures go back under the names that they came with', async () => {
  const extra_content = { google: { thought_signature: 'SIGNED' } }
  const detail = { type: 'reasoning.text', index: 0 }
  const { messages } = await play('openaiChat', [
    chunk({ reasoning_content: 'Let ', reasoning_details: [{ ...detail, text: 'Let ' }] }),
    chunk({ reasoning_content: 'me', reasoning_details: [{ ...detail, text: 'me', signature: 'S' }] }),
    { choices: [{ index: 1, delta: { content: 'Another choice' } }] },
    chunk(
      { tool_calls: [{ id: 'x', function: { name: 'read', arguments: A }, extra_content }] },
      'tool_calls',
    ),
  ])
  expect(messages).toEqual([
    {
      role: 'assistant',
      content: null,
      reasoning_content: 'Let me',
      reasoning_details: [{ ...detail, text: 'Let me', signature: 'S' }],
      tool_calls: [{ id: 'x', type: 'function', function: { name: 'read', arguments: A }, extra_content }],
    },
    { role: 'tool', tool_call_id: 'x', content: 'RESULT' },
  ])
})

test("a custom tool's free text runs as { input }", async () => {
  const tool_calls = [{ id: 'x', type: 'custom', custom: { name: 'read', input: 'a b' } }]
  const { ran, messages } = await play('openaiChat', {
    choices: [{ message: { tool_calls }, finish_reason: 'tool_calls' }],
  })
  expect([ran, messages[0].tool_calls]).toEqual([[['read', { input: 'a b' }]], tool_calls])
})

const validJson = readShared('cases/valid-json.json')

test.skipIf(!validJson)('valid JSON, a character at a time, is never taken to end early', async () => {
  for (const { name, text } of JSON.parse(validJson!).cases) {
    const args = `{"value":${text}}`
    const { runs, calls } = await playPieces([
      piece(0, 'x', 'read'),
      ...args.split('').map((char) => piece(0, _, _, char)),
    ])
    if (name === 'y_object_duplicated_key.json') expect(calls[0]!.error?.message).toContain('twice')
    else expect(runs, name).toEqual([['read', args]])
  }
})

test('repair drops an empty list of calls, and turns a result that is not text into text', async () => {
  const call = (id: string) => ({ id, type: 'function', function: { name: 'read', arguments: '{}' } })
  const result = (id: string, content: unknown) => ({ role: 'tool', tool_call_id: id, content })
  const turn = { role: 'assistant', content: null, tool_calls: ['a', 'b', 'c'].map(call) }
  const history = [
    turn,
    result('a', { rows: 2 }),
    result('b', null),
    result('c', ['x.txt']),
    { role: 'assistant', content: 'Done', tool_calls: [] },
  ]
  const repaired = await patchToolCalls(history, { format: openaiChat })
  expect(repaired).toStrictEqual([
    turn,
    result('a', '{"rows":2}'),
    result('b', ''),
    result('c', '["x.txt"]'),
    { role: 'assistant', content: 'Done' },
  ])
  expect(await patchToolCalls(repaired, { format: openaiChat })).toBe(repaired)
})

test.each<[string, object[]]>([
  [
    'parts of content',
    ['Six times ', 'seven.'].map((text) => ({
      content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }],
    })),
  ],
  [
    'plain parts of content',
    [
      {
        content: [
          { type: 'thinking', thinking: 'Six times ' },
          { type: 'reasoning', text: 'seven.' },
        ],
      },
    ],
  ],
  [
    'reasoning_details',
    [
      { reasoning_details: [{ type: 'reasoning.text', text: 'Six times ' }] },
      {
        reasoning_details: [
          { type: 'reasoning.summary', summary: 'seven.' },
          { type: 'reasoning.encrypted', data: 'X' },
        ],
      },
    ],
  ],
  [
    'two fields at once',
    [
      { reasoning: 'Six times seven.' },
      { reasoning_details: [{ type: 'reasoning.text', text: 'Six times seven.' }] },
    ],
  ],
])('reasoning that comes in %s is heard once, and is no part of the text', async (_name, deltas) => {
  const last = { content: [{ type: 'text', text: '42' }] }
  const played = await play('openaiChat', [...deltas.map((delta) => chunk(delta)), chunk(last, 'stop')])
  expect(played).toMatchObject({ reasoning: 'Six times seven.', text: '42', messages: [{ content: '42' }] })
})
