import type { Decision, Scope } from '../policy/decision.js'
import type { Suggestion, Uncovered } from '../policy/rule.js'

/** A one-line summary of a call's arguments. `hasMore` says that it leaves some out. */
export interface ShortLabel {
  label: string
  hasMore: boolean
}

/** Why a call ended without a result. `message` is written for the model. */
export interface CallError {
  code:
    | 'unknown-tool'
    | 'invalid-arguments'
    | 'incomplete-arguments'
    | 'limit'
    | 'tool-error'
    | 'unavailable'
    | 'denied'
    | 'cancelled'
    | 'interrupted'
  message: string
}

/** What a running tool last reported. `progress` counts toward `total`. */
export interface Progress {
  message?: string
  progress?: number
  total?: number
}

/** How an answer or a result stands on its way to a backend. */
export type Delivery = { status: 'sending' | 'sent' } | { status: 'failed'; message: string }

/** What a call has in every status. All of it is JSON. */
export interface CallFields {
  /** Ours, and unique. Answers attach to this. */
  key: string
  /** The provider's id, which may recur. */
  id: string
  /** The name that the call's events used for it. */
  ref: string
  /** The model turn that made the call. */
  turn: string
  /** The chat message that the call belongs to. */
  group?: string
  name: string
  /** What modes and grants attach to. */
  toolId: string
  kind?: string
  providerName?: string
  /** The version of the tool that the call was decided for. */
  fingerprint?: string
  /** Rises with each committed change. An answer may name the one that it saw. */
  revision: number
  /** Set once `revision` has risen with no new question: the revision at which the present one was put. */
  questionRevision?: number

  /** The arguments as JSON text. Once they have ended, this is exactly what runs. */
  argsText: string
  /** The parsed arguments. While they stream, this value grows in place. */
  args: unknown
  /** Rises whenever `args` or `argsText` changes. */
  argsVersion: number
  /** The text before validation applied defaults or transforms. An edit starts from this. */
  sourceText?: string
  /** The person changed the arguments before allowing. */
  edited?: boolean

  /** The tool's own summary. Without one, show condensed JSON. */
  label?: ShortLabel
  /** The backend's account of why it asks. */
  note?: string
  /** Set when a standing allow needs acknowledging: the warning's text, or true for a generic one. */
  warning?: string | true
  /** The answers on offer while the call is pending. */
  scopes?: Scope[]
  /** Narrow standing allows on offer, narrowest first. */
  suggestions?: Suggestion[]
  /** The parts of a command line that the allow rules do not cover. */
  uncovered?: Uncovered[]
  /** When silence becomes a denial, in milliseconds since the epoch. */
  deadline?: number
  /** No mode or rule can allow this call. */
  needsHuman?: boolean
  /** The question was restored or held back, so policy does not allow it unprompted. */
  manual?: boolean
  editable?: boolean
  /** Stop can reach the call while it runs. */
  stoppable?: boolean
  /** The tool has no handler: while the call is `running`, `complete` ends it. */
  completable?: boolean
  parallel?: boolean

  /** A provider or backend runs the call. */
  remote?: boolean
  /** Made by `request`: `allowed` is its end. */
  permissionOnly?: boolean
  /** The backend's id for its question. */
  approvalId?: string
  /** The backend has reported how the call ended. */
  reported?: boolean
  delivery?: Delivery

  decision?: Decision
  progress?: Progress
  startedAt?: number
  endedAt?: number
}

/** One tool call. Its status says whether it has a result or an error. */
export type Call = CallFields &
  (
    | {
        status: 'streaming' | 'deciding' | 'pending' | 'allowed' | 'running'
        result?: undefined
        error?: undefined
      }
    | { status: 'succeeded'; result?: unknown; error?: undefined }
    | { status: 'failed' | 'denied' | 'cancelled' | 'interrupted'; result?: undefined; error: CallError }
  )

/** Where a call stands. `allowed` is a call waiting its turn, or the end of a bare `request`. */
export type Status = Call['status']

/** Whether a call has reached its end. */
export const isEnded = (call: Call): boolean =>
  call.status === 'succeeded' || !!call.error || (call.status === 'allowed' && !!call.permissionOnly)

/** Whether a call is waiting for a decision. */
export const isUndecided = (call: Call): boolean => call.status === 'deciding' || call.status === 'pending'
