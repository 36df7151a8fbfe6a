import { HEARTBEAT_MS } from '../protocol.js'
import { PIECE_SIZE } from './json-pieces.js'

/** The text of a response. It is asked for the next piece only when the reader wants one. */
export type Pieces = AsyncGenerator<string, void, undefined>

/** Lets the maker of a stream's events sleep until there is something to send. */
export interface Pace {
  /** The stream should end after the event that is being sent. */
  readonly isOver: boolean
  end(): void
  wake(): void
  /** Ends at `wake` or `end`, or else with a heartbeat. Look for work again afterwards. */
  sleep(): Pieces
  /** Sends pieces that hold a large call in memory, once their reader has room for it. */
  holding(call: { conversation: string; key: string; size: number }, pieces: () => Pieces): Pieces
}

/** How a stream is served. */
export interface StreamOptions {
  request: Request
  type: 'text/event-stream' | 'application/json'
  stallMs: number
  takeRoom(id: string, size: number): Promise<() => void>
  /** Called once, however the stream ends. */
  onEnd(): void
  report(error: unknown): void
}

/** A stream ends after this long and the client resumes, so that `authorize` is asked again. */
const STREAM_LIFE_MS = 60_000
const END_OF_EVENT = '\n\n'

const encoder = new TextEncoder()

function createPace(quietMs: () => number, holding: Pace['holding']): Pace {
  let resume: ((isWoken: boolean) => void) | undefined
  const pace = {
    isOver: false,
    holding,
    wake: () => resume?.(true),
    end() {
      pace.isOver = true
      pace.wake()
    },
    async *sleep(): Pieces {
      if (pace.isOver) return
      const timer = setTimeout(() => resume?.(false), Math.max(0, HEARTBEAT_MS - quietMs()))
      const isWoken = await new Promise((resolve) => (resume = resolve))
      clearTimeout(timer)
      if (!isWoken) yield `:${END_OF_EVENT}`
    },
  }
  return pace
}

/** A response with back-pressure: a slow reader costs one piece, and one that has stopped is dropped. */
export function streamResponse(make: (pace: Pace) => Pieces, options: StreamOptions): Response {
  const { request, type, stallMs, takeRoom, onEnd, report } = options
  let sentAt = performance.now()
  const pace = createPace(
    () => performance.now() - sentAt,
    async function* ({ conversation, key, size }, held) {
      const leave = await takeRoom(JSON.stringify([conversation, key, size]), size)
      try {
        if (!isReleased) yield* held()
      } finally {
        leave()
      }
    },
  )
  const pieces = make(pace)
  let output: ReadableStreamDefaultController<Uint8Array>
  let isReading = false
  let isReleased = false

  function release(): void {
    if (isReleased) return
    isReleased = true
    clearTimeout(expiry)
    clearTimeout(stall)
    request.signal.removeEventListener('abort', close)
    pace.end()
    pieces.return().catch(report)
    onEnd()
  }

  function close(): void {
    if (!isReleased) output.close()
    release()
  }

  /** Closing would leave the socket open for as long as the reader leaves its last bytes unread. */
  function dropIfStalled(): void {
    if (isReading) return
    output.error(new Error(`Callgate dropped a response that was not read for ${stallMs} ms (stallMs).`))
    release()
  }

  async function sendNext(): Promise<void> {
    let text = ''
    for (let next = await pieces.next(); !isReleased; next = await pieces.next()) {
      text += next.value ?? ''
      if (!next.done && text.length < PIECE_SIZE && !next.value.endsWith(END_OF_EVENT)) continue
      if (text) output.enqueue(encoder.encode(text))
      if (next.done) return close()
      sentAt = performance.now()
      return void stall.refresh()
    }
  }

  const body = new ReadableStream<Uint8Array>(
    {
      start: (controller) => void (output = controller),
      async pull() {
        isReading = true
        await sendNext().catch((error: unknown) => {
          report(error)
          // A client takes neither half an event nor half a result, and asks again.
          close()
        })
        isReading = false
      },
      cancel: release,
    },
    { highWaterMark: 0 },
  )
  const stall = setTimeout(dropIfStalled, stallMs).unref()
  const expiry = setTimeout(pace.end, STREAM_LIFE_MS).unref()
  if (request.signal.aborted) close()
  else request.signal.addEventListener('abort', close)

  return new Response(body, {
    headers: {
      'content-type': `${type}; charset=utf-8`,
      // Compression and proxy buffers would hold events back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  })
}
