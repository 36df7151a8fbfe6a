import type { ArgumentStreams } from '../arguments/argument-streams.js'
import { stopped } from '../calls/reduce.js'
import type { Signals } from '../execution/signals.js'
import type { Calls } from '../store/calls.js'

/** Stops calls, and the streams that bring them. */
export interface Stopping {
  /** Ends calls at once, whether or not their handlers heed the signal. */
  stopCalls(keys: string[]): Promise<void>
  /** Stops reading the streams of a group, or all of them. */
  stopStreams(group?: string): void
  /** Keeps the way to stop a stream that is being read. Returns the function that lets go of it. */
  addStream(stop: () => void, group?: string): () => void
}

/** Makes the owner of the streams that a gate is reading. */
export function createStopping(
  calls: Pick<Calls, 'getOpen' | 'step'>,
  streamOf: ArgumentStreams['get'],
  abort: Signals['abort'],
): Stopping {
  const groupsByStop = new Map<() => void, string | undefined>()
  return {
    async stopCalls(keys) {
      // Last first, so that ending one call never lets the next one start.
      await Promise.all(
        [...keys].reverse().map((key) => {
          streamOf(key)?.close()
          const done = calls.getOpen(key) && calls.step(key, stopped)
          abort(key)
          return done
        }),
      )
    },
    stopStreams(group) {
      for (const [stop, streamGroup] of groupsByStop) if (group === undefined || group === streamGroup) stop()
    },
    addStream(stop, group) {
      groupsByStop.set(stop, group)
      return () => groupsByStop.delete(stop)
    },
  }
}
