// The released types, written by release/record-api.mjs. Never edit them: see release/api.test.ts.
import type * as server from '@callgate/server'
import type * as core from '@callgate/core'
import type * as server_client from '@callgate/server/client'
export type { server, server_client }

export interface server$Conversation<TContext = unknown> extends Pick<
  core.Gate<TContext>,
  'ingest' | 'run' | 'request' | 'settled' | 'respond' | 'complete' | 'cancel' | 'remove'
> {
  submit: (turn: SubmittedSource, options?: SubmitOptions) => Promise<void>
  apply: (event: core.CallEvent) => Promise<string | undefined>
  getCalls: () => Promise<core.Call[]>
  getTools: () => Promise<core.Tool<TContext>[]>
}
export declare function server$createGateServer<TContext = unknown>(
  options: server.GateServerOptions<TContext>,
): server.GateServer<TContext>
export interface server$GateServer<TContext = unknown> {
  handler: (request: Request) => Promise<Response>
  conversation: (id: string) => server.Conversation<TContext>
  openTurns: () => Promise<OpenTurn[]>
  store: server.GateStore
  start: () => Promise<void>
  close: (options?: { graceMs?: number }) => Promise<void>
}
export interface server$GateServerOptions<TContext = unknown> {
  authorize: Authorize
  configure: Configure<TContext>
  store?: server.GateStore
  onTurnEnd?: (turn: server.EndedTurn) => unknown
  onError?: (error: unknown) => void
  origins?: readonly string[]
  maxBodyBytes?: number
  leaseMs?: number
  idleMs?: number
}
export interface server$Access {
  person: string
  name?: string
  access: 'view' | 'answer'
}
export interface server$EndedTurn {
  id: string
  conversation: string
  group?: string
  calls: core.Call[]
  reply: unknown
}
export interface server$ConversationOptions<TContext = unknown> extends Omit<
  core.GateOptions<TContext>,
  'sessionId' | 'storage' | 'storageKey' | 'grants' | 'restore' | 'ledger'
> {
  owner: string
}
export declare class server$StoreError extends Error {
  name: string
}
export declare function server$pgliteStore(folder?: string): server.GateStore
export declare function server$postgresStore(
  pool: PostgresPool,
  { timeoutMs }?: PostgresOptions,
): server.GateStore
export interface server$GateStore {
  claim: (approvalId: string) => Promise<boolean>
  deleteConversation: (id: string) => Promise<boolean>
  prune: (options: { before: Date; includeOpen?: boolean }) => Promise<number>
  close: () => Promise<void>
  open: () => Promise<Database>
}
export declare function server_client$connectGate(
  options: server_client.ConnectOptions,
): server_client.RemoteGate
export interface server_client$ConnectOptions extends TransportOptions {
  onError?: (error: Error) => void
}
export interface server_client$RemoteGate extends core.GateClient {
  retry: (key: string) => Promise<void>
  close: () => void
}

type SubmittedSource = core.CallSource & { reply?: unknown }
interface SubmitOptions {
  group?: string
  signal?: AbortSignal
  after?: string
}
interface OpenTurn {
  conversation: string
  group?: string
}
type Authorize = (
  request: Request,
  conversation: string,
) => server.Access | null | undefined | Promise<server.Access | null | undefined>
type Configure<TContext = unknown> = (
  conversation: string,
) => server.ConversationOptions<TContext> | Promise<server.ConversationOptions<TContext>>
interface PostgresClient {
  query: (sql: string, params?: unknown[]) => Promise<{ rows: unknown[] }>
  on(event: 'notification', listener: (message: { payload?: string }) => void): unknown
  on(event: 'error', listener: () => void): unknown
  off: (event: 'error', listener: () => void) => unknown
  release: (destroy?: boolean) => void
}
interface PostgresPool {
  connect: () => Promise<PostgresClient>
  on: (event: 'error', listener: () => void) => unknown
  off: (event: 'error', listener: () => void) => unknown
  options?: { max?: number }
}
interface PostgresOptions {
  timeoutMs?: number
}
interface Listener {
  onMessage: (payload: string) => void
  onConnect: () => void
}
interface Database {
  query: <Row>(sql: string, params?: unknown[]) => Promise<Row[]>
  script: (sql: string) => Promise<void>
  notify: (payload: string) => Promise<void>
  listen: (listener: Listener) => () => void
  close: () => Promise<void>
}
interface TransportOptions {
  url: string | URL
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>)
  credentials?: RequestCredentials
  fetch?: (url: string | URL, init: RequestInit) => Promise<Response>
}
