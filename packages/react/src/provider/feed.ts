import type { Call, GateClient, GateState } from '@callgate/core'
import { isSameJson } from '@callgate/core/adapter'

type Listener = () => void

/** What a component can listen to. `group` and `calls` hear of arrivals and statuses, never of deltas. */
export type Topic = `call:${string}` | `group:${string}` | 'calls' | 'pending' | 'settings'

/** A gate's state without its calls. */
export type Settings = Omit<GateState, 'calls' | 'version' | 'changed'>

/** One subscription to a gate's store, which wakes only the components that an update concerns. */
export interface Feed {
  gate: GateClient
  subscribe(topic: Topic, listener: Listener): () => void
  /** Hears of each call whose status has changed. */
  onStatus(listener: (call: Call) => void): () => void
  getCall(key: string): Call | undefined
  /** In order of arrival: the calls of one group, or all. */
  getCalls(group?: string): Iterable<Call>
  count(group?: string): number
  /** Changes when a call of the group arrives, leaves, or changes status or delivery. */
  getStamp(group?: string): number
  getPending(): Call[]
  /** The group of the latest call. */
  getLatestGroup(): string | undefined
  getSettings(): Settings
  /** Without what storage or the network has added since, which a server cannot know. */
  getInitialSettings(): Settings
}

const layoutOf = (call: Call | undefined): string | undefined =>
  call && `${call.status} ${call.revision} ${call.turn} ${call.delivery?.status}`

// A client's state may have been copied through JSON, so a new object need not be a new value.

/** Indexes a gate's calls. It holds no subscription while nothing listens. */
export function createFeed(gate: GateClient): Feed {
  const calls = new Map<string, Call>()
  const groups = new Map<string | undefined, { calls: Map<string, Call>; stamp: number }>()
  const arrival = new Map<string, number>()
  const pendingByKey = new Map<string, Call>()
  const listeners = new Map<Topic, Set<Listener>>()
  const statusListeners = new Set<(call: Call) => void>()
  const dirty = new Set<Topic>()
  let moved: Call[] = []
  let stamp = 0
  let seen: GateState | undefined
  let version: number | undefined
  let settings: Settings | undefined
  let initial: Settings | undefined
  let pending: Call[] | undefined
  let latest: Call | undefined
  let unsubscribe: (() => void) | undefined

  function place(key: string, group: string | undefined, call: Call | undefined, relayout: boolean): void {
    const entry = groups.get(group) ?? { calls: new Map<string, Call>(), stamp }
    if (call) entry.calls.set(key, call)
    else entry.calls.delete(key)
    if (entry.calls.size) groups.set(group, entry)
    else groups.delete(group)
    if (!relayout) return
    entry.stamp = ++stamp
    dirty.add('calls').add(`group:${group}`)
  }

  function update(key: string, call: Call | undefined): void {
    const before = calls.get(key)
    if (before === call) return
    const regrouped = before?.group !== call?.group
    if (before && (!call || regrouped)) place(key, before.group, undefined, true)
    if (call) {
      place(key, call.group, call, regrouped || layoutOf(before) !== layoutOf(call))
      calls.set(key, call)
      if (!before) arrival.set(key, stamp)
      if (!before || latest === before) latest = call
      if (statusListeners.size && before?.status !== call.status) moved.push(call)
    } else {
      calls.delete(key)
      arrival.delete(key)
      if (latest === before) latest = undefined
    }
    if (call?.status === 'pending' ? pendingByKey.set(key, call) : pendingByKey.delete(key)) {
      pending = undefined
      dirty.add('pending')
    }
    dirty.add(`call:${key}`)
  }

  function read(state: GateState): void {
    const { calls: table, version: next, changed, ...rest } = state
    const keys = next - 1 === version ? changed : [...calls.keys(), ...Object.keys(table)]
    for (const key of keys) update(key, Object.hasOwn(table, key) ? table[key] : undefined)
    if (!latest) for (const call of calls.values()) latest = call
    const fields = Object.keys({ ...settings, ...rest }) as (keyof Settings)[]
    const differing = fields.filter((field) => !isSameJson(settings?.[field], rest[field]))
    if (differing.length) {
      settings = { ...settings, ...Object.fromEntries(differing.map((f) => [f, rest[f]])) } as Settings
      dirty.add('settings')
    }
    seen = state
    version = next
  }

  // A render can come before the subscription, or before its listener's turn.
  function fresh<Args extends unknown[], Value>(get: (...args: Args) => Value): (...args: Args) => Value {
    return (...args) => {
      const state = gate.store.getState()
      if (!seen || state.version !== version) read(state)
      return get(...args)
    }
  }

  function onUpdate(): void {
    const state = gate.store.getState()
    if (state !== seen || state.version !== version) read(state)
    const topics = [...dirty]
    const changes = moved
    dirty.clear()
    moved = []
    for (const topic of topics) listeners.get(topic)?.forEach((listener) => listener())
    for (const call of changes) statusListeners.forEach((listener) => listener(call))
  }

  function hold(release: () => void): () => void {
    unsubscribe ??= gate.store.subscribe(onUpdate)
    return () => {
      release()
      if (listeners.size || statusListeners.size) return
      unsubscribe?.()
      unsubscribe = undefined
    }
  }

  const callsOf = (group?: string): Map<string, Call> | undefined =>
    group === undefined ? calls : groups.get(group)?.calls
  const order = (call: Call): number => arrival.get(call.key) ?? 0

  return {
    gate,
    subscribe(topic, listener) {
      const set = listeners.get(topic) ?? new Set()
      listeners.set(topic, set.add(listener))
      return hold(() => {
        if (set.delete(listener) && !set.size) listeners.delete(topic)
      })
    },
    onStatus: fresh((listener) => {
      statusListeners.add(listener)
      return hold(() => statusListeners.delete(listener))
    }),
    getCall: fresh((key) => calls.get(key)),
    getCalls: fresh((group) => callsOf(group)?.values() ?? []),
    count: fresh((group) => callsOf(group)?.size ?? 0),
    getStamp: fresh((group) => (group === undefined ? stamp : (groups.get(group)?.stamp ?? 0))),
    getPending: fresh(() => (pending ??= [...pendingByKey.values()].sort((a, b) => order(a) - order(b)))),
    getLatestGroup: fresh(() => latest?.group),
    getInitialSettings: () => (initial ??= gate.store.getInitialState()),
    getSettings: fresh(() => settings as Settings),
  }
}
