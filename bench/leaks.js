// Conversations opened and closed, each left with a question, a run, a stream and a frame outstanding.
import assert from 'node:assert/strict'
import { getEventListeners } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createGate } from '@callgate/core'
import { waitingForFrame } from './support/frames.js'
import { fileArguments } from './support/inputs.js'
import { liveHeap } from './support/measure.js'
import { figure, machine, paragraphs, table, verdict } from './support/report.js'

const CONVERSATIONS = 1000
/** Compiled code and the engine's own tables move the heap by about this much. */
const HEAP_NOISE = 256_000

// What outlives a conversation in a real page: the window, the storage and the host's signal.
const page = new EventTarget()
const pageEvents = new Set()
globalThis.addEventListener = (type, ...rest) => (pageEvents.add(type), page.addEventListener(type, ...rest))
globalThis.removeEventListener = page.removeEventListener.bind(page)
const items = new Map()
const storage = {
  getItem: (name) => items.get(name) ?? null,
  setItem: (name, value) => void items.set(name, value),
  removeItem: (name) => void items.delete(name),
}
const { signal } = new AbortController()

/** Counts timers whether or not they keep the process alive. */
function watchTimers() {
  const live = new Set()
  const { setTimeout: set, clearTimeout: clear } = globalThis
  globalThis.setTimeout = (callback, delay) => {
    const timer = set(() => (live.delete(timer), callback()), delay)
    live.add(timer)
    return timer
  }
  globalThis.clearTimeout = (timer) => (live.delete(timer), clear(timer))
  return () => live.size
}

const never = () => new Promise(() => {})
const tools = [
  { name: 'read', handler: (text) => text },
  { name: 'write', handler: () => 'ok' },
  { name: 'hang', handler: never },
]

async function* stalledTurn() {
  yield { type: 'start', ref: 'a', name: 'write' }
  yield { type: 'delta', ref: 'a', text: '{"path":"unfinished' }
  await never()
}

/** Opens a conversation, and returns a function that closes it. */
async function open() {
  const modes = { read: 'always-allow', hang: 'always-allow' }
  const gate = createGate({ tools, modes, storage, timeoutMs: 600_000 })
  gate.store.subscribe(() => {})
  await gate.run({ name: 'read', args: fileArguments(10_000) }, { signal })
  const outstanding = [
    gate.run({ name: 'write', args: {} }, { signal }),
    gate.run({ name: 'hang', args: {} }, { signal }),
    gate.ingest(stalledTurn(), { signal }),
  ]
  await nextTurn()
  assert.deepEqual(
    gate
      .getCalls()
      .map(({ status }) => status)
      .toSorted(),
    ['pending', 'running', 'streaming', 'succeeded'],
  )
  return () => (gate.dispose(), Promise.all(outstanding))
}

export default async function section() {
  const countTimers = watchTimers()
  const census = async () => ({
    heap: await liveHeap(),
    timers: countTimers(),
    frames: waitingForFrame(),
    listeners: [...pageEvents].reduce(
      (count, type) => count + getEventListeners(page, type).length,
      getEventListeners(signal, 'abort').length,
    ),
  })
  const cycle = async (count) => {
    for (let index = 0; index < count; index++) await (await open())()
  }

  await cycle(CONVERSATIONS)
  const before = await census()
  const close = await open()
  const during = await census()
  await close()
  assert.ok(
    during.timers && during.frames && during.listeners,
    'An open conversation should show in the counts',
  )
  await cycle(CONVERSATIONS)
  const after = await census()

  const row = (name, field) => [name, before[field], during[field], after[field], verdict(after[field] === 0)]
  return paragraphs(
    table(
      ['', 'Before', 'With one open', `After ${figure(CONVERSATIONS)}`, 'Target'],
      [
        [
          'Heap, KB',
          ...[before, during, after].map(({ heap }) => figure(heap / 1000)),
          verdict(after.heap - before.heap < HEAP_NOISE),
        ],
        row('Timers', 'timers'),
        row('Frame callbacks', 'frames'),
        row('Listeners', 'listeners'),
      ],
    ),
    machine(),
  )
}
