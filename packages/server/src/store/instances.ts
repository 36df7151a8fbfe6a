import type { Database } from './database.js'
import { fromSqlText, toSqlText } from './sql-text.js'

/** Who is asking, and whether it is in a position to call other instances dead. */
export interface Judge {
  instance: string
  mayReap: boolean
}

/** SQL for "this row's worker has died", where $1 and $2 are the {@link Judge}. Leases use the database's clock. */
export const WORKER_IS_DEAD = `($2 and worker <> $1
  and worker not in (select id from callgate_instances where expires_at > now()))`

/** Whoever allowed a call is about to claim it. Another instance would load its conversation for nothing. */
const CLAIM_TIME = `interval '1 second'`

const DATABASE_MS = `extract(epoch from clock_timestamp())::float8 * 1000`

/** Says that an instance is alive, and clears away the leases that have lapsed. Resolves to the database's time. */
export async function renewLease(database: Database, instance: string, leaseMs: number): Promise<number> {
  const [row] = await database.query<{ now: number }>(
    `with lapsed as (
       delete from callgate_instances where id in (
         select id from callgate_instances where expires_at < now() and id <> $1 for update skip locked))
     insert into callgate_instances values ($1, now() + $2::float8 * interval '1 millisecond')
     on conflict (id) do update set expires_at = excluded.expires_at
     returning ${DATABASE_MS} as now`,
    [instance, leaseMs],
  )
  return row!.now
}

/** Lets others take over an instance's work at once. */
export const endLease = (database: Database, instance: string): Promise<unknown> =>
  database.query('delete from callgate_instances where id = $1', [instance])

/**
 * Conversations that will not move unless an instance loads them, each with the dead instances it names:
 * stranded work, a deadline that has passed, a child whose parent has ended, or an allowed call whose turn to run has come.
 */
export async function findStalled(database: Database, judge: Judge): Promise<Map<string, Set<string>>> {
  const rows = await database.query<{ conversation: string; worker: string | null }>(
    `select conversation, worker from callgate_calls where worker is not null and ${WORKER_IS_DEAD}
     union select conversation, worker from callgate_turns where held and ${WORKER_IS_DEAD}
     union select conversation, null from callgate_calls where deadline <= (select (${DATABASE_MS})::bigint)
     union select conversation, null from callgate_calls c where parent is not null and open_status is not null
       and not exists (select from callgate_calls
         where conversation = c.conversation and key = c.parent and open_status is not null)
     union select conversation, null from callgate_calls c where open_status = 'allowed'
       and exists (select from callgate_conversations where id = c.conversation and updated_at < now() - ${CLAIM_TIME})
       and not exists (select from callgate_turns where conversation = c.conversation and turn = c.turn and held)
       and not exists (select from callgate_calls where conversation = c.conversation and turn = c.turn
         and open_status is not null and position < c.position)`,
    [judge.instance, judge.mayReap],
  )
  const stalled = new Map<string, Set<string>>()
  for (const { conversation, worker } of rows) {
    const id = fromSqlText(conversation)
    const dead = stalled.get(id) ?? new Set()
    stalled.set(id, worker ? dead.add(worker) : dead)
  }
  return stalled
}

/** How much of a conversation an instance has seen. */
export interface Seen {
  id: string
  owner: string
  generation: string
  seq: number
  grantsStamp: string
}

/** The ids of the conversations that have changed, or gone, since they were seen. */
export async function findOutdated(database: Database, seen: Seen[]): Promise<string[]> {
  if (seen.length === 0) return []
  const escaped = seen.map((each) => ({ ...each, id: toSqlText(each.id), owner: toSqlText(each.owner) }))
  const rows = await database.query<{ id: string }>(
    `select s.id
     from jsonb_to_recordset($1::text::jsonb) s (id text, owner text, generation text, seq bigint, "grantsStamp" text)
     left join callgate_conversations c on c.id = s.id and c.generation = s.generation
     where c.seq is distinct from s.seq or callgate_grants_stamp(s.owner, s.id) <> s."grantsStamp"`,
    [JSON.stringify(escaped)],
  )
  return rows.map((row) => fromSqlText(row.id))
}
