// The released types, written by release/record-api.mjs. Never edit them: see release/api.test.ts.
import type * as core from '@callgate/core'
import type * as _zustand_vanilla from 'zustand/vanilla'
import type * as _zustand_middleware from 'zustand/middleware'
import type * as __standard_schema_spec from '@standard-schema/spec'
import type * as core_shell from '@callgate/core/shell'
import type * as core_json_schema from '@callgate/core/json-schema'
export type { core, core_shell, core_json_schema }

export declare const core$isEnded: (call: core.Call) => boolean
export type core$Call = CallFields &
  (
    | {
        status: 'streaming' | 'deciding' | 'pending' | 'allowed' | 'running'
        result?: undefined
        error?: undefined
      }
    | { status: 'succeeded'; result?: unknown; error?: undefined }
    | { status: 'failed' | 'denied' | 'cancelled' | 'interrupted'; result?: undefined; error: core.CallError }
  )
export interface core$CallError {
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
export type core$Delivery = { status: 'sending' | 'sent' } | { status: 'failed'; message: string }
export interface core$Progress {
  message?: string
  progress?: number
  total?: number
}
export type core$Scope = 'once' | 'session' | 'always'
export type core$Status = core.Call['status']
export type core$CallEvent =
  | StartEvent
  | { type: 'delta'; ref: string; text: string; offset?: number }
  | { type: 'partial'; ref: string; args: unknown }
  | { type: 'end'; ref: string; text?: string; label?: core.ShortLabel }
  | ApprovalRequestEvent
  | ApprovalResponseEvent
  | { type: 'progress'; ref: string; progress: core.Progress }
  | ResultEvent
export type core$CallSource = (Iterable<core.CallEvent> | AsyncIterable<core.CallEvent>) & {
  discard?: (ref: string) => void
}
export type core$Deliver = (call: core.Call) => unknown
export type core$GateEvent = AuditEntry & { sessionId: string; at: number }
export interface core$Answer {
  action: 'allow' | 'deny'
  scope?: core.Scope
  rule?: core.Rule | core.Rule[]
  args?: unknown
  reason?: string
  acknowledged?: boolean
  revision?: number
  who?: string
}
export interface core$GateClient {
  store: Pick<_zustand_vanilla.StoreApi<core.GateState>, 'getState' | 'getInitialState' | 'subscribe'>
  getCalls: () => core.Call[]
  respond: (key: string, answer: core.Answer) => Promise<core.Receipt>
  complete: (key: string, result: unknown) => Promise<core.Receipt>
  cancel: (key?: string) => Promise<void>
  setMode: (
    toolId: string | null,
    mode: core.Mode | null,
    options?: { acknowledged?: boolean; who?: string },
  ) => Promise<core.Receipt>
  revoke: (rule: core.Rule) => Promise<core.Receipt>
  retry?: (key: string) => Promise<void>
}
export interface core$Receipt {
  accepted: boolean
  reason?: string
  code?: 'stale' | 'needs-acknowledgement' | 'locked' | 'invalid' | 'denied' | 'unavailable'
}
export declare function core$createGate<TContext = unknown>(
  given?: core.GateOptions<TContext>,
): core.Gate<TContext>
export interface core$Gate<TContext = unknown> extends core.GateClient {
  ingest: (events: core.CallSource, options?: IngestOptions) => Promise<core.Call[]>
  run: (call: CallInput, options?: { signal?: AbortSignal }) => Promise<core.Call>
  request: (call: RequestInput, options?: RequestOptions) => Promise<core.Decision>
  apply: (event: core.CallEvent) => string | undefined
  settled: (options?: { signal?: AbortSignal; group?: string }) => Promise<core.Call[]>
  setTools: (tools: readonly core.Tool<TContext>[]) => void
  getTools: () => core.Tool<TContext>[]
  getChoices: () => Promise<core.Choices>
  remove: (filter: { group: string }) => Promise<void>
  snapshot: () => core.Snapshot
  dispose: () => void
  retry: (key: string) => Promise<void>
}
export interface core$GateOptions<TContext = unknown> {
  tools?: readonly core.Tool<TContext>[]
  sessionId?: string
  defaultMode?: core.Mode
  modes?: Record<string, core.Mode>
  rules?: readonly core.Rule[]
  matchers?: readonly core.Matcher[]
  handlers?: readonly core.PermissionHandler[]
  managed?: core.Managed
  storage?: _zustand_middleware.StateStorage
  storageKey?: string
  grants?: core.GrantStore
  restore?: core.Snapshot
  timeoutMs?: number
  context?: TContext
  limits?: Partial<core.Limits>
  onEvent?: (event: core.GateEvent) => void
  ledger?: Ledger
}
export interface core$IngestError extends Error {
  name: 'IngestError'
  cause: unknown
  calls: core.Call[]
}
export interface core$Limits {
  argumentSize: number
  depth: number
  callsPerTurn: number
}
export interface core$Snapshot {
  version: 1
  sessionId: string
  calls: core.Call[]
  grants: core.Grant[]
}
export interface core$GateState {
  sessionId: string
  calls: Record<string, core.Call>
  version: number
  changed: string[]
  tools: core.ToolInfo[]
  defaultMode: core.Mode
  rules: core.Rule[]
  grants: core.Grant[]
  managedReason?: string
  storageError?: { operation: 'read' | 'write'; message: string }
  connection?: 'connecting' | 'online' | 'offline'
}
export interface core$ToolInfo extends Pick<
  core.Tool,
  'name' | 'description' | 'providerName' | 'kind' | 'claims'
> {
  id: string
  warning?: string | true
  registered: boolean
  mode: core.Mode
  lock?: 'managed-deny' | 'managed-ask' | 'host'
}
export type core$Grant = (
  { rule: core.Rule; mode?: undefined } | { tool: string | null; mode: core.Mode; rule?: undefined }
) & {
  id: string
  scope: 'session' | 'always'
  at: number
  acknowledged?: boolean
  fingerprint?: string
  who?: string
}
export interface core$GrantStore {
  load: () => core.Grant[] | Promise<core.Grant[]>
  put: (grant: core.Grant) => unknown
  remove: (grant: core.Grant) => unknown
  subscribe: (listener: () => void) => () => void
  keepsSession?: boolean
}
export type core$ContentPart =
  | { type: 'text'; text: string }
  | ({ type: 'image' | 'file'; mimeType: string; name?: string } & (
      { data: string; url?: undefined } | { url: string; data?: undefined }
    ))
export interface core$ToolOutput {
  parts: core.ContentPart[]
  text: string
  isError: boolean
}
export interface core$HistoryChange {
  type: 'placeholder' | 'moved' | 'orphan' | 'duplicate' | 'superseded' | 'renamed' | 'mended'
  index: number
  id?: string
  name?: string
  newId?: string
}
export interface core$HistoryAnswer<Original = unknown> extends core.ToolOutput {
  call: core.HistoryCall
  original?: Original
}
export interface core$HistoryCall {
  id?: string
  name: string
  argString: string
  type?: string
}
export interface core$HistoryFormat<Message, Original = Message> {
  callsIn: (message: Message, index: number, messages: readonly Message[]) => readonly core.HistoryCall[]
  resultsIn: (message: Message) => readonly core.HistoryResult<Original>[]
  writeResults: (answers: core.HistoryAnswer<Original>[], turn: Message) => Message[]
  writeText: (text: string, parts: core.ContentPart[]) => Message
  withoutResults?: (message: Message) => Message | undefined
  layout?: 'messages' | 'one-message' | 'inline'
  continuesTurn?: (message: Message) => boolean
  pairsByName?: boolean
  mend?: (messages: readonly Message[]) => Map<number, Message>
  ids?: {
    uniqueIn: 'turn' | 'history'
    clean?: (id: string) => string
    write: (message: Message, ids: string[]) => Message
  }
}
export interface core$HistoryResult<Original = unknown> {
  id?: string
  name?: string
  content: string | core.ContentPart[]
  isError?: boolean
  original: Original
  misplaced?: boolean
  interim?: boolean
}
export declare function core$checkToolCalls<Message, Written = Message>(
  messages: readonly Message[],
  options: Pick<core.PatchOptions<Written>, 'format'>,
): core.HistoryChange[]
export declare function core$patchToolCalls<Message, Written = Message>(
  messages: readonly Message[],
  options: core.PatchOptions<Written>,
): Promise<(Message | Written)[]>
export interface core$PatchOptions<Message> {
  format: core.HistoryFormat<Message, unknown>
  generate?: core.GeneratePlaceholder
  onChange?: (change: core.HistoryChange) => void
  signal?: AbortSignal
}
export type core$GeneratePlaceholder = (call: {
  name: string
  id: string
  argString: string
  signal: AbortSignal
}) => Generated | Promise<Generated>
export declare function core$toolOutput(call: core.Call): core.ToolOutput
export interface core$Choices {
  defaultMode?: core.Mode
  modes?: Record<string, core.Mode>
  rules?: core.Rule[]
}
export interface core$Decision {
  action: 'allow' | 'deny' | 'abstain'
  by: 'person' | 'mode' | 'rule' | 'tool' | 'handler' | 'managed' | 'timeout' | 'backend'
  reason?: string
  rules?: core.Rule[]
  scope?: core.Scope
  who?: string
}
export interface core$Managed {
  deny?: string[]
  ask?: string[]
  reason?: string
}
export type core$Mode = 'always-allow' | 'confirm' | 'disabled'
export declare const core$approveAll: core.PermissionHandler
export type core$PermissionHandler = (
  request: core.PermissionRequest,
  invocation: core.PermissionInvocation,
) => core.PermissionResult | Promise<core.PermissionResult>
export interface core$PermissionInvocation {
  sessionId: string
  signal: AbortSignal
  managedSettingsEnabled: boolean
}
export interface core$PermissionRequest {
  name: string
  toolId: string
  kind?: string
  args: unknown
  managedApprovalRequired: boolean
}
export type core$PermissionResult =
  { kind: 'approved'; human?: boolean } | { kind: 'rejected'; reason?: string } | { kind: 'no-result' }
export type core$Match = { equals: unknown } | { command: string } | { path: string } | { host: string }
export interface core$Matcher {
  type: 'command' | 'path' | 'host'
  allows: (value: string, patterns: string[]) => Coverage
  denies: (value: string, pattern: string) => boolean | undefined
  suggest: (value: string, patterns: string[]) => string[]
}
export interface core$Rule {
  action: 'allow' | 'deny'
  tool: string
  match?: Record<string, core.Match>
}
export interface core$Suggestion {
  rules: core.Rule[]
  label?: string
}
export declare function core$defineTool<
  TSchema extends __standard_schema_spec.StandardSchemaV1,
  TContext = unknown,
>({ input, execute, ...described }: ToolDefinition<TSchema, TContext>): core.Tool<TContext>
export interface core$CallContext {
  key: string
  toolCallId: string
  signal: AbortSignal
  progress: (update: string | core.Progress) => void
  validated?: unknown
}
export interface core$ShortLabel {
  label: string
  hasMore: boolean
}
export interface core$Tool<TContext = unknown> {
  id?: string
  name: string
  description?: string
  providerName?: string
  kind?: string
  parameters?: object
  parallel?: boolean
  handler?: (argString: string, ctx: core.CallContext & TContext) => unknown
  validate?: (args: unknown, argString: string) => Validation | Promise<Validation>
  checkAutoAction?: (argString: string) => AutoAction | undefined
  confirmAlwaysAllow?: string | boolean
  getArgumentsShortLabel?: (argString: string) => core.ShortLabel | undefined
  suggestRules?: (argString: string) => core.Suggestion[] | undefined
  fingerprint?: string
  claims?: ('read-only' | 'destructive' | 'idempotent' | 'open-world')[]
}
export declare const core_shell$shellMatcher: core.Matcher
export declare function core_json_schema$withValidation<T extends AnyTool>(tools: readonly T[]): T[]
export declare function core_json_schema$withValidation<T extends AnyTool>(tool: T): T

interface Span {
  start: number
  end: number
}
interface Uncovered extends Span {
  argument: string
}
interface CallFields {
  key: string
  id: string
  ref: string
  turn: string
  group?: string
  name: string
  toolId: string
  kind?: string
  providerName?: string
  fingerprint?: string
  revision: number
  argsText: string
  args: unknown
  argsVersion: number
  sourceText?: string
  edited?: boolean
  label?: core.ShortLabel
  note?: string
  warning?: string | true
  scopes?: core.Scope[]
  suggestions?: core.Suggestion[]
  uncovered?: Uncovered[]
  deadline?: number
  needsHuman?: boolean
  manual?: boolean
  editable?: boolean
  stoppable?: boolean
  completable?: boolean
  parallel?: boolean
  remote?: boolean
  permissionOnly?: boolean
  approvalId?: string
  reported?: boolean
  delivery?: core.Delivery
  decision?: core.Decision
  progress?: core.Progress
  startedAt?: number
  endedAt?: number
}
interface StartEvent {
  type: 'start'
  ref: string
  id?: string
  name: string
  remote?: boolean
  group?: string
  toolId?: string
  kind?: string
  providerName?: string
  managedApprovalRequired?: boolean
  manual?: boolean
  stoppable?: boolean
  deliver?: core.Deliver
}
interface ApprovalRequestEvent {
  type: 'approval-request'
  ref: string
  approvalId?: string
  managedApprovalRequired?: boolean
  confirmAlwaysAllow?: string | boolean
  note?: string
  suggestions?: core.Suggestion[]
  uncovered?: Uncovered[]
  editable?: boolean
  deadline?: number
  manual?: boolean
  restored?: boolean
  deliver?: core.Deliver
}
interface ApprovalResponseEvent {
  type: 'approval-response'
  ref: string
  action: 'allow' | 'deny'
  reason?: string
  decision?: core.Decision
  undelivered?: string
  deliver?: core.Deliver
}
interface ResultEvent {
  type: 'result'
  ref: string
  status?: 'succeeded' | 'failed' | 'denied' | 'cancelled' | 'interrupted'
  result?: unknown
  error?: string
}
type AuditEntry =
  | { type: 'decision'; call: core.Call; decision: core.Decision }
  | { type: 'end'; call: core.Call }
  | { type: 'grant' | 'revoke'; grant: core.Grant }
  | {
      type: 'error'
      source: 'storage' | 'handler' | 'hook' | 'listener' | 'ledger' | 'delivery'
      message: string
      cause: unknown
      key?: string
    }
interface IngestOptions {
  signal?: AbortSignal
  group?: string
  turn?: string
}
interface CallInput {
  id?: string
  name: string
  args?: unknown
  group?: string
  managedApprovalRequired?: boolean
}
interface RequestInput extends CallInput, Pick<core.Tool, 'kind' | 'providerName' | 'confirmAlwaysAllow'> {
  label?: core.ShortLabel
  ref?: string
  toolId?: string
  note?: string
}
interface RequestOptions {
  signal?: AbortSignal
  ask?: boolean
  managedSettingsEnabled?: boolean
}
interface LedgerPort {
  adopt: (call: core.Call) => void
  hold: (turn: string, held: boolean) => void
  recover: (key: string) => Promise<void>
  forget: (keys: string[]) => void
}
interface Ledger {
  connect: (port: LedgerPort) => void
  commit: (call: core.Call) => Promise<core.Call | undefined>
  hold: (turn: string, held: boolean) => Promise<void>
  remove: (keys: string[]) => Promise<void>
  delta?: (key: string, text: string, offset: number) => void
}
type Generated =
  string | { content: string; parts?: undefined } | { parts: core.ContentPart[]; content?: undefined }
interface Coverage {
  covered: boolean
  used: string[]
  uncovered: Span[]
}
interface ToolDefinition<TSchema extends __standard_schema_spec.StandardSchemaV1, TContext> extends Omit<
  core.Tool<TContext>,
  'handler' | 'validate'
> {
  input: TSchema
  execute?: (
    args: __standard_schema_spec.StandardSchemaV1.InferOutput<TSchema>,
    ctx: core.CallContext & TContext,
  ) => unknown
}
type Validation = { error: string } | { value?: unknown; error?: undefined }
type AutoAction = { action: 'allow' } | { action: 'deny'; reason?: string }
type AnyTool = core.Tool<never>
