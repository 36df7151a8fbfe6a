import { isSameJson } from '@callgate/core/adapter'
import { withEndingText } from '../endings.js'
import { asJson, notesOf, withNotes, type ToolNotes } from '../notes.js'
import { isOpen, type ToolPart } from '../tool-part.js'
import type { TrackedPart } from './tracked-part.js'

/** What the gate knows of a part's call, and the part's notes lack. */
function missingNotes({ linked }: TrackedPart, part: ToolPart): Partial<ToolNotes> {
  const call = linked.current()
  const notes = notesOf(part)
  if (!call || (isOpen(part) && part.approval?.approved === undefined)) return {}
  const { decision, status } = call
  const isNews =
    decision &&
    decision.by !== 'backend' &&
    !isSameJson(asJson(decision), notes.decision ?? notes.call?.decision)
  const isOurs = status === 'cancelled' || status === 'interrupted' || (status === 'failed' && linked.local)
  return {
    ...(isNews && { decision }),
    ...(isOurs && part.state === 'output-error' && !notes.ending && { ending: status }),
  }
}

/** A part as a question again, if the gate has taken back an answer that had not left. */
function reopened({ linked, isAnsweredHere, sent }: TrackedPart, part: ToolPart): ToolPart {
  const isAsking = linked.current()?.status === 'pending'
  if (!isAsking || !isAnsweredHere || sent || part.state !== 'approval-responded') return part
  const { approved: _approved, reason: _reason, ...approval } = part.approval
  return { ...part, state: 'approval-requested', approval }
}

/** The parts that should change, so that saved messages say who answered each call and how it ended. */
export function recordEndings(parts: TrackedPart[]): Map<TrackedPart, ToolPart> {
  const changes = new Map<TrackedPart, ToolPart>()
  for (const tracked of parts) {
    const saved = tracked.row.message.parts[tracked.place] as ToolPart
    const mended = reopened(tracked, withEndingText(saved))
    const notes = tracked.wasOver ? {} : missingNotes(tracked, mended)
    const part = Object.keys(notes).length > 0 ? withNotes(mended, notes) : mended
    if (part !== saved) changes.set(tracked, part)
  }
  return changes
}
