import type { ApprovalRequestEvent } from '../calls/event.js'
import type { LinkAnswer } from './answer.js'
import type { CapLimits } from './cap.js'
import type { CallStart, LinkedCall, WholeCall } from './linked-call.js'
import type { Batch } from './outbox.js'

/** What `createLink` takes. */
export interface LinkOptions<Data = undefined> extends CapLimits {
  /** Names the backend and its thread. A link picks up the gate's calls from earlier links of the same name. */
  name: string
  /** With `false` it picks up none: for a backend whose saved messages are the whole record. */
  adopt?: boolean
  /**
   * For a backend that pauses, and resumes with all its answers at once. It is called when no question is open,
   * and never twice at a time. If it resolves, the batch is confirmed. If it rejects, the cards offer Retry.
   * Leave it out where the backend waits for each answer, and await `ask`.
   */
  send?(batch: Batch<Data>, options: { /** Aborted by Stop. */ signal: AbortSignal }): unknown
  /** While this is true no batch is sent, as when a reply is still arriving. Call `check` once it is over. */
  isBusy?(): boolean
  /** Sends the allows that wait when the last open question is cancelled. By default that is Stop. */
  sendAfterCancel?: boolean
  /** Hears each answer as it is given, before its batch goes. */
  onAnswer?(answer: LinkAnswer<Data>): void
  /** Hears of a call that was stopped in the gate, so that the backend can be stopped too. */
  onCancel?(linked: LinkedCall): void
  /** Hears of Stop, with what the backend was still waiting for. None of these is an allow. */
  onStop?(answers: LinkAnswer<Data>[]): void
  /** Hears of an event that could not be used or stored. Default: `console.error`. */
  onError?(error: Error): void
}

/** A backend's question. The fields that are not described here are those of an `approval-request` event. */
export interface LinkQuestion<Data = undefined> extends Omit<
  ApprovalRequestEvent,
  'type' | 'ref' | 'deliver'
> {
  /** Comes back with the answer. */
  data?: Data
  /** Abort it when the backend stops waiting. */
  signal?: AbortSignal
}

/** The answer to come, and the card that asks for it. */
export type Asked<Data = undefined> = Promise<LinkAnswer<Data>> & { linked: LinkedCall }

/** Joins a gate to one thread of a backend. */
export interface Link<Data = undefined> {
  /** Resolves, to their cards, once the gate's earlier calls are picked up. For a local gate they already are. */
  ready: Promise<LinkedCall[]>
  /** Every call that the link knows, in order of arrival. */
  calls(): LinkedCall[]
  /** The latest call with an id. */
  get(id: string): LinkedCall | undefined
  /** Starts a new card for a call whose arguments follow, even if its id has had one. */
  start(call: CallStart): LinkedCall
  /** Shows a whole call, unless a card already does. A reused id gets a new card. */
  see(call: WholeCall): LinkedCall
  /**
   * Puts the backend's question to the gate. Name the call whole if you can, and otherwise by its id. Resolves
   * once, when the answer leaves or the question closes. It never rejects.
   */
  ask(call: WholeCall | LinkedCall | string, question?: LinkQuestion<Data>): Asked<Data>
  /** The person has sent a message. It lifts a Stop, and starts the caps' counts again. */
  begin(): void
  /** Takes every answer that has not arrived, for a request that the adapter starts itself. */
  carry(): Batch<Data>
  /**
   * Sends the batch if it is ready. It goes even if empty when a person, or the adapter itself, has answered off the
   * cards. The adapter's answers count toward `maxAutomaticRuns`, and past it they end the run.
   */
  check(options?: { byPerson?: boolean; byAdapter?: boolean }): void
  /** Whether no answer is owed, and nothing was stopped. */
  isIdle(): boolean
  /** Cancels open questions and local calls, and keeps the answers that wait: for a new message. */
  cancelQuestions(): Promise<void>
  /** The backend's run is over. Ends each of its calls that has neither a result nor an answer to come. */
  sweep(): void
  /** Ends every open call, and sends nothing. Until `begin`, new questions are cancelled too. */
  stop(): Promise<void>
  /** Reports an event that cannot be used. The call that it is about fails, and is never allowed. */
  report(cause: unknown, about?: LinkedCall | string): void
  /** Resolves when the gate has had every event so far. */
  flush(): Promise<void>
  /** Stops following the gate. Questions stay open for the next link, and answers to them offer Retry. */
  dispose(): void
}
