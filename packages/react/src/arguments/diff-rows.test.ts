import { diffLines } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksOfRows, hideUnchanged, rowsOfChanges, rowsOfPatch, type DiffRow } from './diff-rows.js'

const line = fc.constantFrom('a', 'a', 'a', 'b', '', 'a b', `x${'😀'.repeat(1200)}`)
const file = fc
  .array(line, { maxLength: 60, size: 'max' })
  .map((lines) => lines.map((text) => `${text}\n`).join(''))

const textWithout = (rows: DiffRow[], type: string): string =>
  rows
    .map((row) => ('text' in row && row.type !== type ? (row.offset ? '' : '\n') + row.text : ''))
    .join('')
    .replace(/^\n([^]*)$/, '$1\n')

test('the rows of a diff hold both texts in full, however they are cut into blocks', () => {
  fc.assert(
    fc.property(file, file, (before, after) => {
      const rows = blocksOfRows(rowsOfChanges(diffLines(before, after), false)).flat()
      expect([textWithout(rows, 'added'), textWithout(rows, 'removed')]).toEqual([before, after])
    }),
    { seed: 1 },
  )
})

test('only unchanged lines are hidden, and the gaps count them', () => {
  fc.assert(
    fc.property(file, file, file, file, (start, before, after, end) => {
      const rows = rowsOfChanges(diffLines(start + before + end, start + after + end), false)
      const shown = hideUnchanged(rows)
      const changed = (row: DiffRow): boolean => row.type === 'added' || row.type === 'removed'
      expect(shown.filter(changed)).toEqual(rows.filter(changed))
      expect(shown.reduce((sum, row) => sum + (row.type === 'gap' ? row.lines : 1), 0)).toBe(rows.length)
    }),
    { seed: 1 },
  )
})

test('a removed line that begins with dashes is not taken for a file header', () => {
  const rows = rowsOfPatch('--- a/x.sql\n+++ b/x.sql\n@@ -1,2 +1,2 @@\n--- old note\n+++ new note\n select\n')
  expect(rows.map((row) => row.type)).toEqual([
    'heading',
    'heading',
    'heading',
    'removed',
    'added',
    'unchanged',
  ])
})
