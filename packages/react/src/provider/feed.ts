import { isWaiting, type Call, type GateClient, type GateState } from '@callgate/core'
import { isSameJson, maskCall } from '@callgate/core/adapter'
import { createDrafts, type Drafts } from './drafts.js'

type Listener = () => void

/** What a component can listen to. `group`, `children` and `calls` hear of arrivals and statuses, never of deltas. */
export type Topic = `${'call' | 'group' | 'children'}:${string}` | 'calls' | 'pending' | 'settings' | 'places'

/** A gate's state without its calls. */
export type Settings = Omit<GateState, 'calls' | 'version' | 'changed'>

/**
 * One subscription to a gate's store, which wakes only the components that an update concerns. Calls enter
 * React here, so this is where their sensitive values are masked.
 */
export interface Feed {
  gate: GateClient
  drafts: Drafts
  /** The elements that show waiting calls, with each call's key. */
  places: ReadonlyMap<HTMLElement, string>
  /** Returns the undo. */
  addPlace(element: HTMLElement, key: string): () => void
  subscribe(topic: Topic, listener: Listener): () => void
  /** Hears of each call whose status has changed, or that has a new prompt. */
  onStatus(listener: (call: Call) => void): () => void
  getCall(key: string): Call | undefined
  /** In order of arrival: the calls of one group, or all. */
  getCalls(group?: string): Iterable<Call>
  /** The calls that a call has made, as they stood when one last arrived or changed status. */
  getChildren(key: string): Call[] | undefined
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
  call &&
  `${call.status} ${call.revision} ${call.turn} ${call.delivery?.status} ${call.prompt?.id} ${call.draft === undefined} ${call.actions}`

/** Indexes a gate's calls. It holds no subscription while nothing listens. */
export function createFeed(gate: GateClient): Feed {
  const sources = new Map<string, Call>()
  const calls = new Map<string, Call>()
  const families = new Map<string, { calls: Map<string, Call>; list?: Call[] }>()
  const places = new Map<HTMLElement, string>()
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

  const drafts = createDrafts(gate, (key) => {
    update(key, sources.get(key))
    onUpdate()
  })

  function adopt(key: string, parentKey: string, call: Call | undefined): void {
    const family = families.get(parentKey)?.calls ?? new Map<string, Call>()
    if (call) family.set(key, call)
    else family.delete(key)
    if (family.size) families.set(parentKey, { calls: family })
    else families.delete(parentKey)
    dirty.add(`children:${parentKey}`)
  }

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

  function update(key: string, source: Call | undefined): void {
    const before = calls.get(key)
    const call = source && maskCall(drafts.layOver(source))
    const relayout = layoutOf(before) !== layoutOf(call)
    const parentKey = (call ?? before)?.parentKey
    if (relayout && parentKey !== undefined) adopt(key, parentKey, call)
    const regrouped = before?.group !== call?.group
    if (before && (!call || regrouped)) place(key, before.group, undefined, true)
    if (call) {
      place(key, call.group, call, regrouped || relayout)
      sources.set(key, source)
      calls.set(key, call)
      if (!before) arrival.set(key, stamp)
      if (!before || latest === before) latest = call
      const isNews = before?.status !== call.status || (call.prompt && call.prompt.id !== before.prompt?.id)
      if (statusListeners.size && isNews) moved.push(call)
    } else {
      sources.delete(key)
      drafts.forget(key)
      calls.delete(key)
      arrival.delete(key)
      if (latest === before) latest = undefined
    }
    if (call && isWaiting(call) ? pendingByKey.set(key, call) : pendingByKey.delete(key)) {
      pending = undefined
      dirty.add('pending')
    }
    dirty.add(`call:${key}`)
  }

  /** A server's client shows the newest calls first, so earlier ones can arrive ahead of those that are known. */
  function followOrder(keys: string[]): void {
    if ([...calls.keys()].every((key, index) => key === keys[index])) return
    for (const key of keys) {
      const call = calls.get(key)
      if (!call) continue
      calls.delete(key)
      calls.set(key, (latest = call))
      for (const each of [undefined, call]) place(key, call.group, each, true)
      arrival.set(key, stamp)
    }
    pending = undefined
    dirty.add('pending')
  }

  function read(state: GateState): void {
    const { calls: table, version: next, changed, ...rest } = state
    const keys = next - 1 === version ? changed : [...calls.keys(), ...Object.keys(table)]
    for (const key of keys) {
      const source = Object.hasOwn(table, key) ? table[key] : undefined
      if (source !== sources.get(key)) update(key, source)
    }
    if (!latest) for (const call of calls.values()) latest = call
    if (keys.length >= calls.size) followOrder(Object.keys(table))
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
    // What was read while nothing listened is no news, and would wake every card at the next update.
    if (!unsubscribe) dirty.clear()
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

  function movePlaces(): void {
    listeners.get('places')?.forEach((listener) => listener())
  }

  return {
    gate,
    drafts,
    places,
    addPlace(element, key) {
      places.set(element, key)
      movePlaces()
      return () => {
        places.delete(element)
        movePlaces()
      }
    },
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
    getChildren: fresh((key) => {
      const family = families.get(key)
      return family && (family.list ??= [...family.calls.values()])
    }),
    count: fresh((group) => callsOf(group)?.size ?? 0),
    getStamp: fresh((group) => (group === undefined ? stamp : (groups.get(group)?.stamp ?? 0))),
    getPending: fresh(() => (pending ??= [...pendingByKey.values()].sort((a, b) => order(a) - order(b)))),
    getLatestGroup: fresh(() => latest?.group),
    getInitialSettings: () => (initial ??= gate.store.getInitialState()),
    getSettings: fresh(() => settings as Settings),
  }
}
