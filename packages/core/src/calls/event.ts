import type { Decision, Scope } from '../policy/decision.js'
import type { Suggestion, Touch, Uncovered } from '../policy/rule.js'
import type { BackendChoice, Call, Progress } from './call.js'
import type { Prompt, Reply } from './prompt.js'
import type { Words } from './words.js'

/**
 * Tells a backend what it is waiting for: the answer to a remote call, or the end of a local one.
 * The gate calls it once, also for a call that was cancelled here, and again on `retry` if it rejects.
 */
export type Deliver = (call: Call) => unknown

/** A call begins. Sent again while its arguments stream, it corrects the name, the id and the rest. */
export interface StartEvent extends Pick<Words, 'title' | 'fields'> {
  type: 'start'
  /** Names the call in later events. For `apply` and for remote calls, unique in the conversation. */
  ref: string
  id?: string
  name: string
  /** The provider or backend runs the call. */
  remote?: boolean
  group?: string
  /** The ref of the call that made this one. Ignored if that call has ended. */
  parentRef?: string
  /** What grants attach to, for a remote call whose name alone is ambiguous. */
  toolId?: string
  kind?: string
  providerName?: string
  /** Only a person may allow it. */
  managedApprovalRequired?: boolean
  /** Policy may deny it, but does not allow it unprompted. */
  manual?: boolean
  /** With `manual`: nor does a grant that is given while it waits. */
  mayNeedHuman?: boolean
  /** The backend stops a remote call when it is cancelled here. */
  stoppable?: boolean
  deliver?: Deliver
}

/** The backend waits for permission to run a remote call. */
export interface ApprovalRequestEvent
  extends Omit<Words, 'label'>, Pick<Call, 'schema' | 'preview' | 'askReason'> {
  type: 'approval-request'
  ref: string
  approvalId?: string
  managedApprovalRequired?: boolean
  confirmAlwaysAllow?: string | boolean
  note?: string
  /** Narrow grants that the backend has worked out, in place of the gate's own. */
  suggestions?: Suggestion[]
  uncovered?: Uncovered[]
  touches?: Touch[]
  /** The only scopes for which the gate may offer and accept an allow. */
  scopes?: Scope[]
  /** The backend's own answers. `decision.choice` names the one chosen. */
  choices?: BackendChoice[]
  /** The backend can run edited arguments. */
  editable?: boolean
  /** When the backend stops waiting, in milliseconds since the epoch. */
  deadline?: number
  /** Policy may deny it, but does not allow it unprompted. */
  manual?: boolean
  /** With `manual`: nor does a grant that is given while it waits. */
  mayNeedHuman?: boolean
  /** It comes from saved messages: it is pending at once, and nothing answers it but a person. */
  restored?: boolean
  deliver?: Deliver
}

/** A remote call already has an answer: from the backend's own policy, another client or saved messages. */
export interface ApprovalResponseEvent {
  type: 'approval-response'
  ref: string
  action: 'allow' | 'deny'
  reason?: string
  /** Who or what decided, where that is known. */
  decision?: Decision
  /** Why a saved answer may never have reached the backend. The card shows it, with Retry. */
  undelivered?: string
  deliver?: Deliver
}

/** The backend reports how a call ended. With no `status`, an `error` means that it failed. */
export interface ResultEvent {
  type: 'result'
  ref: string
  status?: 'succeeded' | 'failed' | 'denied' | 'cancelled' | 'interrupted'
  result?: unknown
  /** The error's message, or the reason for a denial. */
  error?: string
}

/** A backend asks the person something for a running call. */
export interface PromptEvent extends Prompt {
  type: 'prompt'
  ref: string
  /** Unique among the call's prompts. */
  id: string
  /** Abort it to withdraw the question. */
  signal?: AbortSignal
  /** Called once. If the call ends first, the reply is `cancel`. */
  deliver(reply: Reply): unknown
}

/** What a format or an adapter tells the gate about a call. */
export type CallEvent =
  | StartEvent
  /** More argument text. With `offset`, text that has already arrived is skipped. */
  | { type: 'delta'; ref: string; text: string; offset?: number }
  /** The arguments so far, from a source that parses them itself. */
  | { type: 'partial'; ref: string; args: unknown }
  /** The arguments are whole. `text` replaces whatever has streamed. Sent again with other text, it corrects them. */
  | ({ type: 'end'; ref: string; text?: string } & Omit<Words, 'title'>)
  | ApprovalRequestEvent
  | ApprovalResponseEvent
  | { type: 'progress'; ref: string; progress: Progress }
  /** More of what the call prints. */
  | { type: 'output'; ref: string; text: string }
  | PromptEvent
  | ResultEvent

/** The events of one model turn. */
export type CallSource = (Iterable<CallEvent> | AsyncIterable<CallEvent>) & {
  /** The gate calls this when a call has passed a limit, so that the source stops keeping its text. */
  discard?(ref: string): void
}
