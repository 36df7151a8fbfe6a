import type { Call, CallFields } from '../calls/call.js'
import type { Change } from '../calls/reduce.js'
import type { Calls } from '../store/calls.js'

/** The time-outs of a gate's questions. */
export interface Deadlines {
  /** The deadline for a question asked now. One that is already counting is never put back. */
  next(current?: number): number | undefined
  /** The change that has a call decided, or decided again, with any new fields. It starts the clock. */
  deciding(call: Call, fields?: Partial<CallFields>): Change
}

/** Makes what sets a gate's deadlines. */
export function createDeadlines({ now }: Pick<Calls, 'now'>, timeoutMs = Infinity): Deadlines {
  function next(current = Infinity): number | undefined {
    const deadline = Math.min(current, now() + timeoutMs)
    return deadline < Infinity ? deadline : undefined
  }

  return {
    next,
    deciding: (call, fields = {}) => ({
      ...fields,
      approvals: undefined,
      status: 'deciding',
      deadline: next(fields.deadline ?? call.deadline),
    }),
  }
}
