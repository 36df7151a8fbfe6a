import { randomUUID } from 'node:crypto'
import type { Call, CallEvent, CallSource, Gate } from '@callgate/core'
import type { Session } from './session.js'

/** What a submitted turn adds to an ingested one. */
interface Submission {
  /** The stream's end is let through once this has resolved. */
  beforeEnd(turn: string): Promise<void>
  /** The stream's end is stored. */
  onReleased(): void
}

/** The same events, each shown to `onEvent` first, with one more step before their end. */
function tap(source: CallSource, onEvent: (event: CallEvent) => void, beforeEnd: () => unknown): CallSource {
  return {
    discard: (ref) => source.discard?.(ref),
    [Symbol.asyncIterator](): AsyncIterator<CallEvent> {
      const events =
        Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]()
      return {
        async next() {
          const next = await events.next()
          if (next.done) await beforeEnd()
          else onEvent(next.value)
          return next
        },
        return: async () => (await events.return?.()) ?? { done: true, value: undefined },
      }
    },
  }
}

/** The gate's `ingest`, for a turn that another instance can stop while it streams. */
export async function readTurn(
  session: Session,
  source: CallSource,
  { group, signal }: Parameters<Gate['ingest']>[1] = {},
  submission?: Submission,
): Promise<Call[]> {
  const turn = randomUUID()
  const stopping = new AbortController()
  const stop = (): void => stopping.abort()
  const events = tap(
    source,
    (event) => session.notice(event),
    () => submission?.beforeEnd(turn),
  )
  session.ledger.ownTurns.set(turn, {
    group,
    stop,
    submitted: submission && true,
    onReleased: submission?.onReleased,
  })
  if (signal?.aborted) stop()
  signal?.addEventListener('abort', stop)
  try {
    return await session.gate.ingest(events, { group, signal: stopping.signal, turn })
  } finally {
    signal?.removeEventListener('abort', stop)
  }
}
