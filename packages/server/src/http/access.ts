import type { Call } from '@callgate/core'
import type { CallHead, Settings } from '../protocol.js'

/** Who made a request, and what they may do in the conversation. */
export interface Access {
  /** The person's stable id. If it is the conversation's `owner`, they may also make standing choices. */
  person: string
  /** What others are shown when this person answers. Defaults to `person`. */
  name?: string
  access: 'view' | 'answer'
}

/** Names the person behind a request, or returns nothing to refuse it. */
export type Authorize = (
  request: Request,
  conversation: string,
) => Access | null | undefined | Promise<Access | null | undefined>

/** An owner answers and makes standing choices; a guest answers one call at a time; a viewer only watches. */
export type Role = 'owner' | 'guest' | 'viewer'

/** What a person is in a conversation. */
export function roleOf({ person, access }: Access, owner: string): Role {
  if (access !== 'answer') return 'viewer'
  return person === owner ? 'owner' : 'guest'
}

/** Said in place of a driver's own words, which name hosts and users. */
export const UNAVAILABLE = 'The server cannot reach its database. Try again.'

/** A call with only the controls that would work for this role. */
export function headFor(role: Role, head: CallHead): CallHead {
  if (role === 'owner') return head
  const scopes: Call['scopes'] = head.scopes?.filter((scope) => role === 'guest' && scope === 'once')
  const guest = { ...head, scopes, suggestions: undefined }
  return role === 'guest' ? guest : { ...guest, editable: false, stoppable: false, completable: false }
}

/** The settings for this role. Only the owner sees their grants. */
export function settingsFor(role: Role, settings: Settings): Settings {
  const { storageError } = settings
  const safe = { ...settings, storageError: storageError && { ...storageError, message: UNAVAILABLE } }
  return role === 'owner' ? safe : { ...safe, grants: [] }
}
