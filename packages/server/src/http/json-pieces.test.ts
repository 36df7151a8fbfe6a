import fc from 'fast-check'
import { expect, it } from 'vitest'
import { jsonPieces, PIECE_SIZE } from './json-pieces.js'

it('writes any value as JSON that reads back the same, in pieces of bounded size, each valid UTF-8', () => {
  const large = fc.oneof(
    fc.nat(3).map((n) => 'x'.repeat(n) + '😀"'.repeat(PIECE_SIZE)),
    fc.jsonValue({ maxDepth: 1 }).map((item) => Array.from({ length: 9000 }, () => item)),
  )
  const value = fc.record({
    small: fc.jsonValue(),
    gone: fc.constant(undefined),
    list: fc.array(large, { maxLength: 2 }),
  })
  fc.assert(
    fc.property(value, (given) => {
      const pieces = [...jsonPieces(given)].map((piece) => Buffer.from(piece).toString())
      expect(JSON.stringify(JSON.parse(pieces.join(''))) === JSON.stringify(given)).toBe(true)
      expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(PIECE_SIZE * 8)
    }),
    { seed: 16, numRuns: 30 },
  )
})
