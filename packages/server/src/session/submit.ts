import type { CallSource } from '@callgate/core'
import { StoreError } from '../store/database.js'
import { readTurn } from './read-turn.js'
import type { Session } from './session.js'

/** A model turn. Its `reply`, such as the one that `format.read` gives, is stored for `onTurnEnd` as JSON, with its `container`. */
export type SubmittedSource = CallSource & { reply?: unknown; container?: string }

/** What `submit` takes beside the turn. */
export interface SubmitOptions {
  group?: string
  /** Stops the stream and cancels its calls. It has no effect once `submit` has resolved. */
  signal?: AbortSignal
  /** The id of the ended turn that this one follows. That turn is finished in the write that stores this reply. */
  after?: string
}

/** Ingests a turn, and resolves when its stream has ended and all of it is stored. */
export async function submit(
  session: Session,
  source: SubmittedSource,
  { group, signal, after }: SubmitOptions = {},
): Promise<void> {
  if (signal?.aborted) return
  let isBroken = true
  async function beforeEnd(turn: string): Promise<void> {
    const reply = JSON.stringify(await source.reply)
    await session.journal.write({ type: 'reply', turn, reply, container: source.container, after })
    isBroken = false
  }
  // The request that began the turn may end while its question is open, and must not cancel it then.
  const streaming = new AbortController()
  const stop = (): void => streaming.abort()
  signal?.addEventListener('abort', stop)
  try {
    await new Promise<void>((resolve, reject) => {
      const submission = { beforeEnd, onReleased: () => isBroken || resolve() }
      readTurn(session, source, { group, signal: streaming.signal }, submission).then(() => resolve(), reject)
    })
  } finally {
    signal?.removeEventListener('abort', stop)
  }
  if (isBroken && session.isClosed) {
    throw new StoreError('The server closed, or the conversation was deleted, before the stream had ended.')
  }
}
