import { parseExact } from '@callgate/core/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blockStart, countBlocks } from './blocks.js'
import { PIECE_SIZE, printJson, printPieces } from './print-json.js'

const run = fc.tuple(fc.constantFrom('a', '\n', '😀', 'b\r\n', '"'), fc.nat(2500))
const longText = fc
  .array(run, { maxLength: 6 })
  .map((runs) => runs.map(([text, times]) => text.repeat(times)).join(''))

test('blocks add up to the text, stay small, and never split a character', () => {
  fc.assert(
    fc.property(longText, (text) => {
      const blocks = Array.from({ length: countBlocks(text) }, (_, block) =>
        text.slice(blockStart(text, block), blockStart(text, block + 1)),
      )
      expect(blocks.join('')).toBe(text)
      expect(blocks.filter((block) => !block || block.length > 3000 || !block.isWellFormed())).toEqual([])
    }),
    { seed: 1 },
  )
})

test('JSON is printed as JSON.stringify indents it', () => {
  fc.assert(
    fc.property(fc.jsonValue(), longText, (value, text) => {
      for (const sample of [value, text, { value, list: [text, value] }]) {
        expect(printJson(sample)).toBe(JSON.stringify(sample, null, 2))
      }
    }),
    { seed: 1 },
  )
})

test.each([
  ['a long string', { text: 'x'.repeat(1e6) }],
  ['a long list', Array.from({ length: 1e5 }, (_, id) => ({ id }))],
])('the first piece of %s is short, and says by its length that there is more', (_, value) => {
  const { length } = printPieces(value).next().value!
  expect(length).toBeGreaterThan(PIECE_SIZE)
  expect(length).toBeLessThan(3 * PIECE_SIZE)
})

test('a large integer keeps its digits', () => {
  expect(printJson(parseExact('[12345678901234567891]'))).toBe('[\n  12345678901234567891\n]')
})

test('a value that never went through JSON is still printed', () => {
  const value: Record<string, unknown> = { big: 1n, at: new Date(0) }
  value.self = value
  expect(printJson(value)).toBe('{\n  "big": 1,\n  "at": "1970-01-01T00:00:00.000Z",\n  "self": …\n}')
})
