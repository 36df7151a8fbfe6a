import type { StoreApi } from 'zustand/vanilla'
import type { Call } from '../calls/call.js'
import type { Reply } from '../calls/prompt.js'
import type { Issue } from '../json/issue.js'
import type { Mode, Scope } from '../policy/decision.js'
import type { Rule } from '../policy/rule.js'
import type { GateState } from './state.js'

/** A person's answer to a pending call. */
export interface Answer {
  action: 'allow' | 'deny'
  /** Defaults to `once`. */
  scope?: Scope
  /** With a standing scope, remembers this in place of a mode for the whole tool. */
  rule?: Rule | Rule[]
  /** Edited arguments, as JSON text or a value. */
  args?: unknown
  /** For a denial: what the model is told. */
  reason?: string
  /** The person accepted the tool's warning. Only AlwaysAllowWarning sends this. */
  acknowledged?: boolean
  /** The revision that the person saw. */
  revision?: number
  /** The person's name, where several can answer. */
  who?: string
  /** That person's id. A server sets it, whatever its client sends. */
  whoId?: string
  /** The id of one of the call's `choices`. The backend remembers it, if anyone does. */
  choice?: string
}

/** Whether the gate took an answer or a choice, and if not, why. */
export interface Receipt {
  accepted: boolean
  /** In English. `code` is there for translations. */
  reason?: string
  /** What is wrong with an edit or a reply, by field. */
  issues?: Issue[]
  code?:
    | 'stale' // no such call, no longer pending, or changed since it was shown
    | 'needs-acknowledgement'
    | 'locked' // managed or host settings forbid it
    | 'invalid' // a malformed answer, or an edit that does not validate
    | 'denied' // policy denies the call or the edit
    | 'unavailable' // it did not reach the gate or its database
}

/** What components see of a gate, whether it is in this page or on a server. No method rejects. */
export interface GateClient {
  store: Pick<StoreApi<GateState>, 'getState' | 'getInitialState' | 'subscribe'>
  /** In order of arrival. */
  getCalls(): Call[]
  /** Answers a pending call. The first answer wins. */
  respond(key: string, answer: Answer): Promise<Receipt>
  /** Ends a running call whose tool has no handler, such as a question to the user. */
  complete(key: string, result: unknown): Promise<Receipt>
  /** Stops one call, or all that are open. */
  cancel(key?: string): Promise<void>
  /** Stores a person's choice. A null tool is the default mode; a null mode forgets the choice. */
  setMode(
    toolId: string | null,
    mode: Mode | null,
    options?: { acknowledged?: boolean; who?: string },
  ): Promise<Receipt>
  /** Forgets one of the person's rules. */
  revoke(rule: Rule): Promise<Receipt>
  /** Answers a running call's prompt. `promptId` names the one that the person saw. */
  reply?(key: string, reply: Reply & { promptId?: string; who?: string }): Promise<Receipt>
  /**
   * Keeps a person's unsent edit or reply on a waiting call, or with null discards it. It holds off the gate's
   * time-out, and while it is there, only an answer with `args` can allow the call.
   */
  setDraft?(key: string, draft: string | null): Promise<Receipt>
  /** Fetches the result of a call that has `deferredResult`. */
  loadResult?(key: string): Promise<Receipt>
  /** Tries a failed delivery again. */
  retry?(key: string): Promise<void>
}
