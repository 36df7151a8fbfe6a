import { createParser } from 'eventsource-parser'
import { HEARTBEAT_MS, PROTOCOL_VERSION } from '../protocol.js'
import { readReceipt, type Send } from './transport.js'

/** Takes a stream's events. */
export interface Follower<Update> {
  /** Added to the URL at each attempt. */
  query(): Record<string, string>
  /** Returning `false` says that the copy cannot be continued: the stream starts afresh. */
  apply(update: Update): boolean | void
  onOffline(): void
  onError?(error: Error): void
}

/** A stream that is being followed. */
export interface Subscription {
  /** Resumes at once on a new stream, for a query that has changed. */
  reopen(): void
  close(): void
}

const REOPEN = /* @__PURE__ */ new Error('The stream is being opened again.')
const FIRST_RETRY_MS = 250
const LAST_RETRY_MS = 5000
const SILENCE_MS = HEARTBEAT_MS * 2 + 5000

/** Follows a stream, resuming after every drop. */
export function subscribe<Update extends { version: number }>(
  send: Send,
  follower: Follower<Update>,
): Subscription {
  let cursor: string | undefined
  let stopped = false
  let retryMs = FIRST_RETRY_MS
  let attempt: AbortController | undefined
  let skipWait: (() => void) | undefined

  function onEvent({ id, data }: { id?: string; data: string }): void {
    const update = JSON.parse(data) as Update
    if (update.version !== PROTOCOL_VERSION) {
      throw new Error('The server speaks another version of the Callgate protocol. Reload the page.')
    }
    // Should applying throw halfway, the next stream starts afresh and repeats no text.
    const before = cursor
    cursor = undefined
    if (follower.apply(update) === false) {
      throw before ? REOPEN : new Error('The server sent an update that does not fit those before it.')
    }
    cursor = id ?? before
    retryMs = FIRST_RETRY_MS
  }

  /** Resolves when the server ends the stream, which it does now and then to authorize afresh. */
  async function follow(): Promise<void> {
    const controller = (attempt = new AbortController())
    const expectData = (): ReturnType<typeof setTimeout> =>
      setTimeout(() => controller.abort(new Error('The server has gone silent.')), SILENCE_MS)
    let watchdog = expectData()
    try {
      const headers = { accept: 'text/event-stream', ...(cursor && { 'last-event-id': cursor }) }
      const response = await send({ headers, signal: controller.signal }, follower.query())
      if (!response.ok || !response.headers.get('content-type')?.startsWith('text/event-stream')) {
        throw new Error((await readReceipt(response)).reason)
      }
      const reader = response.body!.getReader()
      const decoder = new TextDecoder()
      // A host's own `fetch` may not heed the signal.
      const cancel = (): void => void reader.cancel().catch(() => {})
      if (controller.signal.aborted) cancel()
      controller.signal.addEventListener('abort', cancel)
      // An event with no id is only a beginning.
      let events = 0
      const parser = createParser({
        onEvent(event) {
          onEvent(event)
          if (event.id) events++
        },
      })
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog)
        watchdog = expectData()
        parser.feed(decoder.decode(chunk.value, { stream: true }))
      }
      controller.signal.throwIfAborted()
      if (events === 0) throw new Error('The server ended the stream before it had sent anything.')
    } finally {
      clearTimeout(watchdog)
      controller.abort()
    }
  }

  const wait = (ms: number): Promise<void> =>
    new Promise((resolve) => {
      const timer = setTimeout(() => skipWait!(), ms)
      skipWait = () => {
        clearTimeout(timer)
        resolve()
      }
    })

  async function keepFollowing(): Promise<void> {
    while (!stopped) {
      const began = Date.now()
      try {
        await follow()
        if (Date.now() - began > LAST_RETRY_MS) continue
      } catch (error) {
        if (stopped) return
        if (error === REOPEN || attempt!.signal.reason === REOPEN) continue
        follower.onOffline()
        queueMicrotask(() => follower.onError?.(error as Error))
      }
      // Spread out, so that a restarted server's clients do not all return at once.
      if (!stopped) await wait(retryMs * (0.5 + Math.random() / 2))
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS)
    }
  }

  const onOnline = (): void => skipWait?.()
  const onOffline = (): void => attempt?.abort(new Error('The network is offline.'))
  globalThis.addEventListener?.('online', onOnline)
  globalThis.addEventListener?.('offline', onOffline)
  void keepFollowing()

  return {
    reopen: () => attempt?.abort(REOPEN),
    close() {
      stopped = true
      attempt?.abort()
      skipWait?.()
      globalThis.removeEventListener?.('online', onOnline)
      globalThis.removeEventListener?.('offline', onOffline)
      follower.onOffline()
    },
  }
}
