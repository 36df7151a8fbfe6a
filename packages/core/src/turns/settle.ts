import type { Call } from '../calls/call.js'
import { messageOf } from '../values/message-of.js'
import type { Waiters } from './waiters.js'

/** What `ingest` rejects with when its stream throws. Every one of `calls` has ended. */
export interface IngestError extends Error {
  name: 'IngestError'
  cause: unknown
  calls: Call[]
}

/** The error for a turn that broke off, with its calls. */
export const ingestError = (cause: unknown, calls: Call[]): IngestError =>
  Object.assign(new Error(messageOf(cause), { cause }), { name: 'IngestError' as const, cause, calls })

/** Waits for calls to settle. Aborting the signal stops them. Rejects with an {@link IngestError}. */
export type Settle = (keys: string[], signal?: AbortSignal) => Promise<Call[]>

/** Makes a gate's way to wait for several calls. */
export function createSettle(
  get: (key: string) => Call | undefined,
  whenSettled: Waiters['whenSettled'],
  stopCalls: (keys: string[]) => unknown,
): Settle {
  const latest = (known: Call[]): Call[] => known.map((call) => get(call.key) ?? call)
  return async (keys, signal) => {
    const calls = keys.flatMap((key) => get(key) ?? [])
    const stop = (): void => void stopCalls(keys)
    const waiting = Promise.all(calls.map(whenSettled))
    if (signal?.aborted) stop()
    signal?.addEventListener('abort', stop)
    try {
      return latest(await waiting)
    } catch (cause) {
      throw ingestError(cause, latest(calls))
    } finally {
      signal?.removeEventListener('abort', stop)
    }
  }
}
