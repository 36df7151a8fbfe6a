import type { Gate, Grant } from '@callgate/core'
import { isSameJson } from '@callgate/core/adapter'
import { asJson, notesOf, withNotes, type ToolNotes } from '../notes.js'
import type { ToolPart } from '../tool-part.js'
import type { Row, TrackedPart } from './tracked-part.js'

type Saved = NonNullable<ToolNotes['grants']>

const partOf = ({ row, place }: TrackedPart): ToolPart => row.message.parts[place] as ToolPart

/** Keeps the person's choices for this chat in its messages, which are all that most apps save. */
export function followGrants(
  gate: Gate,
  onChange: () => void,
): {
  /** Takes newer grants from the messages, or gives the part that should hold ours. */ sync(
    rows: readonly Row[],
  ): Map<TrackedPart, ToolPart>
} {
  const inGate = (): Grant[] =>
    asJson(gate.store.getState().grants.filter(({ scope }) => scope === 'session'))
  // A restored gate has its own record.
  const isRestored = gate.getCalls().length > 0 || inGate().length > 0
  let known: Saved = { at: isRestored ? Date.now() : 0, list: inGate() }
  let isLoading = false

  gate.store.subscribe(({ grants }, before) => {
    if (grants === before.grants || isLoading || isSameJson(inGate(), known.list)) return
    known = { at: Math.max(Date.now(), known.at + 1), list: inGate() }
    onChange()
  })

  function load(saved: Saved): void {
    isLoading = true
    gate.restoreGrants(saved.list)
    isLoading = false
    known = { at: saved.at, list: inGate() }
  }

  return {
    sync(rows) {
      const changes = new Map<TrackedPart, ToolPart>()
      const parts = rows.flatMap((row) => [...row.parts.values()])
      const holder = parts.findLast((tracked) => Array.isArray(notesOf(partOf(tracked)).grants?.list))
      const saved = holder && notesOf(partOf(holder)).grants
      const last = parts.at(-1)
      if (saved && saved.at > known.at) load(saved)
      else if (last && saved?.at !== known.at && !isSameJson(saved?.list ?? [], known.list)) {
        const part = withNotes(partOf(last), { grants: known })
        if (part !== partOf(last)) changes.set(last, part)
      }
      return changes
    },
  }
}
