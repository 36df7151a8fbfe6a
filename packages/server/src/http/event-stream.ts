import { HEARTBEAT_MS, PROTOCOL_VERSION, type Settings, type Update } from '../protocol.js'
import type { Session } from '../session/session.js'
import { headFor, settingsFor, type Role } from './access.js'

/** A stream ends after this long and the client resumes, so that `authorize` is asked again. */
const STREAM_LIFE_MS = 60_000

const encoder = new TextEncoder()

/** The number that a client has seen up to, if its copy can be continued. */
function resumePoint(session: Session, role: Role, lastEventId: string | null): number | undefined {
  const [generation, seenAs, seq] = lastEventId?.split(':') ?? []
  const continues = generation === session.generation && seenAs === role && /^\d+$/.test(seq ?? '')
  return continues && Number(seq) <= session.storedCalls.seq ? Number(seq) : undefined
}

/**
 * A conversation's updates as SSE. An event is built only when the reader asks for one, from the latest
 * state, so a slow reader costs a set of keys and never a queue of events.
 */
export function eventStream(session: Session, role: Role, request: Request): Response {
  const { storedCalls } = session
  let since = resumePoint(session, role, request.headers.get('last-event-id'))
  /** Undefined until the first event, which looks at every call. */
  let changed: Set<string> | undefined
  let sentSettings: Settings | undefined
  let output: ReadableStreamDefaultController<Uint8Array>
  let isWanted = false

  function flush(): void {
    const settings = session.settings
    if (!isWanted || (changed?.size === 0 && settings === sentSettings)) return
    const { calls, removed } = storedCalls.changesSince(since ?? 0, changed)
    const update: Update = {
      version: PROTOCOL_VERSION,
      reset: since === undefined || undefined,
      calls: calls.map((call) => (call.head ? { ...call, head: headFor(role, call.head) } : call)),
      removed,
      settings: settings === sentSettings ? undefined : settingsFor(role, settings),
    }
    since = storedCalls.seq
    changed = new Set()
    sentSettings = settings
    send(`id: ${session.generation}:${role}:${since}\ndata: ${JSON.stringify(update)}\n\n`)
  }

  function send(text: string): void {
    isWanted = false
    output.enqueue(encoder.encode(text))
  }

  function release(): void {
    isWanted = false
    clearInterval(heartbeat)
    clearTimeout(expiry)
    request.signal.removeEventListener('abort', end)
    unwatch()
  }

  function end(): void {
    release()
    output.close()
  }

  const body = new ReadableStream<Uint8Array>(
    {
      start: (controller) => void (output = controller),
      pull() {
        isWanted = true
        flush()
      },
      cancel: release,
    },
    { highWaterMark: 0 },
  )
  const heartbeat = setInterval(() => isWanted && send(':\n\n'), HEARTBEAT_MS)
  const expiry = setTimeout(end, STREAM_LIFE_MS)
  const unwatch = session.watch({
    onChange(keys) {
      for (const key of keys) changed?.add(key)
      flush()
    },
    onClose: end,
  })
  if (request.signal.aborted || session.isClosed) end()
  else request.signal.addEventListener('abort', end)

  return new Response(body, {
    headers: {
      'content-type': 'text/event-stream; charset=utf-8',
      // Compression and proxy buffers would hold events back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  })
}
