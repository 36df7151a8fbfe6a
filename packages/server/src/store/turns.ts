import type { Database } from './database.js'
import { WORKER_IS_DEAD, type Judge } from './instances.js'
import { fromSqlText, toSqlText } from './sql-text.js'

/** A submitted turn whose calls have all ended. */
export interface TurnRow {
  id: string
  conversation: string
  group?: string
  reply?: unknown
  container?: string
}

/** A group that still has an open call. */
export interface OpenTurn {
  conversation: string
  group?: string
}

interface Names {
  conversation: string
  group: string | null
}

const decodeNames = ({ conversation, group }: Names): OpenTurn => ({
  conversation: fromSqlText(conversation),
  ...(group !== null && { group: fromSqlText(group) }),
})

/**
 * Takes ended turns that no live instance is continuing, in some conversations or in all.
 * `busy` names those that this instance is continuing: any other of its own is a claim whose reply was lost.
 */
export async function claimEndedTurns(
  database: Database,
  judge: Judge,
  { conversations, busy, limit }: { conversations?: string[]; busy: string[]; limit: number },
): Promise<TurnRow[]> {
  const rows = await database.query<Names & { turn: string; reply: string | null; container: string | null }>(
    `with ended as materialized (
       select conversation, turn from callgate_turns t
       where submitted and not held and retry_at <= now()
         and ($3::text[] is null or conversation = any($3))
         and (worker is null or (worker = $1 and turn <> all($4::text[])) or ${WORKER_IS_DEAD})
         and not exists (select from callgate_calls
           where conversation = t.conversation and turn = t.turn and open_status is not null)
       limit $5 for update skip locked)
     update callgate_turns t set worker = $1 from ended
     where t.conversation = ended.conversation and t.turn = ended.turn
     returning t.conversation, t.turn, "group", reply, container`,
    [judge.instance, judge.mayReap, conversations?.map(toSqlText) ?? null, busy, limit],
  )
  return rows.map((row) => ({
    id: row.turn,
    ...decodeNames(row),
    reply: row.reply === null ? undefined : JSON.parse(row.reply),
    ...(row.container !== null && { container: fromSqlText(row.container) }),
  }))
}

/** Records that a turn has been continued. */
export const finishTurn = (database: Database, { conversation, id }: TurnRow): Promise<unknown> =>
  database.query('delete from callgate_turns where conversation = $1 and turn = $2', [
    toSqlText(conversation),
    id,
  ])

/** Gives a turn back for another try: after a second, then twice as long each time, up to about an hour. */
export const postponeTurn = (database: Database, { conversation, id }: TurnRow): Promise<unknown> =>
  database.query(
    `update callgate_turns
     set worker = null, attempts = attempts + 1, retry_at = now() + 2 ^ least(attempts, 12) * interval '1 second'
     where conversation = $1 and turn = $2`,
    [toSqlText(conversation), id],
  )

/** Every group that still has an open call. */
export async function findOpenTurns(database: Database): Promise<OpenTurn[]> {
  const rows = await database.query<Names>(
    `select conversation, "group" from callgate_calls where open_status is not null
     group by conversation, "group" order by conversation, min(position)`,
  )
  return rows.map(decodeNames)
}
