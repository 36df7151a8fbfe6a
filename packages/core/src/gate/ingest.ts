import type { Call } from '../calls/call.js'
import type { CallEvent, CallSource, StartEvent } from '../calls/event.js'
import { messageOf } from '../values/message-of.js'
import { append, close, refuse, type ArgumentStream } from './argument-stream.js'
import type { IngestError, IngestOptions } from './gate.js'
import { takeEvent } from './intake.js'
import { correctCall, startCall } from './starting.js'
import { whenSettled } from './live.js'
import { watchReturns } from './returning.js'
import { hold } from './run-order.js'
import type { Runtime } from './runtime.js'
import { stopCalls } from './stopping.js'

const ingestError = (cause: unknown, calls: Call[]): IngestError =>
  Object.assign(new Error(messageOf(cause), { cause }), { name: 'IngestError' as const, cause, calls })

/** Waits for calls to settle. Aborting the signal stops them. */
export async function settle(gate: Runtime, keys: string[], signal?: AbortSignal): Promise<Call[]> {
  const calls = keys.flatMap((key) => gate.calls.get(key) ?? [])
  const latest = (known: Call[]): Call[] => known.map((call) => gate.calls.get(call.key) ?? call)
  const stop = (): void => void stopCalls(gate, keys)
  const waiting = Promise.all(calls.map((call) => whenSettled(gate, call)))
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

/** Reads one model turn. Its calls are decided as their arguments end, and run once the stream has. */
export function ingest(
  gate: Runtime,
  source: CallSource,
  { signal, group, turn = gate.newKey() }: IngestOptions = {},
): Promise<Call[]> {
  const { ledger } = gate.options
  const byRef = new Map<string, ArgumentStream>()
  const streams: ArgumentStream[] = []
  const keys: string[] = []
  const returning = watchReturns(gate, (event) => (event.type === 'start' ? begin(event) : take(event)))
  let iterator: Iterator<CallEvent> | AsyncIterator<CallEvent> | undefined
  let over = false
  // Deltas come in long runs for one call, so the last look-up is kept.
  let latestRef: string | undefined
  let latest: ArgumentStream | undefined

  function start(event: StartEvent): void {
    const open = byRef.get(event.ref)
    if (open && !open.whole) return correctCall(gate, open.key, event)
    if (!returning.expect(event)) begin(event)
  }

  function begin(event: StartEvent): void {
    latestRef = latest = undefined
    const key = gate.newKey()
    if (event.remote) gate.refs.set(event.ref, key)
    keys.push(key)
    const stream = startCall(gate, key, event, { turn, group })
    stream.discard = () => source.discard?.(event.ref)
    byRef.set(event.ref, stream)
    const { callsPerTurn } = gate.limits
    if (streams.push(stream) <= callsPerTurn) return
    const message = `The turn passes the limit of ${callsPerTurn} calls. Make this call in a later turn.`
    refuse(gate, stream, { code: 'limit', message })
  }

  function take(event: CallEvent): void {
    if (event.type === 'start') return start(event)
    if (event.ref !== latestRef) latest = byRef.get((latestRef = event.ref))
    const stream = latest
    if (stream && event.type === 'delta' && event.offset === undefined)
      return append(gate, stream, event.text)
    if (stream && event.type === 'end') stream.whole = true
    if (!stream && returning.take(event)) return
    const key = stream?.key ?? gate.refs.get(event.ref)
    if (key && (stream || gate.calls.get(key)?.remote)) takeEvent(gate, key, event)
  }

  return new Promise((resolve, reject) => {
    /** Ends the stream's part: cleanly, by Stop, or with the error that it threw. */
    function end(clean: boolean, thrown?: [unknown]): void {
      if (over) return
      over = true
      gate.streams.delete(stop)
      signal?.removeEventListener('abort', stop)
      if (clean) {
        for (const stream of streams) {
          if (stream.closed) continue
          close(gate, stream)
          const message = 'The arguments were cut short, so the call did not run. Make it again in full.'
          refuse(gate, stream, { code: 'incomplete-arguments', message })
        }
      } else {
        void stopCalls(gate, [...returning.keys(), ...keys])
        // Not awaited: a source that is waiting on the network may never answer.
        new Promise((done) => done((iterator ??= open()).return?.())).catch(() => {})
      }
      const released = gate.inOrder(async () => {
        if (ledger) await ledger.hold(turn, false)
        hold(gate, turn, false)
        // A snapshot now keeps the turn's questions, so a host that saves on each update must hear of it.
        if (keys.length) gate.calls.set({})
      })
      // A ledger must first catch up with the last events, which may turn a remote call into a question.
      const settled = ledger ? released.then(() => settle(gate, keys, signal)) : settle(gate, keys, signal)
      settled.then(
        (calls) => (thrown ? reject(ingestError(thrown[0], calls)) : resolve(calls)),
        (fault: IngestError) =>
          reject(
            fault?.calls
              ? fault
              : ingestError(
                  fault,
                  keys.flatMap((key) => gate.calls.get(key) ?? []),
                ),
          ),
      )
    }
    const stop = (): void => end(false)
    const open = (): NonNullable<typeof iterator> =>
      Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]()

    async function read(): Promise<void> {
      if (ledger) await gate.inOrder(() => ledger.hold(turn, true))
      if (over) return
      const events = (iterator = open())
      const isAsync = Symbol.asyncIterator in source
      while (!over) {
        const next = (isAsync ? await events.next() : events.next()) as IteratorResult<CallEvent>
        if (next.done) return end(true)
        if (!over) take(next.value)
      }
    }

    hold(gate, turn, true)
    if (signal?.aborted || gate.disposed) return stop()
    gate.streams.set(stop, group)
    signal?.addEventListener('abort', stop)
    read().catch((thrown: unknown) => end(false, [thrown]))
  })
}
