import type { CallName } from './calls.js'
import type { Database } from './database.js'
import { WORKER_IS_DEAD, type Judge } from './instances.js'
import { fromSqlText, toSqlText } from './sql-text.js'

/** Where an inbox looks: everywhere, or in the conversations of some owners and in some named ones. */
export type InboxScope = 'all' | { owners?: readonly string[]; conversations?: readonly string[] }

/** A call that waits for a person. */
export interface QuestionRow extends CallName {
  place: number
  revision: number
  owner: string
  /** On the database's clock. */
  changedAt: number
  /** The bytes of the stored call. */
  size: number
}

/** A question that `onQuestion` has yet to deal with. */
export interface UntoldQuestion extends CallName {
  id: string
  /** Which of its call's questions it is, as stored. */
  question: string
}

const decodeName = (row: CallName): CallName => ({
  conversation: fromSqlText(row.conversation),
  key: fromSqlText(row.key),
})

const page = (where: string): string =>
  `select * from callgate_questions
   where ${where} and owner_id is not null and place > $1 and place > 0 order by place limit $2`

// Each owner and conversation is read from its own index, so a page costs the same however many questions follow.
const IN_SCOPE = `
  select q.* from unnest($3::text[]) as given (id), lateral (${page('owner_id = given.id')}) q
  union select q.* from unnest($4::text[]) as given (id), lateral (${page('conversation = given.id')}) q
  order by place limit $2`

/** The oldest questions in a scope that come after a place. */
export async function listQuestions(
  database: Database,
  scope: InboxScope,
  { after, limit }: { after: number; limit: number },
): Promise<QuestionRow[]> {
  const lists = scope === 'all' ? [] : [scope.owners, scope.conversations]
  const rows = await database.query<QuestionRow>(
    `select conversation, key, place::float8, revision, owner_id as owner,
       extract(epoch from changed_at)::float8 * 1000 as "changedAt",
       (select octet_length(data) + octet_length(args) from callgate_calls
         where conversation = q.conversation and key = q.key) as size
     from (${scope === 'all' ? page('true') : IN_SCOPE}) q order by q.place`,
    [after, limit, ...lists.map((ids = []) => ids.map(toSqlText))],
  )
  return rows.map((row) => ({ ...row, ...decodeName(row), owner: fromSqlText(row.owner) }))
}

/** The conversations whose questions were stored before questions named their owner. */
export async function findOwnerless(database: Database): Promise<string[]> {
  const rows = await database.query<{ conversation: string }>(
    'select distinct conversation from callgate_questions where owner_id is null',
  )
  return rows.map((row) => fromSqlText(row.conversation))
}

/** Puts a conversation's ownerless questions in the inboxes. */
export const setOwner = (database: Database, conversation: string, owner: string): Promise<unknown> =>
  database.query('update callgate_questions set owner_id = $2 where conversation = $1 and owner_id is null', [
    toSqlText(conversation),
    toSqlText(owner),
  ])

/** Takes questions that no live instance is telling the host of. `busy` is as for `claimEndedTurns`. */
export async function claimUntold(
  database: Database,
  judge: Judge,
  { conversations, busy, limit }: { conversations?: string[]; busy: string[]; limit: number },
): Promise<UntoldQuestion[]> {
  const rows = await database.query<UntoldQuestion>(
    `with due as materialized (
       select conversation, key from callgate_questions
       where tell_at <= now() and ($3::text[] is null or conversation = any($3))
         and (worker is null or (worker = $1 and key || ':' || question <> all($4::text[])) or ${WORKER_IS_DEAD})
       order by place limit $5 for update skip locked)
     update callgate_questions q set worker = $1 from due
     where q.conversation = due.conversation and q.key = due.key
     returning q.conversation, q.key, question, q.key || ':' || question as id`,
    [judge.instance, judge.mayReap, conversations?.map(toSqlText) ?? null, busy, limit],
  )
  return rows.map((row) => ({ ...row, ...decodeName(row) }))
}

const update = (database: Database, row: UntoldQuestion, changes: string): Promise<unknown> =>
  database.query(
    `update callgate_questions set worker = null, ${changes} where conversation = $1 and key = $2 and question = $3`,
    [toSqlText(row.conversation), toSqlText(row.key), row.question],
  )

/** Records that the host has been told of a question. */
export const finishTelling = (database: Database, row: UntoldQuestion): Promise<unknown> =>
  update(database, row, 'tell_at = null')

/** Gives a question back for another try, with the same delays as a turn. */
export const postponeTelling = (database: Database, row: UntoldQuestion): Promise<unknown> =>
  update(
    database,
    row,
    `attempts = attempts + 1, tell_at = now() + 2 ^ least(attempts, 12) * interval '1 second'`,
  )
