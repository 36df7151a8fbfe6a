import type { Database } from './database.js'

/** How a conversation's writes went. They took the numbers after `base`, in order. */
export interface Written {
  base: number
  won: boolean[]
  grantsStamp: string
}

/** One conversation's writes, with every name and write already encoded for SQL. */
export interface WriteRequest {
  chat: string
  generation: string
  owner: string
  instance: string
  writes: object[]
}

/** Stores a conversation's writes. Resolves to undefined if it has been deleted. */
export type Writer = (request: WriteRequest, alone: boolean) => Promise<Written | undefined>

interface Waiting {
  chat: string
  json: string
  resolve(written: Written | undefined): void
  reject(error: unknown): void
}

const WRITE = `select n::integer, base::float8, won, stamp as "grantsStamp"
  from jsonb_array_elements($1::text::jsonb) with ordinality as request (r, n),
    callgate_write(r->>'chat', r->>'generation', r->>'owner', r->>'instance', r->'writes')`

const MAX_TOGETHER = 32
/** Longer writes go alone, so that nobody waits behind another conversation's arguments. */
const MAX_SHARED_LENGTH = 16_384

/** Conversations that write in the same turn of the event loop share one round trip, and one flush to disk. */
export function createWriter(database: Database): Writer {
  const waiting: Waiting[] = []

  async function send(batch: Waiting[]): Promise<void> {
    // Every instance locks conversations in the same order, so none can deadlock another.
    batch.sort((a, b) => (a.chat < b.chat ? -1 : 1))
    try {
      const json = `[${batch.map((each) => each.json).join()}]`
      const rows = await database.query<Written & { n: number }>(WRITE, [json])
      batch.forEach(({ resolve }, index) => resolve(rows.find(({ n }) => n === index + 1)))
    } catch (error) {
      for (const { reject } of batch) reject(error)
    }
  }

  function flush(): void {
    while (waiting.length > 0) void send(waiting.splice(0, MAX_TOGETHER))
  }

  return (request, alone) =>
    new Promise((resolve, reject) => {
      const entry = { chat: request.chat, json: JSON.stringify(request), resolve, reject }
      if (alone || entry.json.length > MAX_SHARED_LENGTH) void send([entry])
      else if (waiting.push(entry) === 1) setImmediate(flush)
    })
}
