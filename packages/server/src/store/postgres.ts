import type { Database, Listener } from './database.js'
import { migrate } from './migrate.js'
import { createStore, type AuditedStore } from './store.js'

interface PostgresClient {
  query(sql: string, params?: unknown[]): Promise<{ rows: unknown[] }>
  on(event: 'notification', listener: (message: { payload?: string }) => void): unknown
  on(event: 'error', listener: () => void): unknown
  off(event: 'error', listener: () => void): unknown
  release(destroy?: boolean): void
}

/** The part of a `pg` Pool that the store uses. */
export interface PostgresPool {
  connect(): Promise<PostgresClient>
  on(event: 'error', listener: () => void): unknown
  off(event: 'error', listener: () => void): unknown
  options?: { max?: number }
}

/** What `postgresStore` takes beside the pool. */
export interface PostgresOptions {
  /** How long to wait for a connection, and then for a query, before giving up. A large result gets longer. Default: 5,000. */
  timeoutMs?: number
  /** `false` for a transaction pooler. Instances then learn of each other's changes by polling. Default: `true`. */
  listen?: boolean
}

const CHANNEL = 'callgate'
const RECONNECT_MS = 500
const PING_MS = 10_000
/** A migration may index every call. */
const SCRIPT_MS = 600_000

/** A large result takes a busy database seconds to store, and that is no outage. */
const CHARACTERS_A_MS = 1000

const ignore = (): void => {}

/** A database that has gone silent must look like one that is down. */
function within<T>(ms: number, work: Promise<T>, onLate: (value: T) => void = ignore): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`no answer in ${ms} ms`))
      work.then(onLate, ignore)
    }, ms)
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

const checkOut = (pool: PostgresPool, timeoutMs: number): Promise<PostgresClient> =>
  within(timeoutMs, pool.connect(), (late) => late.release())

function listen(pool: PostgresPool, timeoutMs: number, listener: Listener): () => void {
  let stopped = false
  let drop: (() => void) | undefined
  let retry: NodeJS.Timeout | undefined

  async function listenUntilLost(): Promise<void> {
    const client = await checkOut(pool, timeoutMs)
    let ping: NodeJS.Timeout | undefined
    await new Promise<void>((lost) => {
      drop = lost
      if (stopped) return lost()
      client.on('error', lost)
      client.on('notification', ({ payload }) => payload && listener.onMessage(payload))
      within(timeoutMs, client.query(`listen ${CHANNEL}`)).then(() => listener.onConnect(), lost)
      ping = setInterval(() => within(timeoutMs, client.query('select 1')).catch(lost), PING_MS)
    })
    clearInterval(ping)
    client.release(true)
  }

  async function keepListening(): Promise<void> {
    await listenUntilLost().catch(ignore)
    if (!stopped) retry = setTimeout(keepListening, RECONNECT_MS)
  }

  void keepListening()
  return () => {
    stopped = true
    clearTimeout(retry)
    drop?.()
  }
}

async function connect(pool: PostgresPool, timeoutMs: number, listens: boolean): Promise<Database> {
  async function query<Row>(sql: string, params?: unknown[], ms = timeoutMs): Promise<Row[]> {
    const client = await checkOut(pool, timeoutMs)
    // The query rejects too. Unheard, the event would end the process.
    client.on('error', ignore)
    try {
      const { rows } = await within(ms, client.query(sql, params))
      client.off('error', ignore)
      client.release()
      return rows as Row[]
    } catch (error) {
      client.release(true)
      throw error
    }
  }

  const database: Database = {
    query: (sql, params, size = 0) => query(sql, params, timeoutMs + size / CHARACTERS_A_MS),
    script: async (sql) => void (await query(sql, undefined, Math.max(timeoutMs, SCRIPT_MS))),
    notify: async (payload) => void (await query('select pg_notify($1, $2)', [CHANNEL, payload])),
    listen: (listener) => (listens ? listen(pool, timeoutMs, listener) : ignore),
    close: async () => {},
  }
  await migrate(database)
  return database
}

/** A store in PostgreSQL, which several instances can share. The pool stays yours to end. */
export function postgresStore(
  pool: PostgresPool,
  { timeoutMs = 5000, listen: listens = true }: PostgresOptions = {},
): AuditedStore {
  if (typeof pool?.connect !== 'function') {
    throw new TypeError('postgresStore takes a pg Pool: postgresStore(new Pool({ connectionString })).')
  }
  if (listens && pool.options?.max === 1) {
    throw new TypeError('postgresStore needs a pool of two connections or more, since one only listens.')
  }
  // An idle connection that breaks is an error event on the pool, which unheard would end the process.
  pool.off('error', ignore)
  pool.on('error', ignore)
  return createStore(() => connect(pool, timeoutMs, listens))
}
