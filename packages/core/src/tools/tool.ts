import type { Progress, ShortLabel } from '../calls/call.js'
import type { AutoAction } from '../policy/decision.js'
import type { Suggestion } from '../policy/rule.js'

/** What a handler gets beside its arguments. The host's `context` is merged into it. */
export interface CallContext {
  key: string
  /** The provider's id for the call. */
  toolCallId: string
  /** Aborts when the call is stopped. */
  signal: AbortSignal
  /** Shows progress on the call's card. */
  progress(update: string | Progress): void
  /** The value that the tool's `validate` returned, if it returned one. */
  validated?: unknown
}

/** What `validate` finds. A `value` replaces the arguments; an `error` goes to the model. */
export type Validation = { error: string } | { value?: unknown; error?: undefined }

/** Something that a model can call. A Theia `ToolRequest` is one. */
export interface Tool<TContext = unknown> {
  /** What modes and grants attach to. Defaults to `name`. */
  id?: string
  /** What the model calls. */
  name: string
  description?: string
  providerName?: string
  /** `shell`, `write`, `read`, `url`, `mcp`, or the host's own. Picks a view. */
  kind?: string
  /** A JSON Schema for the arguments. */
  parameters?: object
  /** Safe to run beside its neighbours. */
  parallel?: boolean
  /** Runs the call. Without one, `gate.complete` ends it. */
  handler?(argString: string, ctx: CallContext & TContext): unknown
  /** Checks the arguments before anyone is asked. */
  validate?(args: unknown, argString: string): Validation | Promise<Validation>
  checkAutoAction?(argString: string): AutoAction | undefined
  /** A standing allow needs a warning first: this text, or a generic one for `true`. */
  confirmAlwaysAllow?: string | boolean
  /** May be called on half-streamed text. A throw means no label. */
  getArgumentsShortLabel?(argString: string): ShortLabel | undefined
  /** The narrow grants to offer, in place of the built-in ones. */
  suggestRules?(argString: string): Suggestion[] | undefined
  /** A standing allow holds only while this stays what it was when the allow was given. */
  fingerprint?: string
  /** What the tool's provider says about it. Shown as claims; they grant nothing. */
  claims?: ('read-only' | 'destructive' | 'idempotent' | 'open-world')[]
}
