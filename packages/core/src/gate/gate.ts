import type { StateStorage } from 'zustand/middleware'
import type { DecisionOptions } from '../approval/decider.js'
import type { ExplainInput, Explanation } from '../approval/explain.js'
import type { Call } from '../calls/call.js'
import type { ShortLabel } from '../calls/words.js'
import type { Limits } from '../calls/limits.js'
import type { CallEvent, CallSource } from '../calls/event.js'
import type { Grant, GrantStore } from '../grants/grant-store.js'
import type { Workspace } from '../policy/decide.js'
import type { Choices, Decision, Managed, Mode } from '../policy/decision.js'
import type { PermissionHandler } from '../policy/handler.js'
import type { Matcher, Rule } from '../policy/rule.js'
import type { Tool } from '../tools/tool.js'
import type { GateEvent } from '../store/audit.js'
import type { GateClient } from '../store/client.js'
import type { Ledger } from '../store/ledger.js'
import type { Snapshot } from './snapshot.js'

/** What `createGate` takes. */
export interface GateOptions<TContext = unknown> {
  tools?: readonly Tool<TContext>[]
  /** Names the conversation in audit records, and to permission handlers. */
  sessionId?: string
  /** The mode of a tool that `modes` leaves out. Default: `confirm`. */
  defaultMode?: Mode
  /** By tool id. A person's choice overrides these, except `disabled`. */
  modes?: Record<string, Mode>
  /** The app's own rules, which a person cannot revoke. A malformed one makes `createGate` throw. */
  rules?: readonly Rule[]
  /** Command rules need `shellMatcher`, from `@callgate/core/shell`. */
  matchers?: readonly Matcher[]
  /** Judges file tools and command lines by their effects. From `@callgate/core/workspace`. */
  workspace?: Workspace
  /** Asked in order about each call that nothing denies, before any allow applies. */
  handlers?: readonly PermissionHandler[]
  managed?: Managed
  /** Keeps `always` choices: `localStorage`, or any zustand `StateStorage`. */
  storage?: StateStorage
  /** The name under which `storage` keeps them. Default: `callgate`. */
  storageKey?: string
  /** Keeps standing choices somewhere other than `storage`. */
  grants?: GrantStore
  /** What `snapshot()` returned. Nothing in it runs until a person says so. */
  restore?: Snapshot
  /** How long a call may wait for a decision before it is denied. Default: for ever. */
  timeoutMs?: number
  /** Merged into each handler's `ctx`. */
  context?: TContext
  limits?: Partial<Limits>
  /** Gets each audit record. Without it, errors go to the console. */
  onEvent?(event: GateEvent): void
  /** Every answer's `whoId` is true, as a server makes sure. Without this, a call that needs several people is denied. */
  identifiesPeople?: boolean
  /** For `@callgate/server`. Not a stable interface. */
  ledger?: Ledger
}

/** One whole call. `args` is JSON text or a value. */
export interface CallInput {
  id?: string
  name: string
  args?: unknown
  group?: string
  /** Makes it a child of that call, which it cannot outlive. */
  parentKey?: string
  managedApprovalRequired?: boolean
}

/** A call that runs elsewhere, and needs only permission. */
export interface RequestInput
  extends Omit<CallInput, 'parentKey'>, Pick<Tool, 'kind' | 'providerName' | 'confirmAlwaysAllow'> {
  /** The card's summary, in place of condensed JSON. */
  label?: ShortLabel
  /** Lets a later `apply` report the call's result. */
  ref?: string
  /** What grants attach to. Defaults to `name`. */
  toolId?: string
  /** The backend's account of why it asks. */
  note?: string
}

/** How `request` goes about it. */
export interface RequestOptions extends DecisionOptions {
  /** Abort it when someone else has answered: the request abstains. */
  signal?: AbortSignal
}

/** How `ingest` reads a turn. */
export interface IngestOptions {
  /** Stop: ends the turn's open calls at once. */
  signal?: AbortSignal
  /** The chat message that the calls belong to. */
  group?: string
  /** For `@callgate/server`: a unique id for the turn. Not a stable interface. */
  turn?: string
}

/** One conversation's calls, policy and runs. */
export interface Gate<TContext = unknown> extends GateClient {
  /** Shows, decides and runs the calls of one model turn. Settles when they have ended. */
  ingest(events: CallSource, options?: IngestOptions): Promise<Call[]>
  /** Shows, decides and runs one whole call. Never rejects. */
  run(call: CallInput, options?: { signal?: AbortSignal }): Promise<Call>
  /** Decides a call without running it. Never rejects. */
  request(call: RequestInput, options?: RequestOptions): Promise<Decision>
  /** Says what would become of a call, with no card, no audit record and no run. Handlers are asked, with `dryRun`. */
  explain(call: ExplainInput): Promise<Explanation>
  /** Mirrors a backend's calls, and returns the call's key. The same event twice changes nothing. */
  apply(event: CallEvent): string | undefined
  /** Waits, as `ingest` does, for the calls of a group or of the whole gate: use it after `restore`. Children are left out. */
  settled(options?: { signal?: AbortSignal; group?: string }): Promise<Call[]>
  /** Open calls of a tool that is replaced are decided again. */
  setTools(tools: readonly Tool<TContext>[]): void
  /** The tools to offer the model: disabled ones are left out. */
  getTools(): Tool<TContext>[]
  /** The person's standing choices, to send to a backend that decides. Waits for storage to load. */
  getChoices(): Promise<Choices>
  /** Replaces the choices that hold for this conversation with saved ones, from the store's `grants`. */
  restoreGrants(grants: readonly Grant[]): void
  /** Cancels a group's calls, then forgets them: for regenerate and edit. */
  remove(filter: { group: string }): Promise<void>
  /** The calls and the choices for this conversation, as JSON to save for `restore`. */
  snapshot(): Snapshot
  /** Stops what is open, and releases timers and listeners. */
  dispose(): void
  retry(key: string): Promise<void>
  reply: NonNullable<GateClient['reply']>
  setDraft: NonNullable<GateClient['setDraft']>
}
