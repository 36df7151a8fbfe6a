import type { Call, Decision, Grant } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'
import type { ToolPart } from './tool-part.js'

/** What the route found about one call. */
export interface CallNotes extends Pick<
  Call,
  'label' | 'summary' | 'fields' | 'preview' | 'askReason' | 'suggestions' | 'uncovered' | 'touches'
> {
  /** Absent when the route asks. */
  decision?: Decision
  needsHuman?: boolean
}

/**
 * Why a part is in `output-error`. An approval is `repeated` when it comes a second time, and `expired` when its
 * signature no longer holds. A denial or a Stop is `late` when the approval has already been used.
 */
export type Ending = 'cancelled' | 'interrupted' | 'failed' | 'repeated' | 'late' | 'expired'

/**
 * What the route tells the page about a gated tool, and what the page adds, under `callgate` in the tool's
 * metadata. It is saved with the messages. The route never reads it back.
 */
export interface ToolNotes extends Pick<
  Call,
  'title' | 'fields' | 'scopes' | 'kind' | 'providerName' | 'warning'
> {
  version: 1
  runsIn: 'route' | 'page'
  /** Every call needs a person. */
  needsHuman?: boolean
  /** Some calls may, and only `call` can say which. */
  mayNeedHuman?: boolean
  /** Added by `describeCalls`. */
  call?: CallNotes
  /** Who or what answered the question, or refused the run. */
  decision?: Decision
  ending?: Ending
  /** What was wrong with an input that failed validation, in words for a person. */
  problem?: string
  /** The approval of a call that the page closed without telling the route. */
  approvalId?: string
  /** The person's choices for this chat, and when they last changed. The latest in the messages counts. */
  grants?: { at: number; list: Grant[] }
}

/** The notes on a part. Notes of another version may hold a need for a person that we cannot read. */
export function notesOf({ toolMetadata }: ToolPart): Partial<ToolNotes> {
  const notes: unknown = toolMetadata?.callgate
  if (!isRecord(notes)) return {}
  return notes.version === 1 ? notes : { needsHuman: true }
}

/** A value without `undefined`, since the SDK checks metadata as JSON. */
export const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))

/** A part with more notes. Notes of another version are left alone. */
export function withNotes(part: ToolPart, more: Partial<ToolNotes>): ToolPart {
  const notes: unknown = part.toolMetadata?.callgate ?? { version: 1 }
  if (!isRecord(notes) || notes.version !== 1) return part
  return { ...part, toolMetadata: { ...part.toolMetadata, callgate: { ...notes, ...asJson(more) } as never } }
}

/** Whether the route may want a person for this call, without having said so. */
export function isInDoubt(part: ToolPart): boolean {
  const { mayNeedHuman, call } = notesOf(part)
  return !!mayNeedHuman && !call
}

/** A question that the page has closed with no allow. It travels in a request's `choices`, as `closed`. */
export interface ClosedQuestion {
  approvalId: string
  /** Set for a denial that this request tells the model of. */
  toolCallId?: string
  /** The messages already say that the call did not run, though the route has yet to hear of it. */
  isStop?: true
}

/**
 * The id of the empty text with which the route names, in `providerMetadata.callgate.approvalIds`, the Stops that
 * came too late. A reply cannot carry a result for a call of an earlier message, and an error's text may be hidden.
 */
export const LATE_STOPS = 'callgate-late-stops'
