import { MASK } from '@callgate/core/adapter'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createDeltaMask } from './masked-deltas.js'

function masked(text: string, step: number): string {
  const mask = createDeltaMask(new Set(['key']))
  let shown = ''
  for (let at = 0; at < text.length; at += step) shown += mask(text.slice(at, at + step))
  return shown
}

it('masks the sensitive argument and no other, however the text is cut or spaced', () => {
  const args = fc.record({
    before: fc.jsonValue(),
    key: fc.jsonValue(),
    after: fc.record({ key: fc.string() }),
  })
  fc.assert(
    fc.property(args, fc.integer({ min: 1, max: 20 }), fc.nat(2), (value, step, indent) => {
      const text = JSON.stringify(value, null, indent)
      expect(JSON.parse(masked(text, step))).toEqual({ ...JSON.parse(text), key: MASK })
    }),
    { seed: 12, numRuns: 300 },
  )
})

it.each([
  '{"k\\u0065y": "SECRET"}',
  '{"key": "a", "key": "SECRET"}',
  '{"key": ["}", {"a": "\\",", "b": "SECRET"}]}',
  '{"key" "SECRET"}',
  '{key: "SECRET"}',
  '"{\\"key\\": \\"SECRET\\"}"',
  '[{"key": "SECRET"}]',
  '{}{"key": "SECRET"}',
])('lets nothing out of %s', (text) => {
  for (const step of [1, 3, 100]) expect(masked(text, step)).not.toMatch(/S|CRET/)
})
