import type { Call } from '@callgate/core'
import { unpackArgs, type CallHead, type PackedArgs } from '../protocol.js'
import type { Database } from './database.js'
import { toSqlText } from './sql-text.js'

/** Names a call in any conversation. */
export interface CallName {
  conversation: string
  key: string
}

/** Lends calls that are too large to read once for each reader. */
export interface CallLender {
  /** Those who borrow one revision at the same time share one copy. Call `giveBack` even if `call` rejects. */
  borrow(call: CallName & { revision: number; size: number }): {
    call: Promise<Call | undefined>
    giveBack(): void
  }
}

interface Row {
  data: string
  args: string
}

const LATEST = 50

const toCall = ({ data, args }: Row): Call =>
  ({ ...(JSON.parse(data) as CallHead), ...unpackArgs(JSON.parse(args) as PackedArgs) }) as Call

/** Reads whole calls without loading their conversations. One that has been removed is undefined. */
export async function readCalls(
  database: Database,
  names: (CallName & { size?: number })[],
): Promise<(Call | undefined)[]> {
  const rows = await database.query<Row & { n: number }>(
    `select n::integer, data, args from unnest($1::text[], $2::text[]) with ordinality as wanted (chat, call, n),
       lateral (select data, args from callgate_calls
         where conversation = chat and key = call and data is not null limit 1) found`,
    [names.map(({ conversation }) => toSqlText(conversation)), names.map(({ key }) => toSqlText(key))],
    names.reduce((total, { size = 0 }) => total + size, 0),
  )
  const calls = new Map(rows.map((row) => [row.n - 1, toCall(row)]))
  return names.map((_, index) => calls.get(index))
}

/**
 * A long conversation's newest calls and oldest questions, in order of arrival, without large results and within
 * about `size` bytes. A short conversation gives none.
 */
export async function readLatest(database: Database, conversation: string, size: number): Promise<Call[]> {
  const columns = 'position, coalesce(brief, data) as data, args'
  const rows = await database.query<Row>(
    `with newest as (
       select ${columns}, 1 as rank from callgate_calls
       where conversation = $1 and position > 0 and data is not null order by position desc limit ${LATEST + 1}),
     asking as (
       select found.*, 0 as rank
       from (select key from callgate_questions where conversation = $1 and place > 0 order by place limit ${LATEST}) q,
         lateral (select ${columns} from callgate_calls where conversation = $1 and key = q.key limit 1) found),
     sized as (
       select *, octet_length(data) + octet_length(args) as size from (
         select * from asking union all select * from newest where position not in (select position from asking)) either)
     select data, args from (
       select *, sum(size) over (order by rank, position desc) as total from sized where size <= $2) fitted
     where total <= $2 and (select count(*) from newest) > ${LATEST} order by position`,
    [toSqlText(conversation), size],
  )
  return rows.map(toCall)
}

/** Makes an instance's lender. It holds a call only while someone has borrowed it. */
export function createCallLender(database: Database): CallLender {
  const lent = new Map<string, { call: Promise<Call | undefined>; borrowers: number }>()
  return {
    borrow(name) {
      const id = JSON.stringify([name.conversation, name.key, name.revision])
      const loan = lent.get(id) ?? { call: readCalls(database, [name]).then(([call]) => call), borrowers: 0 }
      lent.set(id, loan)
      loan.borrowers++
      return { call: loan.call, giveBack: () => void (--loan.borrowers === 0 && lent.delete(id)) }
    },
  }
}
