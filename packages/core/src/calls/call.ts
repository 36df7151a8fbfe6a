import type { Decision, Scope } from '../policy/decision.js'
import type { Suggestion, Touch, Uncovered } from '../policy/rule.js'
import type { Prompt, Reply } from './prompt.js'
import type { Preview, Words } from './words.js'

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

/** One of a backend's own answers to its question. */
export interface BackendChoice {
  id: string
  label: string
  action: 'allow' | 'deny'
  /** How long the backend holds it. Default: `once`. */
  scope?: Scope
}

/** One person's allow, of the several that a call needs. */
export interface Approver {
  id: string
  who?: string
  at: number
}

/** What a call has in every status. All of it is JSON. */
export interface CallFields extends Words {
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
  /** The call that made this one. A child has no place in the model's history. */
  parentKey?: string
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
  /** Sensitive values that an edit or a correction replaced, which a backend may still repeat. `maskCall` drops them. */
  formerSecrets?: string[]
  /** The person changed the arguments before allowing. */
  edited?: boolean

  /** What the call would do, or why that could not be worked out. It comes with the question. */
  preview?: Preview | { error: string }
  /** The JSON Schema of the arguments, while they can be edited. */
  schema?: object
  /** Someone's unsent edit, or unsent reply to `prompt`, as JSON text that may be broken. */
  draft?: string
  /** What the call would do with `draft`, once that is known. */
  draftPreview?: Preview | { error: string }
  /** Why the policy puts this call to a person. */
  askReason?: string
  /** When the present question or prompt was put. */
  askedAt?: number
  /** The backend's account of why it asks. */
  note?: string
  /** Set when a standing allow needs acknowledging: the warning's text, or true for a generic one. */
  warning?: string | true
  /** The answers on offer while the call is pending. */
  scopes?: Scope[]
  /** The only scopes that its tool or backend accepts for an allow. */
  scopeLimit?: Scope[]
  /** The backend's own answers, on offer while the call is pending. */
  choices?: BackendChoice[]
  /** Set by a server when this person may not give both answers: those that they may give. */
  actions?: ('allow' | 'deny')[]
  /** Narrow standing allows on offer, narrowest first. */
  suggestions?: Suggestion[]
  /** The parts of a command line that the allow rules do not cover. */
  uncovered?: Uncovered[]
  /** What it will run, read and change, where there is a workspace. */
  touches?: Touch[]
  /** When silence becomes a denial, in milliseconds since the epoch. */
  deadline?: number
  /** The backend set the deadline, so typing does not hold it off. */
  deadlineFixed?: boolean
  /** How many different people must allow it, when that is more than one. */
  approvers?: number
  /** Those of them who have. */
  approvals?: Approver[]
  /** No mode or rule can allow this call. */
  needsHuman?: boolean
  /** The question was restored or held back, so policy does not allow it unprompted. */
  manual?: boolean
  /** Its backend may want a person for it. Grants are offered for later calls, but none allows this one. */
  mayNeedHuman?: boolean
  editable?: boolean
  /** Stop can reach the call while it runs. */
  stoppable?: boolean
  /** The tool has no handler: while the call is `running`, `complete` ends it. */
  completable?: boolean
  parallel?: boolean
  /** How many characters of the result the model reads, if the tool or the gate changes the default. */
  resultSize?: number
  /** A person had denied this very call when it was asked again. */
  deniedBefore?: boolean
  /** The model's next reply had no call, so `limits.repeats` counts afresh after this one. */
  endsRun?: boolean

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
  /** The end of what the tool has printed. `outputCut` says that there was more before it. */
  output?: string
  outputCut?: boolean
  /** What the running tool is asking the person. */
  prompt?: Prompt & { id: string }
  /** The answer to the last prompt, on its way to the tool. */
  replied?: { promptId: string; reply: Reply }
  /** The result, of about `size` characters, is still on the server. `loadResult` fetches it. */
  deferredResult?: { size: number }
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

/** Whether a call is waiting for a person: for permission, or for a reply to its prompt. */
export const isWaiting = (call: Call): boolean => call.status === 'pending' || !!call.prompt
