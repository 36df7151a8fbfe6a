import { isEnded, isUndecided, type Call } from '../calls/call.js'

/** Whoever waits for calls to settle. */
export interface Waiters {
  /** Resolves when a call is settled, and rejects when the ledger cannot get it there. */
  whenSettled(call: Call): Promise<Call>
  /** The call has moved on: any earlier fault is over, and if it is settled, its waiters are told. */
  follow(call: Call): void
  /** Tells whoever waits for a call, now or later, that it cannot be moved on. */
  fail(key: string, fault: Error): void
  release(key: string): void
}

/** Whether a turn need wait no longer for a call: it has ended, or the rest is its backend's business. */
const isSettled = (call: Call): boolean =>
  isEnded(call) || (!!call.remote && call.status !== 'streaming' && !isUndecided(call))

/** Makes the owner of a gate's waiters. */
export function createWaiters(): Waiters {
  const waiting = new Map<string, { resolve(call: Call): void; reject(fault: Error): void }[]>()
  const faults = new Map<string, Error>()

  function fail(key: string, fault: Error): void {
    faults.set(key, fault)
    for (const { reject } of waiting.get(key) ?? []) reject(fault)
    waiting.delete(key)
  }

  return {
    fail,
    whenSettled: (call) =>
      new Promise((resolve, reject) => {
        if (isSettled(call)) resolve(call)
        else if (faults.has(call.key)) reject(faults.get(call.key))
        else waiting.set(call.key, [...(waiting.get(call.key) ?? []), { resolve, reject }])
      }),
    follow(call) {
      faults.delete(call.key)
      if (!isSettled(call)) return
      for (const { resolve } of waiting.get(call.key) ?? []) resolve(call)
      waiting.delete(call.key)
    },
    release(key) {
      if (waiting.has(key)) fail(key, new Error('The call was removed.'))
      faults.delete(key)
    },
  }
}
