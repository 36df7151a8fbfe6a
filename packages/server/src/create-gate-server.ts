import { createConversation, type Conversation } from './conversation.js'
import { createHandlers } from './http/handler.js'
import { startInstance, type Instance } from './instance/instance.js'
import type { AskedQuestion, EndedTurn } from './instance/jobs.js'
import { limitsOf, type ServerLimits } from './limits.js'
import type { Authorize, AuthorizeInbox } from './people/access.js'
import { guardCanAnswer, type ProposedAnswer } from './people/may-answer.js'
import { closedError, type Configure, type Sessions } from './session/sessions.js'
import { StoreError } from './store/database.js'
import { pgliteStore } from './store/pglite.js'
import { assertId } from './store/sql-text.js'
import { withAudit, type AuditedStore, type GateStore } from './store/store.js'
import { findOpenTurns, type OpenTurn } from './store/turns.js'

/** What `createGateServer` takes. */
export interface GateServerOptions<TContext = unknown> {
  /** Asked for every request. There is no default. */
  authorize: Authorize
  /** Asked whenever an instance loads a conversation, with or without a request. */
  configure: Configure<TContext>
  /**
   * Asked before an answer counts, after `authorize`, and to choose the controls that a person sees. Only
   * `true` permits.
   * - An edit is judged twice: as the call was shown, and as it would be stored.
   * - It is asked again if another approval gets in first, so it can go by `call.approvals`.
   * - A draft, a `complete` and an accepted prompt count as `allow`. A declined prompt counts as `deny`.
   * - The owner's standing allow covers a call only if the owner may allow that call, for that scope.
   */
  canAnswer?(proposed: ProposedAnswer): boolean | Promise<boolean>
  /** Says who may open an inbox, and where it looks. Without it, `inboxHandler` refuses everyone. */
  inbox?: AuthorizeInbox
  /** Hears of each question that is open. If it throws, takes two minutes or its process dies, it is called again. */
  onQuestion?(question: AskedQuestion): unknown
  limits?: Partial<ServerLimits>
  /** Default: `pgliteStore('.callgate')`. */
  store?: GateStore
  /** Continues a submitted turn. If it throws or its process dies, it is called again. */
  onTurnEnd?(turn: EndedTurn): unknown
  /** Hears of faults that no caller does, except those that go to a gate's `onEvent`. Default: `console.error`. */
  onError?(error: unknown): void
  /** Other origins whose pages may send commands, such as `https://app.example.com`. */
  origins?: readonly string[]
  /** The largest request body. Default: 1 MiB. */
  maxBodyBytes?: number
  /** How long an instance may be silent before the others treat it as dead. Default: 15,000. */
  leaseMs?: number
  /** How long a conversation that nobody uses stays in memory. Default: 60,000. */
  idleMs?: number
}

/** The gate behind HTTP. */
export interface GateServer<TContext = unknown> {
  /** Serves `connectGate`. The last segment of the URL's path is the conversation's id. */
  handler(request: Request): Promise<Response>
  /** Serves `connectInbox`, at a URL of its own. */
  inboxHandler(request: Request): Promise<Response>
  conversation(id: string): Conversation<TContext>
  /** Every group that has an open call, for picking turns up with `settled`. */
  openTurns(): Promise<OpenTurn[]>
  store: AuditedStore
  /** Opens the store and takes up unfinished work. Without it, that happens on first use. */
  start(): Promise<void>
  /** Gives running calls `graceMs` (default 5,000) to finish, then closes the store. Questions stay open. */
  close(options?: { graceMs?: number }): Promise<void>
}

function checkOptions(options: GateServerOptions<never> | undefined): void {
  if (typeof options?.authorize !== 'function') {
    throw new TypeError(
      `createGateServer needs authorize(request, conversation), which returns { person, access }, or nothing to refuse. There is no open default.`,
    )
  }
  if (typeof options.configure !== 'function') {
    throw new TypeError('createGateServer needs configure(conversation), which returns { owner, tools }.')
  }
  for (const name of ['canAnswer', 'inbox', 'onQuestion'] as const) {
    if (options[name] !== undefined && typeof options[name] !== 'function') {
      throw new TypeError(`${name} must be a function.`)
    }
  }
  for (const name of ['maxBodyBytes', 'leaseMs', 'idleMs'] as const) {
    const value = options[name] ?? 1
    if (!(Number.isFinite(value) && value > 0)) throw new TypeError(`${name} must be a number above zero.`)
  }
  const { origins = [], store } = options
  if (
    !Array.isArray(origins) ||
    !origins.every((each) => URL.canParse(each) && new URL(each).origin === each)
  ) {
    throw new TypeError(`origins is a list of exact origins, such as ['https://app.example.com'].`)
  }
  if (store !== undefined && typeof store?.open !== 'function') {
    throw new TypeError('store must come from pgliteStore(folder) or postgresStore(pool).')
  }
}

/** Makes a gate server. It touches nothing until `start` or its first use. */
export function createGateServer<TContext = unknown>(
  options: GateServerOptions<TContext>,
): GateServer<TContext> {
  checkOptions(options as GateServerOptions<never>)
  const { authorize, inbox, onTurnEnd, onQuestion, store = pgliteStore(), onError = console.error } = options
  const { origins = [], maxBodyBytes = 1024 * 1024, leaseMs = 15_000, idleMs = 60_000 } = options
  const configure = options.configure as Configure
  const limits = limitsOf(options.limits)
  const mayAnswer = options.canAnswer && guardCanAnswer(options.canAnswer, report)
  const shared = { limits, mayAnswer, report }
  let starting: Promise<Instance> | undefined
  let closing: Promise<void> | undefined
  let isClosed = false

  function report(error: unknown): void {
    // Clients keep calling a server that is closing, and that is no fault.
    if (closing && error instanceof StoreError) return
    new Promise((resolve) => resolve(onError(error))).catch(console.error)
  }

  function instance(): Promise<Instance> {
    if (isClosed) return Promise.reject(closedError())
    return (starting ??= store
      .open()
      .then((database) =>
        startInstance(database, { ...shared, configure, onTurnEnd, onQuestion, leaseMs, idleMs }),
      )
      .catch((error: unknown) => {
        starting = undefined
        throw error
      }))
  }

  async function close(graceMs: number): Promise<void> {
    // While an instance drains, a turn that is being continued can still submit the next.
    const running = starting && (await starting.catch(() => undefined))
    if (running) await running.stop(graceMs)
    isClosed = true
    await store.close()
  }

  const withSession: Sessions['use'] = async (id, work, isBehind) =>
    (await instance()).sessions.use(id, work, isBehind)

  return {
    store: withAudit(store),
    ...createHandlers({ ...shared, instance, authorize, inbox, origins, maxBodyBytes }),
    conversation(id) {
      assertId(id, 'A conversation id')
      return createConversation(id, withSession)
    },
    openTurns: async () => findOpenTurns((await instance()).database),
    start: async () => void (await instance()),
    close: ({ graceMs = 5000 } = {}) => (closing ??= close(graceMs)),
  }
}
