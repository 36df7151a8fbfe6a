import { isGrant, versionFor } from './choices.js'
import type { Grant } from './grant-store.js'

/** A revoked grant is remembered for a while, so that a tab that is still saving it cannot bring it back. */
export interface Removal {
  id: string
  at: number
}

/** What `storage` holds. Version 2 only adds kinds of rule, so version 1 is read as it is. */
export interface Stored {
  version: 1 | 2
  grants: Grant[]
  removed: Removal[]
}

/** How long two tabs may be saving "at once". */
export const CONFLICT_WINDOW_MS = 10_000

/** Reads stored text. Throws on anything that this release does not wholly understand. */
export function readStored(text: string | null | undefined): Stored {
  if (!text) return { version: 1, grants: [], removed: [] }
  let stored: Stored | undefined
  try {
    stored = JSON.parse(text) as Stored
    if (
      [1, 2].includes(stored.version) &&
      stored.grants.every(isGrant) &&
      stored.removed.every(({ id }) => id)
    )
      return stored
  } catch {
    // Reported below, with the other ways of being unreadable.
  }
  const cause = Number(stored?.version) > 2 ? 'come from a newer version of Callgate' : 'are unreadable'
  throw new Error(`The stored choices ${cause}. They are left untouched, and grant nothing.`)
}

/** When the stored data last heard of each grant, by id. */
export const changeTimes = ({ grants, removed }: Stored): Map<string, number> =>
  new Map([...grants, ...removed].map(({ id, at }) => [id, at]))

/** The stored data with one grant put or removed. */
export function withChange({ grants, removed }: Stored, change: Grant | Removal): Stored {
  const isOther = ({ id }: Removal): boolean => id !== change.id
  const next: Stored = {
    version: 1,
    grants: grants.filter(isOther),
    removed: removed.filter((entry) => isOther(entry) && entry.at > Date.now() - 6 * CONFLICT_WINDOW_MS),
  }
  if ('scope' in change) next.grants.push(change)
  else next.removed.push(change)
  return { ...next, version: versionFor(next.grants) }
}
