import type { Scope } from '../calls/call.js'
import type { Rule } from './rule.js'

/** How a tool's calls are treated when no rule or handler has a view. */
export type Mode = 'always-allow' | 'confirm' | 'disabled'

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
