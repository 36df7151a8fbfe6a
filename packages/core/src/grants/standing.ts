import { loadGlobs } from '../policy/load-globs.js'
import type { Rule } from '../policy/rule.js'
import { messageOf } from '../values/message-of.js'
import { isAllow } from './choices.js'
import type { Grant, GrantStore, StorageError } from './grant-store.js'

/** One gate's view of the standing choices: what its store holds, under what it has chosen itself. */
export interface Standing {
  /** Oldest first. */
  grants: Grant[]
  error?: StorageError
  /** The store could not be read, and may hold denies. */
  unread?: boolean
  /** Reads the store again, and loads what the rules need. Never rejects. */
  refresh(): Promise<void>
  /** Takes effect at once. Resolves when it is saved or kept for this gate, and rejects when it is neither. */
  put(grant: Grant): Promise<void>
  remove(grant: Grant): Promise<void>
}

const slotOf = ({ scope, id }: Grant): string => scope + id

/** How long a store may take before it counts as broken, so that no call or answer waits for ever. */
const PATIENCE_MS = 10_000

function inTime<T>(work: T | PromiseLike<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The storage did not answer.')), PATIENCE_MS)
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}

const versionOf = (grant: Grant): string => `${grant.at}${slotOf(grant)}${grant.mode}`

/** `onChange` gets the grants that came or went (undefined: anything may differ), and any just made here. */
export function createStanding(
  store: GrantStore | undefined,
  restored: Grant[],
  onChange: (changed: Grant[] | undefined, own?: Grant) => void,
  onError: (cause: unknown) => void,
  hostRules: readonly Rule[] = [],
): Standing {
  // Changes that the store does not hold, or not yet.
  const local = new Map<string, { grant: Grant; removed?: boolean }>(
    restored.map((grant) => [slotOf(grant), { grant }]),
  )
  let stored: Grant[] = []
  let loadsBegun = 0
  let newestLoad = 0
  let told: Pick<Standing, 'error' | 'unread'> = {}

  function update(own?: Grant): void {
    const bySlot = new Map(stored.map((grant) => [slotOf(grant), grant]))
    for (const [slot, { grant, removed }] of local) {
      // A change that was never saved must not hide a later choice made elsewhere.
      if (grant.at < (bySlot.get(slot)?.at ?? 0)) local.delete(slot)
      else if (removed) bySlot.delete(slot)
      else bySlot.set(slot, grant)
    }
    const gone = new Map(standing.grants.map((grant) => [versionOf(grant), grant]))
    const grants = [...bySlot.values()].sort((a, b) => a.at - b.at)
    const changed = [...grants.filter((grant) => !gone.delete(versionOf(grant))), ...gone.values()]
    const { error, unread } = standing
    if (!changed.length && error === told.error) return
    const wholly = !unread !== !told.unread
    told = { error, unread }
    standing.grants = grants
    onChange(wholly ? undefined : changed, own)
  }

  function report(operation: 'read' | 'write', cause: unknown): void {
    standing.error = { operation, message: messageOf(cause) }
    onError(cause)
  }

  /** Until the glob matcher has loaded, or if it cannot, a call that a glob bears on asks. */
  const globsFor = (grants: Grant[]): Promise<unknown> | undefined =>
    loadGlobs([...hostRules, ...grants.map(({ rule }) => rule)])?.then(() => onChange(undefined), onError)

  async function refresh(): Promise<void> {
    const globs = globsFor(standing.grants)
    if (globs) await globs
    if (!store) return
    const load = ++loadsBegun
    const hadFailed = standing.error?.operation === 'read'
    try {
      const loading = store.load()
      const grants = Array.isArray(loading) ? loading : await inTime(loading)
      const moreGlobs = grants !== stored && globsFor(grants)
      if (moreGlobs) await moreGlobs
      if (load < newestLoad) return
      newestLoad = load
      if (grants === stored && !hadFailed) return
      stored = grants
      standing.unread = false
      if (hadFailed) standing.error = undefined
    } catch (cause) {
      if (standing.error?.operation === 'read') return
      stored = stored.filter((grant) => !isAllow(grant))
      // A browser that blocks storage has never held a choice.
      standing.unread = (cause as Error | undefined)?.name !== 'SecurityError'
      report('read', cause)
    }
    update()
  }

  async function change(method: 'put' | 'remove', grant: Grant): Promise<void> {
    const slot = slotOf(grant)
    const entry = { grant, removed: method === 'remove' }
    local.set(slot, entry)
    update(entry.removed ? undefined : grant)
    void globsFor([grant])
    if (!store || (grant.scope === 'session' && !store.keepsSession)) return
    // A choice that cannot be saved still holds for this gate, unless others serve the same conversation.
    let keep = !store.keepsSession
    try {
      await inTime(store[method](grant))
      await refresh()
      if (standing.error?.operation === 'read') return
      standing.error = undefined
      keep = false
    } catch (cause) {
      if (standing.error?.operation !== 'read') report('write', cause)
      if (!keep) throw cause
    } finally {
      if (!keep && local.get(slot) === entry) local.delete(slot)
      update()
    }
  }

  const standing: Standing = {
    grants: restored,
    refresh,
    put: (grant) => change('put', grant),
    remove: (grant) => change('remove', grant),
  }
  return standing
}
