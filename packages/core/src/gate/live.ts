import { isEnded, isUndecided, type Call } from '../calls/call.js'
import type { Inspected } from '../tools/inspect.js'
import type { Tool } from '../tools/tool.js'
import type { ArgumentStream } from './argument-stream.js'
import type { RequestOptions } from './gate.js'
import type { Runtime } from './runtime.js'

/** What an open call holds that is not JSON. All of it is let go when the call ends. */
export interface Live {
  stream?: ArgumentStream
  /** The tool that the call was decided for, and what it made of the arguments. */
  bound?: { tool?: Tool<never>; handler?: Tool<never>['handler']; inspected?: Inspected }
  request?: RequestOptions
  /** What the backend has worked out for the card. */
  offers?: Pick<Call, 'suggestions' | 'uncovered'>
  controller?: AbortController
  timer?: ReturnType<typeof setTimeout>
  /** The answer that is being checked. Later ones wait behind it. */
  answering?: Promise<unknown>
  /** A standing choice was made while an answer was being checked. */
  missedChoice?: boolean
  /** The revision for which a run has been begun. */
  claiming?: number
  /** The handler is running in this process. */
  running?: boolean
  /** Why the ledger could not move the call on. */
  fault?: Error
  waiters: { resolve(call: Call): void; reject(fault: Error): void }[]
}

/** The signal that aborts when a call is stopped, denied or timed out. */
export function signalOf(live: Live): AbortSignal {
  return (live.controller ??= new AbortController()).signal
}

/** Whether a turn need wait no longer for a call: it has ended, or the rest is its backend's business. */
export const isSettled = (call: Call): boolean =>
  isEnded(call) || (!!call.remote && call.status !== 'streaming' && !isUndecided(call))

/** Resolves when a call is settled, and rejects when the ledger cannot get it there. */
export function whenSettled(gate: Runtime, call: Call): Promise<Call> {
  const live = gate.live.get(call.key)
  return new Promise((resolve, reject) => {
    if (!live || isSettled(call)) resolve(call)
    else if (live.fault) reject(live.fault)
    else live.waiters.push({ resolve, reject })
  })
}

/** Tells whoever waits for a call that it cannot be moved on. */
export function failWaiters(live: Live | undefined, fault: Error): void {
  if (!live) return
  live.fault = fault
  live.claiming = undefined
  for (const { reject } of live.waiters.splice(0)) reject(fault)
}
