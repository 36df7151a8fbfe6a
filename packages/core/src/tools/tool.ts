import type { Call, Progress } from '../calls/call.js'
import type { Prompt, Reply } from '../calls/prompt.js'
import type { CallField, Preview, ShortLabel } from '../calls/words.js'
import type { Issue } from '../json/issue.js'
import type { AutoAction, Scope } from '../policy/decision.js'
import type { Suggestion } from '../policy/rule.js'

/** What `preview` gets beside its arguments. The host's `context` is merged into it. */
export interface PreviewContext {
  key: string
  /** The provider's id for the call. */
  toolCallId: string
  /** Aborts when the call is stopped. */
  signal: AbortSignal
}

/** What a handler gets beside its arguments. The host's `context` is merged into it. */
export interface CallContext extends PreviewContext {
  /** Shows progress on the call's card. */
  progress(update: string | Progress): void
  /** Adds to the output on the call's card. The model does not read it. */
  output(text: string): void
  /** Asks the person. The reply has been checked against `schema`. Aborting `signal` withdraws the question. */
  ask(prompt: Prompt, options?: { signal?: AbortSignal }): Promise<Reply>
  /** Makes a child call, which is judged like any other and is stopped when this one ends. Never rejects. */
  run(call: { name: string; args?: unknown }): Promise<Call>
  /** The value that the tool's `validate` returned, if it returned one. */
  validated?: unknown
}

/** What `validate` finds. A `value` replaces the arguments; an `error` goes to the model. */
export type Validation = { error: string; issues?: Issue[] } | { value?: unknown; error?: undefined }

/** How a tool wants one of its arguments shown and edited. */
export interface Field<TValue = unknown, TArgs = unknown> extends Omit<CallField, 'text'> {
  /** Words the value for a person: "€42.10". Not called for a sensitive one. */
  format?(value: TValue, args: TArgs): string
}

/** Something that a model can call. A Theia `ToolRequest` is one. */
export interface Tool<TContext = unknown> {
  /** What modes and grants attach to. Defaults to `name`. */
  id?: string
  /** What the model calls. */
  name: string
  description?: string
  /** Stands for the name wherever a person reads it: "Refund an order". */
  title?: string
  /** What one call does, for its card and its question: "Refund €42.10 to order 1182". Sensitive values are masked. */
  describe?(args: unknown): string | undefined
  /** By argument name. */
  fields?: Record<string, Field | undefined>
  /** What would happen, for the question. It must have no effects. */
  preview?(args: unknown, ctx: PreviewContext & TContext): Preview | undefined | Promise<Preview | undefined>
  /** How long a person's allow may hold. With `['once']`, no standing allow is offered or accepted. */
  scopes?: Scope[]
  /** Who provides the tool. Questions show it, and settings are grouped by it. */
  providerName?: string
  /** `shell`, `write`, `read`, `url`, `mcp`, or the host's own. Picks a view. */
  kind?: string
  /** A JSON Schema for the arguments. */
  parameters?: object
  /** Safe to run beside its neighbours. */
  parallel?: boolean
  /** How many characters of a result the model reads, in place of the gate's `limits.resultSize`. */
  resultSize?: number
  /** Runs the call. `argString` keeps every digit. Without a handler, `gate.complete` ends an allowed call. */
  handler?(argString: string, ctx: CallContext & TContext): unknown
  /** In place of a handler: a question for the person, whose reply is the call's result. It survives a reload. */
  prompt?(args: unknown): Prompt
  /** Checks the arguments before anyone is asked. A form shows each of its `issues` beside that field. */
  validate?(args: unknown, argString: string): Validation | Promise<Validation>
  /** The tool's own policy. `ask` beats every mode and grant, and loses only to a deny. */
  checkAutoAction?(argString: string): AutoAction | undefined
  /** A standing allow needs a warning first: this text, or a generic one for `true`. */
  confirmAlwaysAllow?: string | boolean
  /** May be called on half-streamed text. A throw means no label. */
  getArgumentsShortLabel?(argString: string): ShortLabel | undefined
  /** The narrow grants to offer, in place of the built-in ones. `[]` offers none; undefined keeps them. */
  suggestRules?(argString: string): Suggestion[] | undefined
  /** A standing allow holds only while this stays what it was when the allow was given. */
  fingerprint?: string
  /** What the tool's provider says about it. Shown as claims; they grant nothing. */
  claims?: ('read-only' | 'destructive' | 'idempotent' | 'open-world')[]
}
