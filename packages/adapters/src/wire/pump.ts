import type { CallEvent } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'
import type { Drafts } from './drafts.js'
import { ProviderError } from './provider-error.js'
import type { Reader } from './reader.js'
import type { OpenSource } from './source.js'

const DONE: IteratorResult<CallEvent> = { done: true, value: undefined }

/** Moves chunks from a source through a reader, only as fast as their events are taken. */
export interface Pump {
  events: AsyncIterator<CallEvent>
  /** Settles when the stream has ended, failed or been stopped. Never rejects. */
  ended: Promise<void>
  /** Reads to the end, for as long as `unclaimed` says that nobody takes the events. */
  drain(unclaimed: () => boolean): Promise<void>
}

/** Written without a generator, whose `return` would wait for a pull that may never finish. */
export function createPump(name: string, source: OpenSource, reader: Reader<unknown>, drafts: Drafts): Pump {
  let closed = false
  let failure: { error: unknown } | undefined
  let taken = 0
  let foreign: unknown
  let recognised = false
  let pulling: Promise<void> | undefined
  let wake: (() => void) | undefined
  let settle: () => void
  const ended = new Promise<void>((resolve) => (settle = resolve))

  function read(chunk: unknown): void {
    if (Array.isArray(chunk)) return chunk.forEach(read)
    if (ArrayBuffer.isView(chunk) || typeof chunk === 'string')
      throw new TypeError(`${name}.read() got raw text or bytes. Pass the Response itself, or parsed chunks.`)
    if (!isRecord(chunk)) return
    if (chunk.error || chunk.type === 'error' || chunk.object === 'error') throw new ProviderError(chunk)
    if (reader.read(chunk)) recognised = true
    else if (!recognised && chunk.type !== 'ping' && Object.keys(chunk).length > 0) foreign ??= chunk
  }

  function fail(error: unknown): void {
    if (closed) return
    closed = true
    failure = { error }
    source.release()
  }

  function take(pulled: IteratorResult<unknown>): void {
    if (closed) return
    try {
      if (!pulled.done) return read(pulled.value)
      if (foreign && !recognised)
        throw new TypeError(
          `This is not the ${name} format. Read it with the format of its API. It begins: ${JSON.stringify(foreign).slice(0, 200)}`,
        )
      if (source.wasAborted()) drafts.stop()
      else {
        reader.finish()
        drafts.release()
      }
      closed = true
    } catch (error) {
      fail(error)
    }
  }

  function resume<Value>(handle: (value: Value) => void, value: Value): void {
    pulling = undefined
    handle(value)
    wake?.()
  }

  /** Reads one chunk. Returns a promise only if that takes waiting. */
  function pull(): Promise<void> | void {
    if (pulling) return pulling
    try {
      const pulled = source.pull()
      if (!('then' in pulled)) return take(pulled)
      return (pulling = new Promise((resolve) => {
        wake = resolve
        pulled.then(
          (result) => resume(take, result),
          (error: unknown) => resume(fail, error),
        )
      }))
    } catch (error) {
      fail(error)
    }
  }

  return {
    ended,
    async drain(unclaimed) {
      while (!closed && unclaimed()) await pull()
      if (closed) settle()
    },
    events: {
      async next() {
        while (taken === drafts.events.length && !closed) {
          if (taken > 0) drafts.events = []
          taken = 0
          const waiting = pull()
          if (waiting) await waiting
        }
        if (taken < drafts.events.length) return { done: false, value: drafts.events[taken++]! }
        settle()
        const failed = failure
        failure = undefined
        if (failed) throw failed.error
        return DONE
      },
      async return() {
        // The gate never checked this text against its limits.
        for (const event of drafts.events.splice(taken)) if (event.type === 'delta') drafts.discard(event.ref)
        if (!closed) source.release()
        closed = true
        failure = undefined
        wake?.()
        settle()
        return DONE
      },
    },
  }
}
