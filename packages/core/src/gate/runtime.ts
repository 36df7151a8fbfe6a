import type { Limits } from '../calls/limits.js'
import type { Call } from '../calls/call.js'
import type { Deliver } from '../calls/event.js'
import type { Standing } from '../grants/standing.js'
import type { Registry } from '../tools/registry.js'
import type { AuditEntry } from '../store/audit.js'
import type { CallStore } from '../store/call-store.js'
import type { Committer, Proposal } from '../store/commit.js'
import type { GateOptions } from './gate.js'
import type { KnownTool } from './settings.js'
import type { Live } from './live.js'
import type { TurnQueue } from './run-order.js'

/** What the parts of one gate share. Each part is a set of functions that take this first. */
export interface Runtime extends Committer {
  options: GateOptions<unknown>
  limits: Limits
  sessionId: string
  registry: Registry
  calls: CallStore
  standing: Standing
  /** What each open call holds outside the store. */
  live: Map<string, Live>
  /** The keys of applied and remote calls, by ref. */
  refs: Map<string, string>
  /** The keys of each group's calls, so that finding them does not read the whole chat. */
  groups: Map<string | undefined, Set<string>>
  /** Remote tools that have asked, by id, as one of their calls described them. */
  remoteTools: Map<string, KnownTool>
  /** Turns that have calls still to run. */
  turns: Map<string, TurnQueue>
  /** How to stop each stream that is being read, and its group. */
  streams: Map<() => void, string | undefined>
  /** Calls with argument text that has not been parsed yet. */
  unparsed: Set<string>
  /** How to reach the backend of each call that has something left to tell it. */
  deliverers: Map<string, Deliver>
  disposed?: boolean
  /** A key that no gate has used. */
  newKey(): string
  /** Commits a change that nobody waits on. If the ledger fails, the call's waiters get the error. */
  step(key: string, proposal: Proposal, revision?: number): Promise<Call | undefined>
  emit(entry: AuditEntry): void
  report(source: Extract<AuditEntry, { type: 'error' }>['source'], cause: unknown, key?: string): void
}
