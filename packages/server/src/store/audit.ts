import type { Call, Decision, Grant, Reply } from '@callgate/core'
import type { Database } from './database.js'
import { assertId, fromSqlText, toSqlText } from './sql-text.js'

/** A call as it stood when it was decided. Sensitive values are masked. */
export interface AuditedCall extends Pick<
  Call,
  | 'key'
  | 'id'
  | 'name'
  | 'toolId'
  | 'group'
  | 'parentKey'
  | 'revision'
  | 'title'
  | 'summary'
  | 'label'
  | 'fields'
  | 'note'
  | 'askReason'
  | 'preview'
  | 'touches'
  | 'argsText'
  | 'approvers'
> {
  /** What the person changed the arguments to in this answer. `argsText` is what they were shown. */
  editedArgsText?: string
}

/** One person's allow of a call that needs several. */
type Approval = NonNullable<Call['approvals']>[number]

/** What an audit record says. */
export type AuditEntry =
  | { type: 'decision'; call: AuditedCall; decision: Decision; approvals?: Approval[] }
  /** An allow that was not the last one needed. */
  | { type: 'approval'; call: AuditedCall; approval: Approval }
  /** A reply to a prompt, without its content. With no `prompt`, a person completed a call that has no handler. */
  | {
      type: 'reply'
      call: AuditedCall
      prompt?: Call['prompt']
      action: Reply['action']
      who?: string
      whoId?: string
    }
  | { type: 'grant' | 'revoke'; person: string; grant: Grant }

/** One record of the audit trail. `at` is on the database's clock, in milliseconds since the epoch. */
export type AuditRecord = AuditEntry & { id: number; conversation: string; at: number }

/** Which audit records to read. */
export interface AuditFilter {
  conversation?: string
  /** Made at this time or later. */
  from?: Date
  /** Made before this time. */
  to?: Date
  /** The `id` of the last record of the page before. */
  after?: number
  /** From 1 to 1,000. Default: 100. */
  limit?: number
}

const MAX_PAGE = 1000
const PRUNE_BATCH = 5000

/** Throws unless an option is a valid date. */
export function assertDate(date: unknown, method: string, option: string): asserts date is Date {
  if (!(date instanceof Date) || Number.isNaN(date.getTime())) {
    throw new TypeError(
      `${method} takes a date: ${method}({ ${option}: new Date(Date.now() - 30 * 86_400_000) }).`,
    )
  }
}

/** Reads one page of the trail. */
export async function readAudit(database: Database, filter: AuditFilter = {}): Promise<AuditRecord[]> {
  const { conversation, from, to, after = 0, limit = 100 } = filter
  if (conversation !== undefined) assertId(conversation, 'A conversation id')
  if (from !== undefined) assertDate(from, 'audit', 'from')
  if (to !== undefined) assertDate(to, 'audit', 'to')
  if (!Number.isSafeInteger(after)) throw new TypeError('audit takes the id of a record as `after`.')
  if (!(Number.isInteger(limit) && limit > 0 && limit <= MAX_PAGE)) {
    throw new TypeError(`audit takes a limit from 1 to ${MAX_PAGE}. Read further pages with \`after\`.`)
  }
  const rows = await database.query<{ id: number; conversation: string; at: number; data: string }>(
    `select id::float8, conversation, round(extract(epoch from at) * 1000)::float8 as at, data from callgate_audit a
     where ($1::text is null or conversation = $1) and a.at >= $2 and a.at < $3 and a.id > $4 order by a.id limit $5`,
    [
      conversation === undefined ? null : toSqlText(conversation),
      (from ?? new Date(0)).toISOString(),
      to?.toISOString() ?? '9999-01-01T00:00:00Z',
      after,
      limit,
    ],
  )
  return rows.map(({ data, ...row }) => ({
    ...(JSON.parse(data) as AuditEntry),
    ...row,
    conversation: fromSqlText(row.conversation),
  }))
}

/** Deletes old records, in statements short enough not to time out. */
export async function pruneAudit(database: Database, before: Date): Promise<number> {
  for (let total = 0; ;) {
    const gone = await database.query(
      `delete from callgate_audit where id in (select id from callgate_audit where at < $1 limit ${PRUNE_BATCH})
       returning id`,
      [before.toISOString()],
    )
    total += gone.length
    if (gone.length < PRUNE_BATCH) return total
  }
}
