'use client'
import { diffLines } from 'diff'
import { startTransition, useEffect, useMemo, useState, type ReactNode } from 'react'
import { Fold } from '../long-text/fold.js'
import { WRAP } from '../long-text/long-text.js'
import { MarkedText } from '../long-text/marked-text.js'
import type { Tint } from '../long-text/tints.js'
import { syntaxColours } from '../long-text/use-paint.js'
import { Windowed } from '../long-text/windowed.js'
import { Button } from '../primitives/button.js'
import { useChunk } from '../primitives/on-demand.js'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { blocksOfRows, hideUnchanged, rowsOfChanges, rowsOfPatch } from './diff-rows.js'
import type { Change, DiffRow } from './diff-rows.js'
import { tintRows } from './diff-tints.js'

const BLOCKING_MS = 10
const BACKGROUND_MS = 10_000
const PREVIEW_ROWS = 12

function Row({ row, tints }: { row: DiffRow; tints?: Tint[] }): ReactNode {
  const strings = useStrings(argumentStrings)
  if (!('text' in row)) {
    return (
      <div data-cg-part="diff-note" dir="auto">
        {row.type === 'gap' ? strings.unchangedLines(row.lines) : strings.noFinalLineBreak}
      </div>
    )
  }
  const sign = row.type === 'added' ? '+' : row.type === 'removed' && '−'
  const label = row.type === 'added' ? strings.lineAdded : strings.lineRemoved
  return (
    <div data-cg-part="diff-line" data-cg-type={row.type} dir="ltr" style={{ ...WRAP, display: 'flex' }}>
      <span data-cg-part="diff-sign" {...(sign && { role: 'img', 'aria-label': label })}>
        {sign || ' '}
      </span>
      <span>
        <MarkedText text={row.text} offset={row.offset} marks={row.marks} tints={tints} code />
      </span>
    </div>
  )
}

/** Where every line ends in CRLF, the CR is no news. Where only some do, it is shown. */
const withPlainLineEnds = (a: string, b: string): [string, string] =>
  [a, b].some((text) => /(?<!\r)\n/.test(text))
    ? [a, b]
    : [a.replaceAll('\r\n', '\n'), b.replaceAll('\r\n', '\n')]

/** One block's rows. Only the blocks that are drawn are coloured: those of a long diff, after their first paint. */
function Rows({
  rows,
  language,
  isLong,
}: {
  rows: DiffRow[]
  language?: string
  isLong?: boolean
}): ReactNode {
  const [isPlain, setPlain] = useState(isLong)
  useEffect(() => {
    if (isPlain) startTransition(() => setPlain(false))
  }, [isPlain])
  const colours = useChunk(syntaxColours, !!language || rows.some((row) => 'language' in row))
  const tints = useMemo(
    () => (colours && !isPlain ? tintRows(rows, language, colours.tintCode) : undefined),
    [colours, isPlain, rows, language],
  )
  return rows.map((row, index) => <Row key={index} row={row} tints={tints?.get(row)} />)
}

function Diff({ rows, language }: { rows: DiffRow[]; language?: string }): ReactNode {
  const drawRows = (block: DiffRow[] = []): ReactNode => <Rows rows={block} language={language} />
  const strings = useStrings(argumentStrings)
  const [whole, setWhole] = useState(false)
  const brief = useMemo(() => hideUnchanged(rows), [rows])
  const shown = whole ? rows : brief
  const blocks = useMemo(() => blocksOfRows(shown), [shown])
  const [added, removed] = useMemo(
    () => ['added', 'removed'].map((type) => rows.filter((row) => row.type === type).length),
    [rows],
  )
  const isSmall = blocks.length < 2
  return (
    <div data-cg-part="diff" role="group" aria-label={strings.diffLabel}>
      <div data-cg-part="diff-header">
        <span>{strings.diffSummary(added!, removed!)}</span>
        {brief.length < rows.length && (
          <Button variant="quiet" aria-pressed={whole} onClick={() => setWhole(!whole)}>
            {strings.showUnchanged}
          </Button>
        )}
      </div>
      {isSmall ? (
        drawRows(blocks[0])
      ) : (
        <Fold
          key={String(whole)}
          label={shown.length > PREVIEW_ROWS ? strings.showAllLines(shown.length) : strings.showAll}
          preview={drawRows(blocks[0]!.slice(0, PREVIEW_ROWS))}
          startsOpen={whole}
        >
          <Windowed
            count={blocks.length}
            renderBlock={(block) => <Rows rows={blocks[block] ?? []} language={language} isLong />}
          />
        </Fold>
      )}
    </div>
  )
}

/** An edit as a diff. One that takes long to work out shows as a plain replacement in the meantime. */
export function EditDiff(edit: { before: string; after: string; language?: string }): ReactNode {
  const [before, after] = useMemo(() => withPlainLineEnds(edit.before, edit.after), [edit.before, edit.after])
  const quick = useMemo(() => diffLines(before, after, { timeout: BLOCKING_MS }), [before, after])
  const [slow, setSlow] = useState<{ before: string; after: string; changes?: Change[] }>()
  useEffect(() => {
    if (quick) return
    diffLines(before, after, {
      timeout: BACKGROUND_MS,
      callback: (changes?: Change[]) => setSlow({ before, after, changes }),
    })
  }, [quick, before, after])

  const changes = quick ?? (slow?.before === before && slow.after === after ? slow.changes : undefined)
  const rows = useMemo(() => {
    const replacement = [
      { value: before, removed: true },
      { value: after, added: true },
    ]
    const endsDiffer = !!before && !!after && before.endsWith('\n') !== after.endsWith('\n')
    return rowsOfChanges(changes ?? replacement, endsDiffer)
  }, [changes, before, after])
  return <Diff rows={rows} language={edit.language} />
}

/** A patch that the model wrote, with its added and removed lines set apart. */
export function PatchDiff({ patch, language }: { patch: string; language?: string }): ReactNode {
  return (
    <Diff rows={useMemo(() => rowsOfPatch(withPlainLineEnds(patch, '')[0]), [patch])} language={language} />
  )
}
