import { expect, test } from 'vitest'
import { printJson } from '../long-text/print-json.js'
import { readDraft, Unfinished } from './draft.js'

const PIECES = ['"', '\\', '?number', '?json', '1', '-', 'e', '.', '0', ' ', '\n', '{', ':', ',', '?', '😀']

test('any text, in a key, a string or a half-typed field, comes back from a draft as it was', () => {
  let seed = 1
  const next = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit
  const text = (): string => Array.from({ length: next(7) }, () => PIECES[next(PIECES.length)]).join('')
  for (let round = 0; round < 2000; round++) {
    const value = { [text()]: [text(), new Unfinished('number', text()), new Unfinished('json', text())] }
    expect(readDraft(printJson(value))).toStrictEqual(value)
  }
})

test('numbers keep their spelling', () => {
  const numbers = ['1.0', '-0', '1E+400', '9007199254740993', '0.10000000000000000001']
  expect(printJson(readDraft(`[${numbers}]`)).replace(/\s/g, '')).toBe(`[${numbers}]`)
})
