import type { ArgumentStream } from '../arguments/argument-stream.js'
import type { CallEvent, CallSource, StartEvent } from '../calls/event.js'
import type { Limits } from '../calls/limits.js'
import type { Refs } from '../remote/refs.js'
import { watchReturns } from '../remote/returning.js'
import type { Calls } from '../store/calls.js'
import type { CallEvents } from './call-events.js'
import type { NewCalls } from './new-calls.js'

/** Sorts the events of one model turn into calls. */
export interface TurnReader {
  take(event: CallEvent): void
  /** The keys of the turn's own calls. */
  keys: string[]
  /** The keys of earlier remote calls that this turn has taken up again. */
  returningKeys(): string[]
  /** The stream has ended cleanly: fails any call whose arguments have not. */
  finish(): void
}

/** What reading a turn takes. */
export interface TurnReaderNeeds {
  calls: Pick<Calls, 'get' | 'step'>
  limits: Limits
  refs: Pick<Refs, 'add' | 'keyOf'>
  newKey(): string
  startCall: NewCalls['start']
  takeEvent: CallEvents['take']
}

/** Makes the reader of one turn. Within it, a ref is free for another call once its arguments have ended. */
export function createTurnReader(
  { calls, limits, refs, newKey, startCall, takeEvent }: TurnReaderNeeds,
  source: CallSource,
  place: { turn: string; group?: string },
): TurnReader {
  const byRef = new Map<string, ArgumentStream>()
  const whole = new Set<ArgumentStream>()
  const streams: ArgumentStream[] = []
  const keys: string[] = []
  const returning = watchReturns({ calls, limits, keyOf: refs.keyOf }, (event) =>
    event.type === 'start' ? begin(event) : take(event),
  )
  // Deltas come in long runs for one call, so the last look-up is kept.
  let latestRef: string | undefined
  let latest: ArgumentStream | undefined

  function begin(event: StartEvent): void {
    const { ref } = event
    const key = newKey()
    latestRef = latest = undefined
    if (event.remote) refs.add({ ref, key })
    keys.push(key)
    const { stream } = startCall(key, event, place)
    stream.discard = () => source.discard?.(ref)
    byRef.set(ref, stream)
    if (streams.push(stream) <= limits.callsPerTurn) return
    const message = `The turn passes the limit of ${limits.callsPerTurn} calls. Make this call in a later turn.`
    stream.refuse({ code: 'limit', message })
  }

  function take(event: CallEvent): void {
    if (event.ref !== latestRef) latest = byRef.get((latestRef = event.ref))
    const stream = latest
    if (stream && event.type === 'delta' && event.offset === undefined) return stream.append(event.text)
    if (event.type === 'start' && (!stream || whole.has(stream))) {
      if (!returning.expect(event)) begin(event)
      return
    }
    if (stream && event.type === 'end') whole.add(stream)
    if (!stream && returning.take(event)) return
    const key = stream?.key ?? refs.keyOf(event.ref)
    if (key && (stream || calls.get(key)?.remote)) takeEvent(key, event)
  }

  return {
    take,
    keys,
    returningKeys: returning.keys,
    finish() {
      const message = 'The arguments were cut short, so the call did not run. Make it again in full.'
      for (const stream of streams) {
        if (!stream.isOpen) continue
        stream.close()
        stream.refuse({ code: 'incomplete-arguments', message })
      }
    },
  }
}
