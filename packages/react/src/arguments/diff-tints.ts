import type { Tint } from '../long-text/tints.js'
import type { DiffLine, DiffRow } from './diff-rows.js'

type TintCode = (code: string, language: string) => Tint[]

/**
 * The tints of each of a block's lines. The old and the new text are each read as one piece of code, so
 * that a comment or a string over several lines keeps its colour.
 */
export function tintRows(
  rows: DiffRow[],
  fallback: string | undefined,
  tintCode: TintCode,
): Map<DiffRow, Tint[]> {
  const tints = new Map<DiffRow, Tint[]>()
  let run: DiffLine[] = []

  function tintRun(): void {
    const language = run[0]?.language ?? fallback
    for (const other of language ? ['added', 'removed'] : []) {
      const lines = run.filter((line) => line.type !== other)
      const all = tintCode(lines.map((line) => line.text).join('\n'), language!)
      let at = 0
      for (const line of lines) {
        const shift = (line.offset ?? 0) - at
        const own = all.filter(({ start, end }) => end > at && start < at + line.text.length)
        tints.set(
          line,
          own.map(({ start, end, look }) => ({ start: start + shift, end: end + shift, look })),
        )
        at += line.text.length + 1
      }
    }
    run = []
  }

  for (const row of rows) {
    if ('text' in row && row.type !== 'heading') run.push(row)
    else tintRun()
  }
  tintRun()
  return tints
}
