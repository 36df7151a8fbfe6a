import type { Call } from '../calls/call.js'
import { timedOut } from '../calls/outcomes.js'
import type { Calls } from '../store/calls.js'

const MAX_TIMER_MS = 2 ** 31 - 1

/** Ends the questions whose deadlines have come. */
export interface Timers {
  /** Sets a call's timer to its deadline, or clears it if the call has none. */
  follow(call: Pick<Call, 'key' | 'deadline'>): void
  dispose(): void
}

/** Makes the owner of a gate's timers. */
export function createTimers({ step, now }: Pick<Calls, 'step' | 'now'>): Timers {
  const timers = new Map<string, ReturnType<typeof setTimeout>>()
  let disposed = false

  function follow({ key, deadline }: Pick<Call, 'key' | 'deadline'>): void {
    clearTimeout(timers.get(key))
    timers.delete(key)
    if (deadline === undefined || disposed) return
    const left = deadline - now()
    // A timer may be too short for the wait, or run ahead of a shared clock.
    const expire = (): unknown =>
      now() < deadline
        ? follow({ key, deadline })
        : step(key, (call) => (call.deadline === deadline ? timedOut(call) : undefined))
    timers.set(key, setTimeout(expire, Math.max(0, Math.min(left, MAX_TIMER_MS))))
  }

  return {
    follow,
    dispose() {
      disposed = true
      for (const timer of timers.values()) clearTimeout(timer)
    },
  }
}
