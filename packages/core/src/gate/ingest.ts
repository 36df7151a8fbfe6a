import type { Call } from '../calls/call.js'
import type { CallEvent } from '../calls/event.js'
import type { Calls } from '../store/calls.js'
import type { Ledger } from '../store/ledger.js'
import type { RunOrder } from '../turns/run-order.js'
import { ingestError, type Settle } from '../turns/settle.js'
import type { Gate } from './gate.js'
import type { Stopping } from './stopping.js'
import { createTurnReader, type TurnReaderNeeds } from './turn-reader.js'

interface Needs extends TurnReaderNeeds {
  calls: Pick<Calls, 'get' | 'step' | 'set' | 'inOrder'>
  ledger?: Pick<Ledger, 'hold'>
  hold: RunOrder['hold']
  settle: Settle
  stopping: Pick<Stopping, 'stopCalls' | 'addStream'>
  /** A turn has ended with no calls. */
  onQuietTurn(): void
  isDisposed(): boolean
}

/** Makes `ingest`, which reads one model turn. Its calls are decided as their arguments end, and run once the stream has. */
export function createIngest(needs: Needs): Gate['ingest'] {
  const { calls, ledger, hold, settle, stopping } = needs

  /** Lets a turn's calls run, and waits for them. */
  function release(turn: string, keys: string[], signal?: AbortSignal): Promise<Call[]> {
    const released = calls.inOrder(async () => {
      if (ledger) await ledger.hold(turn, false)
      hold(turn, false)
      // A snapshot now keeps the turn's questions, so a host that saves on each update must hear of it.
      if (keys.length) calls.set({})
    })
    if (!keys.length) needs.onQuietTurn()
    if (!ledger) return settle(keys, signal)
    // A ledger must first catch up with the last events, which may turn a remote call into a question.
    return released.then(
      () => settle(keys, signal),
      (fault: unknown) =>
        Promise.reject(
          ingestError(
            fault,
            keys.flatMap((key) => calls.get(key) ?? []),
          ),
        ),
    )
  }

  return (source, { signal, group, turn = needs.newKey() } = {}) =>
    new Promise((resolve, reject) => {
      const reader = createTurnReader(needs, source, { turn, group })
      const open = (): Iterator<CallEvent> | AsyncIterator<CallEvent> =>
        Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]()
      let iterator: ReturnType<typeof open> | undefined
      let over = false

      /** Ends the stream's part: cleanly, by Stop, or with the error that it threw. */
      function end(clean: boolean, thrown?: [unknown]): void {
        if (over) return
        over = true
        removeStream()
        signal?.removeEventListener('abort', stop)
        if (clean) reader.finish()
        else {
          void stopping.stopCalls([...reader.returningKeys(), ...reader.keys])
          // Not awaited: a source that is waiting on the network may never answer.
          new Promise((done) => done((iterator ??= open()).return?.())).catch(() => {})
        }
        release(turn, reader.keys, signal).then(
          (ended) => (thrown ? reject(ingestError(thrown[0], ended)) : resolve(ended)),
          reject,
        )
      }

      async function read(): Promise<void> {
        if (ledger) await calls.inOrder(() => ledger.hold(turn, true))
        if (over) return
        const events = (iterator = open())
        const isAsync = Symbol.asyncIterator in source
        while (!over) {
          const next = (isAsync ? await events.next() : events.next()) as IteratorResult<CallEvent>
          if (next.done) return end(true)
          if (!over) reader.take(next.value)
        }
      }

      const stop = (): void => end(false)
      const removeStream = stopping.addStream(stop, group)
      hold(turn, true)
      if (signal?.aborted || needs.isDisposed()) return stop()
      signal?.addEventListener('abort', stop)
      read().catch((thrown: unknown) => end(false, [thrown]))
    })
}
