import type { Call } from '../calls/call.js'
import type { ApprovalResponseEvent, CallEvent, ResultEvent, StartEvent } from '../calls/event.js'

type Fields<Event> = Event extends unknown ? Omit<Event, 'ref'> : never
type OwnedByLink = 'start' | 'delta' | 'end' | 'approval-request' | 'approval-response' | 'result'

/** A call as a backend announces it. The fields that are not described here are those of a `start` event. */
export interface CallStart extends Omit<StartEvent, 'type' | 'ref' | 'id' | 'remote' | 'deliver'> {
  /** The backend's id, which may recur. */
  id: string
  /** The gate runs it with its own tool, and the backend is sent how it ended. */
  local?: boolean
  /** It comes from saved state and may have run, so a local call waits for a person. */
  restored?: boolean
}

/** What an `end` event says beside the arguments, such as the card's label. */
export type CallWords = Omit<Extract<CallEvent, { type: 'end' }>, 'type' | 'ref' | 'text'>

/** A call with all of its arguments. */
export interface WholeCall extends CallStart, CallWords {
  /** JSON text, or a value. */
  args: unknown
}

/** One of a backend's calls, and its card. */
export interface LinkedCall {
  readonly id: string
  readonly name: string
  readonly group: string | undefined
  readonly local: boolean
  /** Its name in the gate's events. Give it as a child's `parentRef`. */
  readonly ref: string
  /** Its key in the gate. Over a server's conversation it is unset until the start has been stored. */
  readonly key: string | undefined
  /** The arguments as the backend gave them, so far. */
  readonly text: string
  /** The backend has asked about it. */
  readonly isAsked: boolean
  /** Its answer has been in a request to the backend, so an allowed call may have run. */
  readonly isSent: boolean
  /** It has not ended. */
  readonly isOpen: boolean
  /** The gate's call. Over a server's conversation this is the last that the link has heard of it. */
  current(): Call | undefined
  /** Whether these are its name and its arguments, as first given or as edited. */
  matches(name: string, args: unknown): boolean
  /** Replaces what `start` said, until the arguments are whole. */
  correct(start: CallStart): void
  /** More argument text. */
  append(text: string): void
  /** The arguments are whole. `args` is JSON text or a value, and defaults to what was appended. */
  end(args?: unknown, words?: CallWords): void
  /** Passes on any other event, such as `progress`. */
  apply(event: Fields<Exclude<CallEvent, { type: OwnedByLink }>>): void
  /** It has an answer that was not given here. With `undelivered`, Retry sends that answer. */
  answered(answer: Omit<ApprovalResponseEvent, 'type' | 'ref' | 'deliver'>): void
  /** The backend says how it ended. With no `status`, a call that was sent a no stays denied or cancelled. */
  finish(outcome: Omit<ResultEvent, 'type' | 'ref'>): void
  /** The backend has taken it back. The card closes, and no answer is sent. */
  withdraw(): void
  /** Nothing is left to carry it on. It is stopped and no answer is sent, but a late result still counts. */
  abandon(): void
}

/** Arguments as JSON text. */
export const textOf = (args: unknown): string =>
  typeof args === 'string' ? args : (JSON.stringify(args) ?? '{}')

/** Whether Stop ended a call. */
export const isStopped = (call: Call | undefined): boolean =>
  call?.status === 'cancelled' || call?.status === 'interrupted'
