import { expect, test } from 'vitest'
import type { Call } from '../calls/call.js'
import { toolOutput } from './tool-output.js'

const outputOf = (result: unknown) => toolOutput({ status: 'succeeded', result } as Call)
const shared = { n: 1 }
const circular: Record<string, unknown> = { shared, again: shared }
circular.self = circular

test.each<[unknown, string]>([
  ['plain', 'plain'],
  ['', ''],
  [0, '0'],
  [false, 'false'],
  [null, 'null'],
  [undefined, 'The tool finished and returned nothing.'],
  [2n ** 64n, '18446744073709551616'],
  [{ size: 1n }, '{"size":"1"}'],
  [circular, '{"shared":{"n":1},"again":{"n":1},"self":"[Circular]"}'],
  [
    {
      content: [
        { type: 'text', text: 'a' },
        { type: 'resource', resource: { uri: 'file:///b', text: 'b' } },
      ],
    },
    'a\nfile:///b\nb',
  ],
  [{ content: [], structuredContent: { n: 1 } }, '{"n":1}'],
  [
    { content: [{ type: 'text', text: 'a' }], title: 'A page' },
    '{"content":[{"type":"text","text":"a"}],"title":"A page"}',
  ],
  [{ parts: ['bolt', null] }, '{"parts":["bolt",null]}'],
])('a result becomes text that the model can read (%#)', (result, text) => {
  expect(outputOf(result)).toMatchObject({ text, isError: false })
})

test.each([
  new Error('Broken'),
  { content: [{ type: 'text', text: 'Broken' }], isError: true },
  { content: [{ type: 'error', data: 'Broken' }] },
])('a result that reports an error is marked as one (%#)', (result) => {
  expect(outputOf(result)).toMatchObject({ text: expect.stringContaining('Broken'), isError: true })
})

test('an image stays a part, and is named in the text', () => {
  const image = { type: 'image', mimeType: 'image/png', data: 'AAAA' }
  expect(outputOf({ content: [image] })).toEqual({
    parts: [image],
    text: '[An image (image/png) cannot be shown here.]',
    isError: false,
  })
})

test('half of a character, left by cutting text short, does not reach the provider', () => {
  const cut = 'Done 🎉🎉'.slice(0, -1)
  const failed = toolOutput({ status: 'failed', error: { message: cut } } as Call)
  for (const output of [outputOf(cut), outputOf({ parts: [{ type: 'text', text: cut }] }), failed])
    expect(output).toMatchObject({ text: 'Done 🎉\ufffd', parts: [{ text: 'Done 🎉\ufffd' }] })
})

const said = (text: string) => ({ type: 'text', text })

test.each<[string, object[], unknown, string]>([
  ['blank text', [said(' ')], { balance: 7315 }, '{"balance":7315}'],
  ['a summary', [said('Found 1 order.')], { orders: [{ id: 1 }] }, 'Found 1 order.\n{"orders":[{"id":1}]}'],
  ['an empty list and blank text', [said('')], { orders: [] }, '{"orders":[]}'],
  ['its own JSON', [said('{ "b": 2, "a": 1 }')], { a: 1, b: 2 }, '{ "b": 2, "a": 1 }'],
  ['the list that it wraps', [said('[1, 2]')], { result: [1, 2] }, '[1, 2]'],
  ['one part for each item', [said('{ "a": 1 }'), said('b')], { result: [{ a: 1 }, 'b'] }, '{ "a": 1 }\nb'],
  ['only some of its items', [said('{"a":1}')], { result: [{ a: 1 }, 2] }, '{"a":1}\n{"result":[{"a":1},2]}'],
  ['the text that it wraps', [said('hello')], { content: 'hello' }, 'hello'],
])('structuredContent beside %s is read once', (_, content, structuredContent, text) => {
  expect(outputOf({ content, structuredContent }).text).toBe(text)
})

test('structuredContent that repeats an image is not read as text', () => {
  const image = { type: 'image', mimeType: 'image/png', data: 'AAAA' }
  expect(outputOf({ content: [image], structuredContent: { content: [image] } }).parts).toEqual([image])
})
