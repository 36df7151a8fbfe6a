import type { Mark } from '../long-text/marked-text.js'
import { safeCut } from '../long-text/blocks.js'
import { languageOf } from '../long-text/use-paint.js'

/** One line of a diff, or a piece of a very long one. */
export interface DiffLine {
  type: 'added' | 'removed' | 'unchanged' | 'heading'
  text: string
  /** Where the text starts in its line. */
  offset?: number
  /** What differs from the line that this one replaces. */
  marks?: Mark[]
  /** Of the file that a patch last named. */
  language?: string
}

/** A diff's line, or a remark between its lines. */
export type DiffRow = DiffLine | { type: 'gap'; lines: number } | { type: 'no-line-break' }

/** A run of whole lines that were added, removed or kept. */
export interface Change {
  value: string
  added?: boolean
  removed?: boolean
}

const CONTEXT = 3
const PIECE_SIZE = 1000
const BLOCK_ROWS = 30

const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : [])

/** Marks what lies between the start and the end that two lines share, widened to whole words. */
function markDifference(removed: DiffLine, added: DiffLine): void {
  const [a, b] = [removed.text, added.text]
  const shorter = Math.min(a.length, b.length)
  const inWord = (index: number): boolean => /[\w\x80-\uffff]/.test(a.charAt(index))
  let start = 0
  let tail = 0
  while (start < shorter && a[start] === b[start]) start++
  while (start > 0 && inWord(start - 1)) start--
  while (tail < shorter - start && a.at(-1 - tail) === b.at(-1 - tail)) tail++
  while (tail > 0 && inWord(a.length - tail)) tail--
  if (start + tail < shorter / 3) return
  for (const line of [removed, added]) line.marks = [{ start, end: line.text.length - tail, part: 'changed' }]
}

/** The rows of a list of changes. With `markEnd`, a changed line that has no line break says so. */
export function rowsOfChanges(changes: Change[], markEnd: boolean): DiffRow[] {
  let removed: DiffLine[] = []
  return changes.flatMap((change): DiffRow[] => {
    const type = change.added ? 'added' : change.removed ? 'removed' : 'unchanged'
    const lines = linesOf(change.value).map((text): DiffLine => ({ type, text }))
    if (change.added && removed.length === lines.length) {
      removed.forEach((line, index) => markDifference(line, lines[index]!))
    }
    removed = change.removed ? lines : []
    const isOpen = markEnd && type !== 'unchanged' && lines.length > 0 && !change.value.endsWith('\n')
    return isOpen ? [...lines, { type: 'no-line-break' }] : lines
  })
}

/** The rows of a patch. Every line stays; only the sign in its first column moves to the gutter. */
export function rowsOfPatch(patch: string): DiffRow[] {
  const lines = linesOf(patch)
  const isFileHeader = (index: number): boolean =>
    !!lines[index]?.startsWith('--- ') &&
    !!lines[index + 1]?.startsWith('+++ ') &&
    !!lines[index + 2]?.startsWith('@@')
  let language: string | undefined
  return lines.map((line, index): DiffLine => {
    if (isFileHeader(index - 1) || /^\*\*\* \w+ File: /.test(line)) language = languageOf(line.split('\t')[0])
    const type = ({ '+': 'added', '-': 'removed', ' ': 'unchanged' } as const)[line.charAt(0)]
    return type && !isFileHeader(index) && !isFileHeader(index - 1)
      ? { type, text: line.slice(1), ...(language && { language }) }
      : { type: 'heading', text: line }
  })
}

/** Replaces the unchanged lines that are far from any change with gaps that count them. */
export function hideUnchanged(rows: DiffRow[]): DiffRow[] {
  const shown: DiffRow[] = []
  for (let start = 0; start < rows.length;) {
    let end = start
    while (rows[end]?.type === 'unchanged') end++
    const from = start === 0 ? 0 : start + CONTEXT
    const to = end === rows.length ? end : end - CONTEXT
    if (to - from > CONTEXT) {
      shown.push(...rows.slice(start, from), { type: 'gap', lines: to - from }, ...rows.slice(to, end + 1))
    } else shown.push(...rows.slice(start, end + 1))
    start = end + 1
  }
  return shown
}

/** Groups rows into blocks of bounded size, cutting very long lines into pieces. */
export function blocksOfRows(rows: DiffRow[]): DiffRow[][] {
  const blocks: DiffRow[][] = []
  let size = Infinity
  function add(row: DiffRow, length: number): void {
    if (size >= 2 * PIECE_SIZE || blocks.at(-1)!.length === BLOCK_ROWS) {
      blocks.push([])
      size = 0
    }
    blocks.at(-1)!.push(row)
    size += length
  }
  for (const row of rows) {
    if (!('text' in row)) add(row, 0)
    else if (row.text.length <= PIECE_SIZE) add(row, row.text.length)
    else {
      for (let offset = 0; offset < row.text.length;) {
        const end = safeCut(row.text, offset + PIECE_SIZE)
        add({ ...row, offset, text: row.text.slice(offset, end) }, end - offset)
        offset = end
      }
    }
  }
  return blocks
}
