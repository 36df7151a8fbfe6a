import type { Call, CallFields } from '../calls/call.js'
import { timedOut, type Change } from '../calls/reduce.js'
import type { Calls } from '../store/calls.js'

const MAX_TIMER_MS = 2 ** 31 - 1

/** The time-outs of a gate's questions. */
export interface Deadlines {
  /** The deadline for a question asked now. One that is already counting is never put back. */
  next(current?: number): number | undefined
  /** The change that has a call decided, or decided again, with any new fields. It starts the clock. */
  deciding(call: Call, fields?: Partial<CallFields>): Change
  /** Sets a call's timer to its deadline, or clears it if the call has none. */
  follow(call: Pick<Call, 'key' | 'deadline'>): void
  dispose(): void
}

/** Makes the owner of a gate's timers. */
export function createDeadlines({ step, now }: Pick<Calls, 'step' | 'now'>, timeoutMs = Infinity): Deadlines {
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

  function next(current = Infinity): number | undefined {
    const deadline = Math.min(current, now() + timeoutMs)
    return deadline < Infinity ? deadline : undefined
  }

  return {
    follow,
    next,
    deciding: (call, fields = {}) => ({
      ...fields,
      approvals: undefined,
      status: 'deciding',
      deadline: next(fields.deadline ?? call.deadline),
    }),
    dispose() {
      disposed = true
      for (const timer of timers.values()) clearTimeout(timer)
    },
  }
}
