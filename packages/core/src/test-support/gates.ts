import { vi } from 'vitest'
import { createGate, type CallEvent, type Gate, type GateOptions, type Tool } from '../index.js'

/** Lets every promise that is ready run. */
export const idle = () => new Promise((resolve) => setImmediate(resolve))

/** A gate with one tool, `t`, whose handler is a spy. */
export function gateWith(options: GateOptions = {}, tool: Partial<Tool> = {}) {
  const handler = vi.fn((..._args: any[]): unknown => 'done')
  const events: any[] = []
  const gate = createGate({
    tools: [{ name: 't', handler, ...tool }],
    onEvent: (event) => events.push(event),
    ...options,
  })
  return { gate, handler, events }
}

/** Starts a call, and returns it as it stands once the gate has done all that it can. */
export async function start(gate: Gate, args: unknown = {}, name = 't') {
  const before = gate.getCalls().length
  void gate.run({ name, args })
  await idle()
  return gate.getCalls()[before]!
}

export const statuses = (gate: Gate) => gate.getCalls().map((call) => call.status)

/** The events of one whole call. */
export const callEvents = (ref: string, text = '{}', name = 't'): CallEvent[] => [
  { type: 'start', ref, id: ref, name },
  { type: 'delta', ref, text },
  { type: 'end', ref },
]

/** A stream that a test feeds by hand. */
export function handFed() {
  let controller!: ReadableStreamDefaultController<CallEvent>
  const stream = new ReadableStream<CallEvent>({ start: (given) => void (controller = given) })
  const reader = stream.getReader()
  const released = vi.fn(async () => ({ done: true as const, value: undefined }))
  return {
    released,
    source: { [Symbol.asyncIterator]: () => ({ next: () => reader.read() as any, return: released }) },
    send(...events: CallEvent[]) {
      for (const event of events) controller.enqueue(event)
      return idle()
    },
    close: () => (controller.close(), idle()),
    fail: (error: unknown) => controller.error(error),
  }
}

/** A promise with its resolvers. */
export function deferred<T = unknown>() {
  let resolve!: (value: T) => void
  let reject!: (error: unknown) => void
  const promise = new Promise<T>((...settle) => ([resolve, reject] = settle))
  return { promise, resolve, reject }
}

/** A `StateStorage` over a map. With `slow`, each step yields first, as IndexedDB does. */
export function memoryStorage(items = new Map<string, string>(), slow = false) {
  const step = <T>(work: () => T) =>
    slow
      ? Promise.resolve()
          .then(() => Promise.resolve())
          .then(work)
      : work()
  return {
    items,
    getItem: (name: string) => step(() => items.get(name) ?? null),
    setItem: (name: string, value: string) => step(() => void items.set(name, value)),
    removeItem: (name: string) => step(() => void items.delete(name)),
  }
}
