import { createStore } from 'zustand/vanilla'
import type { Call, CallFields } from '../calls/call.js'
import { compact } from '../values/compact.js'
import { own } from '../values/records.js'
import type { GateClient } from './client.js'
import type { GateState } from './state.js'

/** The part of the state that is not calls. */
export type Settings = Omit<GateState, 'calls' | 'version' | 'changed'>

/** Writes a gate's store, and is the one place that decides when subscribers hear of it. */
export interface CallStore {
  store: GateClient['store']
  get(key: string): Call | undefined
  all(): Call[]
  /** Adds or replaces a call, and notifies now. */
  put(call: Call): void
  /** Changes fields other than the status, and notifies at the next frame. */
  patch(key: string, fields: Partial<CallFields>): void
  drop(keys: string[]): void
  /** Drops some calls and puts others, with any settings, in one update. */
  replace(dropped: string[], put: Call[], settings?: Partial<Settings>): void
  set(settings: Partial<Settings>): void
  /**
   * Asks for a frame, at which `beforeFrame` runs. A page runs its rendering steps for each real frame, so
   * for an update that is `seldomDrawn` it uses a timer, three frames long.
   */
  requestFrame(seldomDrawn?: boolean): void
  dispose(): void
}

/** What a store tells its owner. */
export interface StoreHooks {
  beforeFrame?(): void
  /** A call was put, patched or dropped. Subscribers have not heard yet. */
  onWrite?(call: Call, dropped?: boolean): void
  /** A subscriber threw. */
  onError?(cause: unknown): void
}

const FRAME_MS = 16
const SELDOM_MS = 50

/** Makes a store that keeps the contract of {@link GateState}. */
export function createCallStore(
  settings: Settings,
  { beforeFrame, onWrite, onError }: StoreHooks = {},
): CallStore {
  const calls: Record<string, Call> = {}
  const store = createStore<GateState>(() => compact({ ...settings, calls, version: 0, changed: [] }))
  const nextFrame = new Set<string>()
  const queue: [string[], Partial<Settings>?][] = []
  let cancelFrame: (() => void) | undefined
  let disposed = false

  function write(call: Call): void {
    calls[call.key] = call
    onWrite?.(call)
  }

  function replace(dropped: string[], put: Call[], patch?: Partial<Settings>): void {
    for (const key of dropped) {
      const call = own(calls, key)
      delete calls[key]
      if (call) onWrite?.(call, true)
    }
    put.forEach(write)
    publish([...new Set([...dropped, ...put.map(({ key }) => key)])], patch)
  }

  // A subscriber may answer a call. Queueing that update lets every subscriber see every version in order.
  function publish(changed: string[], patch?: Partial<Settings>): void {
    if (queue.push([changed, patch]) > 1) return
    for (const [keys, fields] of queue) {
      const state = store.getState()
      const next = fields ? compact({ ...state, ...fields }) : { ...state }
      next.changed = keys
      next.version++
      store.setState(next, true)
    }
    queue.length = 0
  }

  function onFrame(): void {
    beforeFrame?.()
    cancelFrame = undefined
    const keys = [...nextFrame]
    nextFrame.clear()
    if (keys.length) publish(keys)
  }

  function requestFrame(seldomDrawn?: boolean): void {
    if (cancelFrame || disposed) return
    const canWait = seldomDrawn && 'document' in globalThis
    if (typeof requestAnimationFrame === 'function' && !canWait) {
      const frame = requestAnimationFrame(onFrame)
      cancelFrame = () => globalThis.cancelAnimationFrame?.(frame)
    } else {
      const timer = setTimeout(onFrame, canWait ? SELDOM_MS : FRAME_MS)
      cancelFrame = () => clearTimeout(timer)
    }
  }

  // One subscriber that throws must not starve the rest, or break a commit.
  const { subscribe } = store
  store.subscribe = (listener) =>
    subscribe((state, previous) => {
      try {
        listener(state, previous)
      } catch (cause) {
        onError?.(cause)
      }
    })

  return {
    store,
    requestFrame,
    get: (key) => own(calls, key),
    all: () => Object.values(calls),
    put(call) {
      write(call)
      nextFrame.delete(call.key)
      publish([call.key])
    },
    patch(key, fields) {
      if (!own(calls, key)) return
      // Once a frame for each streaming call, where this is several times faster than a spread and `compact`.
      const call: Record<string, unknown> = { ...calls[key] }
      for (const [name, value] of Object.entries(fields)) {
        if (value !== undefined) call[name] = value
        else if (name in call) delete call[name]
      }
      write(call as unknown as Call)
      nextFrame.add(key)
      requestFrame()
    },
    replace,
    drop: (keys) => replace(keys, []),
    set: (patch) => publish([], patch),
    dispose() {
      disposed = true
      cancelFrame?.()
    },
  }
}
