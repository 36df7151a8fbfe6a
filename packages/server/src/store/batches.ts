import type { Database } from './database.js'

/** Runs a SQL function for one conversation, and gives its rows. `chat` and all else are already encoded for SQL. */
export type Batch = <Row>(
  request: { chat: string; [name: string]: unknown },
  alone: boolean,
) => Promise<Row[]>

/** An instance's two statements that conversations share. */
export interface Batches {
  read: Batch
  write: Batch
}

interface Waiting {
  chat: string
  json: string
  resolve(rows: never[]): void
  reject(error: unknown): void
}

const READ = `select n::integer, found.* from jsonb_array_elements($1::text::jsonb) with ordinality as request (r, n),
  callgate_read(r->>'chat', r->>'owner', (r->>'since')::bigint, (r->>'deltasSince')::bigint, r ? 'isWhole') found
  order by seq`
const WRITE = 'select * from callgate_write_each($1::text::jsonb)'

const MAX_TOGETHER = 32
/** Longer requests go alone, so that nobody waits behind another conversation's arguments. */
const MAX_SHARED_LENGTH = 16_384
/** How long requests gather behind a statement that is under way. It may be waiting for a lock. */
const MAX_WAIT_MS = 5

/** Requests that come together, or while a statement is under way, share one round trip and one flush to disk. */
function createBatch(database: Database, sql: string): Batch {
  const waiting: Waiting[] = []
  let underWay = 0
  let timer: NodeJS.Timeout | undefined

  /** Resolves to the function that tells each request how it went. */
  async function send(batch: Waiting[]): Promise<() => void> {
    // Every instance locks conversations in the same order, so none can deadlock another.
    batch.sort((a, b) => (a.chat < b.chat ? -1 : 1))
    try {
      const json = `[${batch.map((each) => each.json).join()}]`
      const rows = await database.query<{ n: number }>(sql, [json], json.length)
      return () =>
        batch.forEach(({ resolve }, index) => resolve(rows.filter(({ n }) => n === index + 1) as never[]))
    } catch (error) {
      return () => batch.forEach(({ reject }) => reject(error))
    }
  }

  /** Sends the next statement as early as it can, so that the database works while this process does. */
  function followUp(tell: () => void): void {
    if (waiting.length > 0) {
      flush()
      setImmediate(tell)
    } else {
      tell()
      // After the requests that this leads to have been made, and before any more input is read.
      process.nextTick(setImmediate, flush)
    }
  }

  function flush(): void {
    clearTimeout(timer)
    while (waiting.length > 0) {
      underWay++
      void send(waiting.splice(0, MAX_TOGETHER)).then((tell) => {
        if (--underWay > 0) tell()
        else followUp(tell)
      })
    }
  }

  return (request, alone) =>
    new Promise((resolve, reject) => {
      const entry = { chat: request.chat, json: JSON.stringify(request), resolve, reject }
      if (alone || entry.json.length > MAX_SHARED_LENGTH) return void send([entry]).then((tell) => tell())
      if (waiting.push(entry) > 1) return
      if (underWay === 0) setImmediate(flush)
      else timer = setTimeout(flush, MAX_WAIT_MS)
    })
}

/** Makes an instance's shared statements. */
export const createBatches = (database: Database): Batches => ({
  read: createBatch(database, READ),
  write: createBatch(database, WRITE),
})
