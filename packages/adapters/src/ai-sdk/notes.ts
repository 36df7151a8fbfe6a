import type { Call, Decision, ShortLabel, Suggestion } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'
import type { ToolPart } from './tool-part.js'

/** What the route found about one call. */
export interface CallNotes {
  label?: ShortLabel
  /** Absent when the route asks. */
  decision?: Decision
  needsHuman?: boolean
  suggestions?: Suggestion[]
  uncovered?: Call['uncovered']
}

/**
 * What the route tells the page about a gated tool, under `callgate` in the tool's metadata. It is saved with
 * the messages. The route never reads it back.
 */
export interface ToolNotes {
  version: 1
  runsIn: 'route' | 'page'
  kind?: string
  providerName?: string
  warning?: string | true
  /** Every call needs a person. */
  needsHuman?: boolean
  /** Some calls may, and only `call` can say which. */
  mayNeedHuman?: boolean
  /** Added by `describeCalls`. */
  call?: CallNotes
}

/** The notes on a part. Notes of another version may hold a need for a person that we cannot read. */
export function notesOf({ toolMetadata }: ToolPart): Partial<ToolNotes> {
  const notes: unknown = toolMetadata?.callgate
  if (!isRecord(notes)) return {}
  return notes.version === 1 ? notes : { needsHuman: true }
}

/** Whether the route may want a person for this call, without having said so. */
export function isInDoubt(part: ToolPart): boolean {
  const { mayNeedHuman, call } = notesOf(part)
  return !!mayNeedHuman && !call
}
