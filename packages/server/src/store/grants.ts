import type { Grant } from '@callgate/core'
import type { ServerLimits } from '../limits.js'
import type { Database } from './database.js'
import { digest, toSqlText } from './sql-text.js'

/** One person's grants as one conversation sees them. */
export interface GrantRows {
  /** The grants, with the stamp that they had at that moment. */
  read(): Promise<{ grants: Grant[]; stamp: string }>
  /** Resolves to false, and stores nothing, if the person has as many as they may. */
  put(grant: Grant): Promise<boolean>
  remove(grant: Grant): Promise<unknown>
}

/** Reaches a person's `always` grants, and their `session` grants for one conversation. Each change is audited. */
export function grantRows(
  database: Database,
  person: string,
  conversation: string,
  { choicesPerPerson, allChoicesSize }: ServerLimits,
): GrantRows {
  const keyOf = (grant: Grant): string[] => [
    toSqlText(person),
    grant.scope === 'session' ? toSqlText(conversation) : '',
    digest(grant.id),
    toSqlText(conversation),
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
    async put(grant) {
      const [row] = await database.query<{ fits: boolean }>(
        `with room as (
           select (count(*) < $7 and coalesce(sum(octet_length(data)), 0) < $8)
             or coalesce(bool_or(conversation = $2 and id = $3), false) as fits
           from callgate_grants where person = $1 and conversation in ('', $4)),
         stored as (
           insert into callgate_grants as g (person, conversation, id, data) select $1, $2, $3, $5 from room where fits
           on conflict (person, conversation, id) do update set data = excluded.data, seq = excluded.seq
           where g.data <> excluded.data returning id),
         audit as (insert into callgate_audit (conversation, data) select $4, $6 from stored)
         select fits from room`,
        [
          ...keyOf(grant),
          JSON.stringify(grant),
          JSON.stringify({ type: 'grant', person, grant }),
          choicesPerPerson,
          allChoicesSize,
        ],
      )
      return row!.fits
    },
    remove: (grant) =>
      database.query(
        `with gone as (delete from callgate_grants where person = $1 and conversation = $2 and id = $3 returning id)
         insert into callgate_audit (conversation, data) select $4, $5 from gone`,
        [...keyOf(grant), JSON.stringify({ type: 'revoke', person, grant })],
      ),
  }
}
