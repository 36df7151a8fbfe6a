import { grouped } from './count.js'

/** The words for a call that waits: for a reply, for its turn, or out of view. */
export const waitingStrings = {
  needsAnswer: 'Needs an answer',
  queued: 'Allowed, waiting its turn',
  /** The label of WaitingButton. */
  waitingOutOfView: (calls: number): string => `${grouped(calls)} waiting`,
}
