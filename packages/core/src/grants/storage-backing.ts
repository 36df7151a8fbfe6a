import type { StateStorage } from 'zustand/middleware'
import type { Grant, GrantStore } from './grant-store.js'
import {
  CONFLICT_WINDOW_MS,
  changeTimes,
  readStored,
  withChange,
  type Removal,
  type Stored,
} from './stored-format.js'

const MAX_WRITES = 5

/** The gates on one storage object hear each other and write in turn. Nothing is shared beyond that object. */
const neighbours = new WeakMap<StateStorage, { listeners: Set<() => void>; writing: Promise<unknown> }>()

/** Only in a browser: on a server, a lock or a channel would join the gates of different people. */
const browserLocks = (): LockManager | undefined =>
  'location' in globalThis ? globalThis.navigator?.locks : undefined

/** Keeps grants under one name in a `StateStorage`, which has no transactions and no change events. */
export function storageBacking(storage: StateStorage, name: string): GrantStore {
  const shared = neighbours.get(storage) ?? { listeners: new Set(), writing: Promise.resolve() }
  neighbours.set(storage, shared)
  let channel: BroadcastChannel | undefined
  let recent: (Grant | Removal)[] = []
  let cached: { text: string | null; stored: Stored } | undefined

  function parse(text: string | null): Stored {
    if (!cached || cached.text !== text) cached = { text, stored: readStored(text) }
    return cached.stored
  }

  /** Writes a change and reads it back, since another tab may have written over it. */
  async function write(change: Grant | Removal, isNew: boolean): Promise<void> {
    for (let writes = 0; ; writes++) {
      const stored = parse(await storage.getItem(name))
      const last = changeTimes(stored).get(change.id) ?? 0
      // A fresh choice wins even when the clock has gone back.
      if (isNew && !writes) change = { ...change, at: Math.max(change.at, last + 1) }
      if (last >= change.at) {
        if (!writes) return
        break
      }
      if (writes === MAX_WRITES) throw new Error('The storage did not keep the choice.')
      await storage.setItem(name, JSON.stringify(withChange(stored, change)))
    }
    if (isNew) recent.push(change)
    channel?.postMessage(0)
    for (const listener of shared.listeners) listener()
  }

  function save(change: Grant | Removal, isNew = true): Promise<unknown> {
    const task = (): Promise<void> => write(change, isNew)
    const done = shared.writing.then(() => browserLocks()?.request(name, task) ?? task())
    shared.writing = done.catch(() => {})
    return done
  }

  /** Another tab can write from an older copy, even under a lock. What it overwrote is written again. */
  function mended(text: string | null): Grant[] | Promise<Grant[]> {
    const stored = parse(text)
    recent = text ? recent.filter(({ at }) => at > Date.now() - CONFLICT_WINDOW_MS) : []
    const changedAt = recent.length ? changeTimes(stored) : undefined
    const lost = recent.filter(({ id, at }) => (changedAt!.get(id) ?? 0) < at)
    if (!lost.length) return stored.grants
    return Promise.allSettled(lost.map((change) => save(change, false))).then(
      () => lost.reduce(withChange, stored).grants,
    )
  }

  return {
    load() {
      const text = storage.getItem(name)
      return typeof text === 'object' && text ? Promise.resolve(text).then(mended) : mended(text)
    },
    put: (grant) => save(grant),
    remove: ({ id }) => save({ id, at: Date.now() }),
    subscribe(listener) {
      function onOtherTab(event: Event): void {
        if (((event as Event & { key?: string | null }).key ?? name) === name) listener()
      }
      shared.listeners.add(listener)
      globalThis.addEventListener?.('storage', onOtherTab)
      if (browserLocks()) {
        channel = new BroadcastChannel(name)
        channel.onmessage = onOtherTab
      }
      return () => {
        shared.listeners.delete(listener)
        globalThis.removeEventListener?.('storage', onOtherTab)
        channel?.close()
        channel = undefined
      }
    },
  }
}
