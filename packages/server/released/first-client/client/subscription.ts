import { createParser } from 'eventsource-parser'
import { HEARTBEAT_MS, PROTOCOL_VERSION, type Update } from '../protocol.js'
import type { Replica } from './replica.js'
import { reasonOf, type Send } from './transport.js'

const FIRST_RETRY_MS = 250
const LAST_RETRY_MS = 5000
const SILENCE_MS = HEARTBEAT_MS * 2 + 5000

/** Follows a conversation's updates into a replica, resuming after every drop. Returns a function that stops. */
export function subscribe(send: Send, replica: Replica, onError?: (error: Error) => void): () => void {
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
    cursor = undefined
    replica.apply(update)
    cursor = id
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
      const response = await send({ headers, signal: controller.signal })
      if (!response.ok || !response.headers.get('content-type')?.startsWith('text/event-stream')) {
        throw new Error(await reasonOf(response))
      }
      const reader = response.body!.getReader()
      const decoder = new TextDecoder()
      // A host's own `fetch` may not heed the signal.
      const cancel = (): void => void reader.cancel().catch(() => {})
      if (controller.signal.aborted) cancel()
      controller.signal.addEventListener('abort', cancel)
      const parser = createParser({ onEvent })
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog)
        watchdog = expectData()
        parser.feed(decoder.decode(chunk.value, { stream: true }))
      }
      controller.signal.throwIfAborted()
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
        replica.setConnection('offline')
        queueMicrotask(() => onError?.(error as Error))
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

  return () => {
    stopped = true
    attempt?.abort()
    skipWait?.()
    globalThis.removeEventListener?.('online', onOnline)
    globalThis.removeEventListener?.('offline', onOffline)
    replica.setConnection('offline')
  }
}
