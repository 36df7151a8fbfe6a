import { grouped } from './count.js'

/** The words for a call that waits: for the rest of its arguments, for a reply, for its turn, or out of view. */
export const waitingStrings = {
  /** How much of some long arguments has arrived. A kilobyte here is 1,000 characters. */
  received: (kilobytes: number): string => `${grouped(kilobytes)} KB`,
  needsAnswer: 'Needs an answer',
  queued: 'Allowed, waiting its turn',
  /** The label of WaitingButton. */
  waitingOutOfView: (calls: number): string => `${grouped(calls)} waiting`,
}
