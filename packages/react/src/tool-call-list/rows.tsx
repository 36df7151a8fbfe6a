'use client'
import type { Call } from '@callgate/core'
import { memo, useCallback, useRef, type ReactElement, type RefCallback } from 'react'
import { useFocusLoss } from '../primitives/focus.js'
import { Icon } from '../primitives/icon.js'
import { revealHidden } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { listStrings, type Tally } from '../strings/list.js'
import { ToolCall } from '../tool-call/tool-call.js'
import { callsOf, hasFailed, type Row } from './layout.js'
import type { RowActions } from './use-rows.js'

interface RowProps<Type extends Row['type']> {
  row: Extract<Row, { type: Type }>
  pageSize: number
  actions: RowActions
}

// If the row goes away while it has focus, focus moves to whichever row then stands for `heir`.
function useRowRef(id: string, heir: string | undefined, actions: RowActions): RefCallback<HTMLElement> {
  const element = useRef<HTMLElement | null>(null)
  useFocusLoss(element, () => heir && actions.focus(heir))
  return useCallback(
    (node) => {
      element.current = node
      actions.register(id, node)
    },
    [id, actions],
  )
}

/** One call. */
export const CallRow = /* @__PURE__ */ memo(function CallRow(props: {
  id: string
  ask: boolean
  actions: RowActions
}): ReactElement {
  const { id, ask, actions } = props
  const ref = useRowRef(id, id, actions)
  return <ToolCall ref={ref} callKey={id} ask={ask} onOpenChange={(open) => actions.pin(id, open)} />
})

const KINDS = ['read', 'write', 'shell', 'url'] as const

function tally(calls: Call[]): Tally[] {
  const tallies = new Map<Tally['kind'], Tally>()
  for (const call of calls) {
    const kind = KINDS.find((known) => known === call.kind)
    const tool = call.title ?? call.name
    const entry = tallies.get(kind) ?? { kind, tool, calls: 0 }
    if (entry.tool !== tool) entry.tool = undefined
    entry.calls++
    tallies.set(kind, entry)
  }
  return [...tallies.values()].map((entry) => ({ ...entry, tool: entry.tool && revealHidden(entry.tool) }))
}

/** A run of finished calls, as one line. */
export function FoldRow({ row, pageSize, actions }: RowProps<'fold'>): ReactElement {
  const strings = useStrings(listStrings)
  const ref = useRowRef(row.id, row.call.key, actions)
  const firstPage = (): string[] => row.calls.slice(0, pageSize).map((call) => call.key)
  return (
    <button
      ref={ref}
      type="button"
      data-cg-part="finished-run"
      aria-expanded={row.open}
      onClick={() => actions.toggleFold(row.id, firstPage())}
    >
      <Icon name="checks" />
      <span data-cg-part="row-text">{strings.finishedRun(tally(row.calls))}</span>
      <Icon name="chevron" />
    </button>
  )
}

/** Stands for rows that are left out, and brings in a page of them: the latest, if it opens the list. */
export function GapRow({
  row,
  pageSize,
  actions,
  leading,
}: RowProps<'gap'> & { leading: boolean }): ReactElement {
  const strings = useStrings(listStrings)
  const ref = useRowRef(row.id, row.call.key, actions)
  const calls = callsOf(row)

  function showMore(): void {
    const ids = (leading ? row.rows.slice(-pageSize) : row.rows.slice(0, pageSize)).map(({ id }) => id)
    actions.reveal(ids)
    if (!leading && ids[0]) actions.focus(ids[0])
  }

  return (
    <button ref={ref} type="button" data-cg-part="more-calls" onClick={showMore}>
      <Icon name="more" />
      <span data-cg-part="row-text">
        {strings.showMoreCalls({
          calls: calls.length,
          waiting: row.waiting,
          failed: calls.filter(hasFailed).length,
        })}
      </span>
    </button>
  )
}
