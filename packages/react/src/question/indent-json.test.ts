import fc from 'fast-check'
import { expect, test } from 'vitest'
import { escapeHidden } from '../primitives/visible-text.js'
import { indentJson } from './indent-json.js'

const anyJson = fc.jsonValue({ stringUnit: 'binary' })

test('any JSON is laid out as JSON.stringify would', () => {
  fc.assert(
    fc.property(anyJson, fc.constantFrom('', '\t', '\r\n'), (value, space) => {
      expect(indentJson(JSON.stringify(value, null, space))).toBe(JSON.stringify(value, null, 2))
    }),
    { seed: 1 },
  )
})

test("the editor's starting text means what the arguments meant", () => {
  fc.assert(
    fc.property(anyJson, (value) => {
      const text = JSON.stringify([value, '\u200B\u202E\u{E0041}\u00A0'])
      expect(JSON.parse(escapeHidden(indentJson(text)))).toEqual(JSON.parse(text))
    }),
    { seed: 2 },
  )
})

test('a string of megabytes, full of escapes, is kept whole', () => {
  const value = { text: 'a "b"\n'.repeat(2_000_000) }
  expect(indentJson(JSON.stringify(value)) === JSON.stringify(value, null, 2)).toBe(true)
})
