import type { Call } from '@callgate/core'
import { deferResult, isDeferrable, type CallHead, type PackedArgs } from '../protocol.js'
import type { Batch, Batches } from './batches.js'
import type { Database } from './database.js'
import { fromSqlText, toSqlText } from './sql-text.js'
import { encodeWrites, type Write } from './write.js'

/** A call's row. With no `head` it was removed; with no `args` they are as the reader has them. */
export interface CallRow {
  key: string
  seq: number
  position: number
  head?: CallHead
  /** The length of the head's JSON. */
  size: number
  args?: PackedArgs
  argsSeq: number
  worker?: string
  /** The whole call, when it was written here and so need not be rebuilt. */
  call?: Call
}

/** A piece of streamed argument text. */
export interface DeltaRow {
  key: string
  seq: number
  start: number
  text: string
}

/** What has changed in a conversation since some `seq`, as of one moment. */
export interface Changes {
  seq: number
  calls: CallRow[]
  deltas: DeltaRow[]
  /** Every turn whose stream is open, with the instance that reads it. */
  held: Map<string, string>
  grantsStamp: string
}

/** How a conversation's writes went. They took the numbers after `base`, in order. */
export interface Written {
  base: number
  won: boolean[]
  grantsStamp: string
}

/** One conversation's rows. Each method resolves to undefined once it has been deleted. */
export interface ConversationRows {
  generation: string
  /** The calls up to this position were made while the conversation had another owner. */
  ownedAfter: number
  /** Everything but results over a size, in statements of bounded size. */
  load(inlineResultSize: number): Promise<Changes | undefined>
  /** Large results are left out too, unless `isWhole`. A child's comes whole, since its parent waits for it. */
  read(since: number, isWhole?: boolean): Promise<Changes | undefined>
  write(writes: Write[]): Promise<Written | undefined>
}

interface ReadRow {
  kind: 'conversation' | 'call' | 'delta' | 'held'
  key: string
  seq: number
  position: number
  args_seq: number
  data: string | null
  args: string | null
  worker: string | null
}

const PAGE_ROWS = 1000
const PAGE_BYTES = 4 * 1024 * 1024

// A row that is larger than a page comes alone.
const LOAD_PAGE = `
  select 'call' as kind, key, seq::float8, position::float8, args_seq::float8, data, args, worker, found::integer
  from (
    select *, sum(size) over (order by position) - size as before, count(*) over () as found from (
      select key, seq, position, args_seq, coalesce(brief, data) as data, args, worker,
        coalesce(octet_length(coalesce(brief, data)) + octet_length(args), 0) as size
      from callgate_calls where conversation = $1 and position > $2 and position > 0
      order by position limit ${PAGE_ROWS}) page) sized
  where before < ${PAGE_BYTES} order by position`

const toCallRow = ({ key, seq, position, data, args, args_seq: argsSeq, worker }: ReadRow): CallRow => ({
  key: fromSqlText(key),
  seq,
  position,
  head: data === null ? undefined : (JSON.parse(data) as CallHead),
  size: data?.length ?? 0,
  args: args === null ? undefined : (JSON.parse(args) as PackedArgs),
  argsSeq,
  worker: worker ?? undefined,
})

/** A result that was stored by the first schema, or under a higher limit, has no brief to stand for it. */
const withoutLargeResult = (row: CallRow, most: number): CallRow =>
  row.head && row.size > most && isDeferrable(row.head)
    ? { ...row, head: deferResult(row.head, row.size) }
    : row

async function loadCalls(
  database: Database,
  id: string,
  inlineResultSize: number,
): Promise<Map<string, CallRow>> {
  const calls = new Map<string, CallRow>()
  for (let after = 0; ;) {
    const page = await database.query<ReadRow & { found: number }>(LOAD_PAGE, [id, after])
    for (const row of page.map(toCallRow)) calls.set(row.key, withoutLargeResult(row, inlineResultSize))
    const last = page.at(-1)
    if (!last || (last.found === page.length && last.found < PAGE_ROWS)) return calls
    after = last.position
  }
}

function toChanges(rows: ReadRow[], generation: string): Changes | undefined {
  const top = rows.find((row) => row.kind === 'conversation')
  if (top?.key !== generation) return undefined
  const changes: Changes = { seq: top.seq, calls: [], deltas: [], held: new Map(), grantsStamp: top.data! }
  for (const row of rows) {
    const { kind, key, seq, position: start, data, worker } = row
    if (kind === 'held') changes.held.set(fromSqlText(key), worker!)
    if (kind === 'delta') changes.deltas.push({ key: fromSqlText(key), seq, start, text: fromSqlText(data!) })
    if (kind === 'call') changes.calls.push(toCallRow(row))
  }
  return changes
}

/** Reaches a conversation's rows on behalf of one instance, creating the conversation if it is new. */
export async function openConversation(
  database: Database,
  batches: Batches,
  names: { conversation: string; owner: string; instance: string },
): Promise<ConversationRows> {
  const id = toSqlText(names.conversation)
  const owner = toSqlText(names.owner)
  const [row] = await database.query<{ generation: string; seq: number; owned_after: number }>(
    `with owned as (
       update callgate_questions set owner_id = $2 where conversation = $1 and owner_id is distinct from $2)
     insert into callgate_conversations as c (id, owner_id) values ($1, $2)
     on conflict (id) do update set owner_id = $2, owned_after = case when c.owner_id <> $2 then c.seq else c.owned_after end
     returning generation, seq::float8, owned_after::float8`,
    [id, owner],
  )
  const { generation, seq: openedAt, owned_after: ownedAfter } = row!
  /** Its next statement goes alone, so that one conversation's fault does not keep failing the others. */
  let hasFailed = false
  async function send<Row>(batch: Batch, request: object, alone = false): Promise<Row[]> {
    try {
      const rows = await batch<Row>({ chat: id, owner, ...request }, alone || hasFailed)
      hasFailed = false
      return rows
    } catch (error) {
      hasFailed = true
      throw error
    }
  }
  async function read(since: number, isWhole = false, deltasSince = since): Promise<Changes | undefined> {
    const request = { since, deltasSince, isWhole: isWhole || undefined }
    return toChanges(await send<ReadRow>(batches.read, request, isWhole), generation)
  }
  return {
    generation,
    ownedAfter,
    read,
    async load(inlineResultSize) {
      const calls = await loadCalls(database, id, inlineResultSize)
      // The pages are from different moments. What has changed meanwhile brings them all to this one.
      const changes = await read(openedAt, false, 0)
      if (!changes) return undefined
      for (const call of changes.calls)
        calls.set(call.key, { ...call, args: call.args ?? calls.get(call.key)?.args })
      return { ...changes, calls: [...calls.values()] }
    },
    async write(writes) {
      return (await send<Written>(batches.write, { generation, ...encodeWrites(writes, names.instance) }))[0]
    },
  }
}
