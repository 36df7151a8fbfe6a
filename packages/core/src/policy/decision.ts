import type { Rule } from './rule.js'

/** How a tool's calls are treated when no rule or handler has a view. */
export type Mode = 'always-allow' | 'confirm' | 'disabled'

/** How long an answer holds: for one call, for this conversation, or until it is revoked. */
export type Scope = 'once' | 'session' | 'always'

/** What was decided about a call, and by whom. */
export interface Decision {
  action: 'allow' | 'deny' | 'abstain'
  /** `backend` is an answer or an end that came from elsewhere. */
  by: 'person' | 'mode' | 'rule' | 'tool' | 'handler' | 'managed' | 'timeout' | 'backend'
  reason?: string
  /** The rules that decided, or that the person's answer added. */
  rules?: Rule[]
  /** How long the person's answer holds. */
  scope?: Scope
  /** The name of the person who answered, where several can. */
  who?: string
  /** That person's id, which only a server can vouch for. */
  whoId?: string
  /** The id of the backend's own answer that the person chose. */
  choice?: string
}

/** An administrator's settings, by tool id. They are locked in the UI. */
export interface Managed {
  deny?: string[]
  ask?: string[]
  /** Shown beside each locked entry. */
  reason?: string
}

/** A person's standing choices, as plain data. */
export interface Choices {
  defaultMode?: Mode
  modes?: Record<string, Mode>
  rules?: Rule[]
}

/** A tool's own view of a call: allow it unasked, deny it in every mode, or put it to a person in every mode. */
export type AutoAction =
  | { action: 'allow' }
  | { action: 'deny'; reason?: string }
  /** `approvers` is how many different people must allow it. */
  | { action: 'ask'; reason?: string; approvers?: number }
