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

/** One conversation's rows. Both methods resolve to undefined once it has been deleted. */
export interface ConversationRows {
  generation: string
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
  from callgate_deltas where conversation = $1 and seq > $2
  union all select 'held', turn, 0, 0, 0, null, null, worker
  from callgate_turns where conversation = $1 and held
  order by seq`

function toChanges(rows: ReadRow[], generation: string): Changes | undefined {
  const top = rows.find((row) => row.kind === 'conversation')
  if (top?.key !== generation) return undefined
  const changes: Changes = { seq: top.seq, calls: [], deltas: [], held: new Map(), grantsStamp: top.data! }
  for (const { kind, seq, position, data, args, worker, ...row } of rows) {
    const key = fromSqlText(row.key)
    if (kind === 'held') changes.held.set(key, worker!)
    if (kind === 'delta') changes.deltas.push({ key, seq, start: position, text: fromSqlText(data!) })
    if (kind !== 'call') continue
    changes.calls.push({
      key,
      seq,
      position,
      head: data === null ? undefined : (JSON.parse(data) as CallHead),
      args: args === null ? undefined : (JSON.parse(args) as PackedArgs),
      argsSeq: row.args_seq,
      worker: worker ?? undefined,
    })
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
  const [row] = await database.query<{ generation: string }>(
    `insert into callgate_conversations (id) values ($1)
     on conflict (id) do update set seq = callgate_conversations.seq returning generation`,
    [id],
  )
  const { generation } = row!
  /** Its next write goes alone, so that what one conversation cannot store does not keep failing the others. */
  let hasFailed = false
  return {
    generation,
    read: async (since) => toChanges(await database.query<ReadRow>(READ, [id, since, owner]), generation),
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
