import { assertDate, pruneAudit, readAudit, type AuditFilter, type AuditRecord } from './audit.js'
import { StoreError, toStoreError, type Database } from './database.js'
import { sendNotices, type Notice } from './notices.js'
import { assertId, digest, fromSqlText, toSqlText } from './sql-text.js'

/** Where calls, answers and grants are kept. It opens on first use. Its methods need no `this`. */
export interface GateStore {
  /** True for the first caller with an id, in any process, and false ever after. For the AI SDK's `gateTools`. */
  claim(approvalId: string): Promise<boolean>
  /**
   * Deletes a conversation with its calls, session grants and audit trail, and stops what is open. The id then names
   * a new, empty conversation. Resolves to whether it existed.
   */
  deleteConversation(id: string, options?: { keepAudit?: boolean }): Promise<boolean>
  /**
   * Deletes conversations unchanged since `before`, and resolves to how many. By default it keeps those with an open
   * call or stream, or a turn that `onTurnEnd` has been given and has not dealt with. Claims stay.
   */
  prune(options: { before: Date; includeOpen?: boolean; keepAudit?: boolean }): Promise<number>
  close(): Promise<void>
  /** For `createGateServer`. Not a stable interface. */
  open(): Promise<Database>
}

/** A store, with the methods that read and prune its audit trail. */
export interface AuditedStore extends GateStore {
  /** One page of the audit trail, oldest first. */
  audit(filter?: AuditFilter): Promise<AuditRecord[]>
  /** Deletes the audit records made before a time, and resolves to how many. */
  pruneAudit(options: { before: Date }): Promise<number>
}

const PRUNE_BATCH = 200

/** Gives every failure of a driver one type and one wording. */
const explained = (database: Database): Database => ({
  ...database,
  query: <Row>(sql: string, params?: unknown[], size?: number) =>
    database.query<Row>(sql, params, size).catch((error: unknown) => Promise.reject(toStoreError(error))),
})

async function deleteConversations(
  database: Database,
  where: string,
  params: unknown[],
  keepAudit = false,
): Promise<number> {
  const rows = await database.query<{ id: string }>(
    `with gone as (delete from callgate_conversations where ${where} returning id),
       grants as (delete from callgate_grants where conversation <> '' and conversation in (select id from gone)),
       audit as (delete from callgate_audit where ${!keepAudit} and conversation in (select id from gone))
     select id from gone`,
    params,
  )
  const notices = rows.flatMap(({ id }): Notice[] => [
    ['c', fromSqlText(id)],
    ['q', fromSqlText(id)],
  ])
  await sendNotices(database, 'store', notices).catch(() => {})
  return rows.length
}

/** Gives a store the audit methods, unless it has them. One that a host has wrapped may not. */
export function withAudit(store: GateStore | AuditedStore): AuditedStore {
  if ('audit' in store) return store
  return Object.assign(Object.isExtensible(store) ? store : { ...store }, {
    audit: async (filter?: AuditFilter) => readAudit(await store.open(), filter),
    async pruneAudit(options: { before: Date }) {
      assertDate(options?.before, 'pruneAudit', 'before')
      return pruneAudit(await store.open(), options.before)
    },
  })
}

/** Builds a store over a database that `connect` opens and migrates. A failed opening is tried again. */
export function createStore(connect: () => Promise<Database>): AuditedStore {
  let opening: Promise<Database> | undefined
  let closing: Promise<void> | undefined

  function open(): Promise<Database> {
    if (closing) return Promise.reject(new StoreError('This Callgate store is closed. Create another.'))
    return (opening ??= connect().then(explained, (error: unknown) => {
      opening = undefined
      throw toStoreError(error)
    }))
  }

  return withAudit({
    open,
    async claim(approvalId) {
      if (typeof approvalId !== 'string' || !approvalId) throw new TypeError('claim takes an approval id.')
      const database = await open()
      const sql = 'insert into callgate_claims (id) values ($1) on conflict do nothing returning id'
      return (await database.query(sql, [digest(approvalId)])).length === 1
    },
    async deleteConversation(id, { keepAudit } = {}) {
      assertId(id, 'A conversation id')
      const database = await open()
      const existed = (await deleteConversations(database, 'id = $1', [toSqlText(id)], keepAudit)) > 0
      // A trail that was kept when its conversation went.
      if (!existed && !keepAudit) {
        await database.query('delete from callgate_audit where conversation = $1', [toSqlText(id)])
      }
      return existed
    },
    async prune(options) {
      const { before, includeOpen = false, keepAudit } = options ?? {}
      assertDate(before, 'prune', 'before')
      const database = await open()
      // An ended turn that nobody has taken up in all that time has no `onTurnEnd` to wait for.
      const where = `updated_at < $1 and id in (
        select id from callgate_conversations c where updated_at < $1 and ($2 or (
          not exists (select from callgate_calls where conversation = c.id and open_status is not null)
          and not exists (select from callgate_turns where conversation = c.id and (worker is not null or attempts > 0))
        )) limit ${PRUNE_BATCH})`
      let total = 0
      for (;;) {
        const deleted = await deleteConversations(
          database,
          where,
          [before.toISOString(), includeOpen],
          keepAudit,
        )
        if (deleted === 0) return total
        total += deleted
      }
    },
    close: () =>
      (closing ??= (async () => {
        const database = await opening?.catch(() => undefined)
        await database?.close()
      })()),
  })
}
