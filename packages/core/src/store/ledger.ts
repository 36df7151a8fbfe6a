import type { Call } from '../calls/call.js'

/** What a ledger can tell its gate about the work of other gates on the same conversation. */
export interface LedgerPort {
  /** Takes a stored call unless ours is newer, then starts whatever it is ready for. */
  adopt(call: Call): void
  /** Says whether a turn's stream is still open. Hold a turn before adopting its calls. */
  hold(turn: string, held: boolean): void
  /** The process working on this call has died: ends it if it was streaming or running, or decides it again. */
  recover(key: string): Promise<void>
  /** Drops calls that were removed elsewhere. */
  forget(keys: string[]): void
}

/** A ledger's offer to take a pending call straight to `running`. */
export interface ClaimOffer {
  /** Resolves to false, having saved nothing, unless the conversation and the grants are surely as they were at the offer. */
  save(claimed: Call, pending: Call): Promise<boolean>
  /** Resolves once the person could be told that the answer is stored. A handler that blocks would hold that up. */
  letReceiptOut(): Promise<void>
}

/** Makes the commit step durable, and shared between gates. Without one, a commit is in memory. */
export interface Ledger {
  connect(port: LedgerPort): void
  /**
   * Saves a call if the stored one is a revision behind it (revision 0 is new). When it is not, resolves
   * to the stored call. When it rejects, the change does not happen and the call's waiters get the error.
   */
  commit(call: Call, previous?: Call): Promise<Call | undefined>
  /** Offers to save an allow and its claim as one, if it can just now. Call it before checking that the call may start. */
  offerClaim?(): ClaimOffer | undefined
  /** The time that all gates on the conversation agree on, for deadlines. */
  now?(): number
  /** What to commit in place of a call that cannot be stored as it is. */
  fit?(call: Call): Call
  /** Whether the person's standing allows count for a call. Where they do not, a call that rests on one needs a human. */
  heedsGrants?(call: Call): Promise<boolean>
  /** Records that a turn's stream has opened or ended. Nothing in a turn runs until the end is recorded. */
  hold(turn: string, held: boolean): Promise<void>
  remove(keys: string[]): Promise<void>
  /** Argument text as it arrives, at most once a frame. Deltas bypass the commit step. */
  delta?(key: string, text: string, offset: number): void
}
