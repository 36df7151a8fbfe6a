import type { Grant } from '@callgate/core'
import type { Database } from './database.js'
import { digest, toSqlText } from './sql-text.js'

/** One person's grants as one conversation sees them. */
export interface GrantRows {
  /** The grants, with the stamp that they had at that moment. */
  read(): Promise<{ grants: Grant[]; stamp: string }>
  put(grant: Grant): Promise<unknown>
  remove(grant: Grant): Promise<unknown>
}

/** Reaches a person's `always` grants, and their `session` grants for one conversation. */
export function grantRows(database: Database, person: string, conversation: string): GrantRows {
  const keyOf = (grant: Grant): string[] => [
    toSqlText(person),
    grant.scope === 'session' ? toSqlText(conversation) : '',
    digest(grant.id),
  ]
  return {
    async read() {
      const [row] = await database.query<{ stamp: string; data: string[] }>(
        `select callgate_grants_stamp($1, $2) as stamp, array(
           select data from callgate_grants where person = $1 and conversation in ('', $2) order by seq) as data`,
        [toSqlText(person), toSqlText(conversation)],
      )
      return { stamp: row!.stamp, grants: row!.data.map((data) => JSON.parse(data) as Grant) }
    },
    put: (grant) =>
      database.query(
        `insert into callgate_grants (person, conversation, id, data) values ($1, $2, $3, $4)
         on conflict (person, conversation, id) do update set data = excluded.data, seq = excluded.seq`,
        [...keyOf(grant), JSON.stringify(grant)],
      ),
    remove: (grant) =>
      database.query(
        'delete from callgate_grants where person = $1 and conversation = $2 and id = $3',
        keyOf(grant),
      ),
  }
}
