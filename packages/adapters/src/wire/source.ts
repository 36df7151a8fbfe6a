import { responseChunks } from './response-chunks.js'

/** What a format reads: an SDK's stream or any iterable of chunks, a `fetch` response, or a whole reply. */
export type Source<Reply> = Iterable<unknown> | AsyncIterable<unknown> | Response | Reply

/** A source, reduced to pulling and releasing. A pull gives a chunk or an array of chunks. */
export interface OpenSource {
  pull(): IteratorResult<unknown> | PromiseLike<IteratorResult<unknown>>
  /** Lets go of the connection, even while a pull waits on it. */
  release(): void
  /** The OpenAI and Anthropic clients end an aborted stream as if it had finished. */
  wasAborted(): boolean
}

/** Opens a source at once: the SDKs' stream helpers drop the events that come before they are iterated. */
export function openSource(source: unknown): OpenSource {
  if (typeof source !== 'object' || source === null || 'then' in source)
    throw new TypeError(
      'read() takes a stream of chunks, a fetch Response or a whole reply. If you have a promise of one, await it first.',
    )
  const own = new AbortController()
  const iterator = iteratorOf(source, own.signal)
  const { controller } = source as { controller?: Partial<AbortController> }
  return {
    pull: () => iterator.next(),
    wasAborted: () => !!controller?.signal?.aborted,
    release() {
      own.abort()
      // A generator's `return` waits for its pull. The OpenAI and Anthropic streams can be aborted directly.
      controller?.abort?.()
      new Promise((resolve) => resolve(iterator.return?.())).catch(() => {})
    },
  }
}

function iteratorOf(source: object, stop: AbortSignal): Iterator<unknown> | AsyncIterator<unknown> {
  if (Symbol.asyncIterator in source) return (source as AsyncIterable<unknown>)[Symbol.asyncIterator]()
  if (Symbol.iterator in source) return (source as Iterable<unknown>)[Symbol.iterator]()
  if (!('bodyUsed' in source)) return [source].values()
  const response = source as Response
  // Until the first pull nothing holds the body. After it the body is locked, and this does nothing.
  stop.addEventListener('abort', () => void response.body?.cancel().catch(() => {}))
  return responseChunks(response, stop)
}
