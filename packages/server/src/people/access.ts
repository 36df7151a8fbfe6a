import type { GateState } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'
import type { InboxScope } from '../store/questions.js'
import { isId } from '../store/sql-text.js'

/** Who made a request, and what they may do in the conversation. */
export interface Access {
  /** The person's stable id. If it is the conversation's `owner`, they may also make standing choices. */
  person: string
  /** What others are shown when this person answers. Defaults to `person`. */
  name?: string
  access: 'view' | 'answer'
  /** What this person's inbox calls the conversation. */
  title?: string
}

/** Who asks for an inbox, and where to look for their questions. `authorize` still judges each conversation. */
export interface InboxAccess {
  person: string
  from: InboxScope
}

type Refusable<Value> = Value | null | undefined | Promise<Value | null | undefined>

/** Names the person behind a request, or returns nothing to refuse it. */
export type Authorize = (request: Request, conversation: string) => Refusable<Access>

/** Names the person behind a request for an inbox, or returns nothing to refuse it. */
export type AuthorizeInbox = (request: Request) => Refusable<InboxAccess>

/** An owner answers and makes standing choices; a guest answers one call at a time; a viewer only watches. */
export type Role = NonNullable<GateState['role']>

/** A person in one conversation. */
export interface Member {
  person: string
  conversation: string
  role: Role
}

/** What a person is in a conversation. */
export function memberOf({ person, access }: Access, conversation: string, owner: string): Member {
  const role = access !== 'answer' ? 'viewer' : person === owner ? 'owner' : 'guest'
  return { person, conversation, role }
}

/** What `authorize` says, or undefined if it refuses. Throws if it says something else. */
export async function accessOf(
  authorize: Authorize,
  request: Request,
  conversation: string,
): Promise<Access | undefined> {
  const access = await authorize(request, conversation)
  if (!access) return undefined
  const hasWords = [access.name, access.title].every((words) => typeof (words ?? '') === 'string')
  if (isId(access.person) && hasWords && (access.access === 'view' || access.access === 'answer'))
    return access
  throw new TypeError(
    `authorize must return { person: string, access: 'view' | 'answer' }, or nothing to refuse.`,
  )
}

/** What the `inbox` option says, or undefined if it refuses. Throws if it says something else. */
export async function inboxAccessOf(
  inbox: AuthorizeInbox,
  request: Request,
): Promise<InboxAccess | undefined> {
  const access = await inbox(request)
  if (!access) return undefined
  const { person, from } = access
  const lists: unknown[] = isRecord(from) ? [from.owners, from.conversations].filter(Boolean) : []
  const isScope = lists.length > 0 && lists.every((ids) => Array.isArray(ids) && ids.every(isId))
  if (isId(person) && (from === 'all' || isScope)) return access
  throw new TypeError(
    `inbox must return { person: string, from: 'all' | { owners?: string[], conversations?: string[] } }, or nothing to refuse.`,
  )
}
