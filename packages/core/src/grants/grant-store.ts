import type { Mode } from '../policy/decision.js'
import type { Rule } from '../policy/rule.js'

/** One standing choice: a rule, or a mode for one tool (`tool: null` is the default mode). */
export type Grant = (
  { rule: Rule; mode?: undefined } | { tool: string | null; mode: Mode; rule?: undefined }
) & {
  /** Equal for two choices about the same thing, so that the later replaces the earlier. */
  id: string
  scope: 'session' | 'always'
  /** When it was made, in milliseconds since the epoch. */
  at: number
  /** The person accepted the tool's warning. */
  acknowledged?: boolean
  /** The tool's fingerprint at the time. */
  fingerprint?: string
  /** Who made it, where several people can. */
  who?: string
}

/** Where standing choices are kept. A method that throws or rejects is reported, and grants nothing. */
export interface GrantStore {
  /** Called before each decision, so it should be cheap. Return the same array while nothing has changed. */
  load(): Grant[] | Promise<Grant[]>
  /** Replaces any grant with the same id and scope. */
  put(grant: Grant): unknown
  remove(grant: Grant): unknown
  /** Calls the listener after a change from elsewhere. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void
  /** The store belongs to one conversation, and keeps its `session` grants too. A choice that it cannot save is refused. */
  keepsSession?: boolean
}

/** Why standing choices cannot be read or saved. */
export interface StorageError {
  operation: 'read' | 'write'
  message: string
}
