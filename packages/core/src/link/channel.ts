import type { Call } from '../calls/call.js'
import type { CallEvent } from '../calls/event.js'
import type { Gate } from '../gate/gate.js'

/** What a link needs from a gate. A `Gate` fits, and so does a server's conversation. */
export interface LinkGate extends Pick<Gate, 'cancel'>, Partial<Pick<Gate, 'store' | 'retry' | 'explain'>> {
  apply(event: CallEvent): string | undefined | Promise<string | undefined>
  getCalls(): Call[] | Promise<Call[]>
  /** Where there is no store, this is how the link hears of a Stop that comes after an allow. */
  ended?(key: string): Promise<Call | undefined>
}

/** Who hears how an event fared. */
export interface Sender {
  onKey(key: string): void
  onLost(cause: unknown): void
}

/** The way to a gate, in order. A gate in this process gets everything at once, and any other one by one. */
export interface Channel {
  apply(event: CallEvent, sender: Sender): void
  /** Runs a task after all that was given before it. It rejects if the task does. */
  inOrder<T>(task: () => T | Promise<T>): Promise<T>
}

/** Makes the channel to a gate. */
export function createChannel(gate: LinkGate): Channel {
  let tail: Promise<unknown> = Promise.resolve()
  let lastQueued: CallEvent | undefined

  async function inOrder<T>(task: () => T | Promise<T>): Promise<T> {
    if (gate.store) return task()
    lastQueued = undefined
    const done = tail.then(task)
    tail = done.catch(() => {})
    return done
  }

  function applyNow(event: CallEvent, { onKey, onLost }: Sender): void {
    try {
      const key = gate.apply(event)
      if (typeof key === 'string') onKey(key)
    } catch (cause) {
      onLost(cause)
    }
  }

  function applyLater(event: CallEvent, { onKey, onLost }: Sender): void {
    // Each event costs a server a query, so deltas that queue up go as one.
    if (event.type === 'delta' && lastQueued?.type === 'delta' && lastQueued.ref === event.ref) {
      lastQueued.text += event.text
      return
    }
    inOrder(async () => {
      if (lastQueued === event) lastQueued = undefined
      try {
        const key = await gate.apply(event)
        if (key !== undefined) onKey(key)
      } catch (cause) {
        onLost(cause)
      }
    }).catch(() => {})
    lastQueued = event
  }

  return { inOrder, apply: gate.store ? applyNow : applyLater }
}
