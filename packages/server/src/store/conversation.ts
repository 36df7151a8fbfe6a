import type { Call } from '@callgate/core'
import type { CallHead, PackedArgs } from '../protocol.js'
import type { Database } from './database.js'
import { fromSqlText, toSqlText } from './sql-text.js'
import { encodeWrite, type Write } from './write.js'
import type { Writer, Written } from './writer.js'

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

/** One conversation's rows. Each method resolves to undefined once it has been deleted. */
export interface ConversationRows {
  generation: string
  /** Everything but large results, in statements of bounded size. */
  load(): Promise<Changes | undefined>
  read(since: number): Promise<Changes | undefined>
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

// One statement, so that all of it comes from one snapshot. Drivers agree on float8, and not on bigint.
const READ = `
  select 'conversation' as kind, generation as key, seq::float8, 0::float8 as position, 0::float8 as args_seq,
    callgate_grants_stamp($3, id) as data, null as args, null as worker
  from callgate_conversations where id = $1
  union all select 'call', key, seq, position, args_seq, data, case when args_seq > $2 then args end, worker
  from callgate_calls where conversation = $1 and seq > $2 and seq > 0
  union all select 'delta', key, seq, start, 0, text, null, null
  from callgate_deltas where conversation = $1 and seq > $4
  union all select 'held', turn, 0, 0, 0, null, null, worker
  from callgate_turns where conversation = $1 and held
  order by seq`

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

async function loadCalls(database: Database, id: string): Promise<Map<string, CallRow>> {
  const calls = new Map<string, CallRow>()
  for (let after = 0; ;) {
    const page = await database.query<ReadRow & { found: number }>(LOAD_PAGE, [id, after])
    for (const row of page.map(toCallRow)) calls.set(row.key, row)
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
  writer: Writer,
  names: { conversation: string; owner: string; instance: string },
): Promise<ConversationRows> {
  const id = toSqlText(names.conversation)
  const owner = toSqlText(names.owner)
  // The update changes nothing. It is there so that a row always comes back.
  const [row] = await database.query<{ generation: string; seq: number }>(
    `with owned as (
       update callgate_questions set owner_id = $2 where conversation = $1 and owner_id is distinct from $2)
     insert into callgate_conversations (id) values ($1)
     on conflict (id) do update set seq = callgate_conversations.seq returning generation, seq::float8`,
    [id, owner],
  )
  const { generation, seq: openedAt } = row!
  const read = async (since: number, deltasSince = since): Promise<Changes | undefined> =>
    toChanges(await database.query<ReadRow>(READ, [id, since, owner, deltasSince]), generation)
  /** Its next write goes alone, so that what one conversation cannot store does not keep failing the others. */
  let hasFailed = false
  return {
    generation,
    read,
    async load() {
      const calls = await loadCalls(database, id)
      // The pages are from different moments. What has changed meanwhile brings them all to this one.
      const changes = await read(openedAt, 0)
      if (!changes) return undefined
      for (const call of changes.calls)
        calls.set(call.key, { ...call, args: call.args ?? calls.get(call.key)?.args })
      return { ...changes, calls: [...calls.values()] }
    },
    async write(writes) {
      const { instance } = names
      const encoded = writes.map((write) => encodeWrite(write, instance))
      try {
        const written = await writer({ chat: id, generation, owner, instance, writes: encoded }, hasFailed)
        hasFailed = false
        return written
      } catch (error) {
        hasFailed = true
        throw error
      }
    },
  }
}
