import type { Grant, GrantStore } from '@callgate/core'
import type { GrantRows } from '../store/grants.js'
import { createRetrier } from './retrier.js'

/** A conversation's grants, cached for as long as the database's stamp for them stays the same. */
export interface CachedGrants extends GrantStore {
  /** Every statement brings the stamp, and one precedes every decision: no decision rests on a lost notice. */
  observe(stamp: string): void
  stamp(): string
  isSaving(): boolean
}

/** Backs a gate's standing choices with a person's rows. `onSaved` follows each change made here. */
export function cacheGrants(rows: GrantRows, onSaved: () => void): CachedGrants {
  const listeners = new Set<() => void>()
  // Apart, or the read that follows a failed write would share its failure, and be reported in its place.
  const [reading, writing] = [createRetrier(), createRetrier()]
  let cached: { grants: Grant[]; stamp: string } | undefined
  let loading: Promise<Grant[]> | undefined
  /** A stamp heard of while loading, which the load may be older than. */
  let heard: string | undefined
  let saves: Promise<unknown> = Promise.resolve()
  let unsaved = 0

  async function read(): Promise<Grant[]> {
    try {
      do {
        heard = undefined
        const { value: fresh } = await reading(() => rows.read())
        cached = fresh.stamp === (heard ?? fresh.stamp) ? fresh : undefined
      } while (!cached)
      return cached.grants
    } finally {
      loading = undefined
    }
  }

  function invalidate(stamp: string): void {
    cached = undefined
    heard = stamp
  }

  /** Gives up on an outage, since a write made much later could undo a newer choice from another instance. */
  function save(write: () => Promise<unknown>): Promise<void> {
    unsaved++
    const saved = saves
      .then(async () => void (await writing(write)))
      .finally(() => {
        unsaved--
        // One that failed may have been stored too.
        invalidate('')
        onSaved()
      })
    saves = saved.catch(() => {})
    return saved
  }

  return {
    keepsSession: true,
    load: () => cached?.grants ?? (loading ??= read()),
    async put(grant) {
      let fits = true
      await save(async () => (fits = await rows.put(grant)))
      if (!fits)
        throw new Error(
          'The person has as many standing choices as they may (choicesPerPerson, allChoicesSize).',
        )
    },
    remove: (grant) => save(() => rows.remove(grant)),
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    observe(stamp) {
      if (stamp === cached?.stamp) return
      invalidate(stamp)
      for (const listener of listeners) listener()
    },
    stamp: () => cached?.stamp ?? '',
    isSaving: () => unsaved > 0,
  }
}
