import { randomUUID } from 'node:crypto'
import type { CallEvent, CallSource } from '@callgate/core'
import { StoreError } from '../store/database.js'
import type { Session } from './session.js'

/** A model turn. Its `reply`, such as the one that `format.read` gives, is stored for `onTurnEnd` as JSON. */
export type SubmittedSource = CallSource & { reply?: unknown }

/** What `submit` takes beside the turn. */
export interface SubmitOptions {
  group?: string
  /** Stops the stream and cancels its calls. It has no effect once `submit` has resolved. */
  signal?: AbortSignal
  /** The id of the ended turn that this one follows. That turn is finished in the write that stores this reply. */
  after?: string
}

/** The same events, with one more step before their end is let through. */
function beforeEnd(source: CallSource, step: () => Promise<unknown>): CallSource {
  return {
    discard: (ref) => source.discard?.(ref),
    [Symbol.asyncIterator](): AsyncIterator<CallEvent> {
      const events =
        Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]()
      return {
        async next() {
          const next = await events.next()
          if (next.done) await step()
          return next
        },
        return: async () => (await events.return?.()) ?? { done: true, value: undefined },
      }
    },
  }
}

/** Ingests a turn, and resolves when its stream has ended and all of it is stored. */
export async function submit(
  session: Session,
  source: SubmittedSource,
  { group, signal, after }: SubmitOptions = {},
): Promise<void> {
  const { gate, journal, ledger } = session
  const turn = randomUUID()
  let isBroken = true
  const events = beforeEnd(source, async () => {
    await journal.write({ type: 'reply', turn, reply: JSON.stringify(await source.reply), after })
    isBroken = false
  })
  // The request that began the turn may end while its question is open, and must not cancel it then.
  const streaming = new AbortController()
  const stop = (): void => streaming.abort()
  if (signal?.aborted) return
  signal?.addEventListener('abort', stop)
  try {
    await new Promise<void>((resolve, reject) => {
      ledger.ownTurns.set(turn, { submitted: { group }, onReleased: () => isBroken || resolve() })
      gate.ingest(events, { group, signal: streaming.signal, turn }).then(() => resolve(), reject)
    })
  } finally {
    signal?.removeEventListener('abort', stop)
  }
  if (isBroken && session.isClosed) {
    throw new StoreError('The server closed, or the conversation was deleted, before the stream had ended.')
  }
}
