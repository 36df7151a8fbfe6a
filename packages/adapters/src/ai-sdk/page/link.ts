import type { Call, Gate } from '@callgate/core'
import type { UIMessage } from 'ai'
import { isAutomatic, type ToolPart } from '../tool-part.js'

/** A message, and the calls that its parts have in the gate. */
export interface Row {
  /** The message's id, made unique. It is its calls' `group`. */
  group: string
  message: UIMessage
  /** By the place of their parts. */
  links: Map<number, Link>
  /** How many links it has ever had, which numbers their refs. */
  made: number
}

/** Ties a tool part to its call. The call's status lives in the gate, and the part's state in the chat. */
export interface Link {
  ref: string
  key?: string
  row: Row
  place: number
  /** The part as it was when last mirrored. */
  part: ToolPart
  /** The gate runs it, in this page. */
  local?: boolean
  /** It comes from saved messages, or past the cap: only a person moves it on. */
  held?: boolean
  /** The furthest that the gate has been told. */
  told: 'start' | 'input' | 'question' | 'end'
  /** Ended in the gate but not in the messages, since a resumed stream may still carry it on. */
  cutOff?: boolean
  /** Its answer has been in a request, so it may have run. */
  sent?: boolean
}

/** A link's call as the gate has it now. */
export const callOf = (gate: Gate, { key }: Link): Call | undefined =>
  key === undefined ? undefined : gate.store.getState().calls[key]

function mayHaveBegun(gate: Gate, link: Link): boolean {
  const { part, local, held, sent } = link
  const call = callOf(gate, link)
  if (local) return !call?.completable && (!!held || call?.startedAt !== undefined)
  if (part.state === 'approval-responded') return !!sent || isAutomatic(part)
  return part.state !== 'input-streaming' && part.state !== 'approval-requested'
}

/** How an open call ends when it is stopped. */
export const stopStatus = (gate: Gate, link: Link): 'interrupted' | 'cancelled' =>
  mayHaveBegun(gate, link) ? 'interrupted' : 'cancelled'

/** Stops the calls that run in the page. Last first, so that ending one never lets the next one start. */
export function cancelLocalCalls(gate: Gate, links: Iterable<Link>): void {
  for (const { local, key } of [...links].reverse()) if (local && key) void gate.cancel(key)
}
