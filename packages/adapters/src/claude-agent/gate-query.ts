import { createLink } from '@callgate/core/link'
import { LABELS, type ClaudeLabels } from './labels.js'
import { createPermissions, type ExplainingGate } from './permissions.js'
import { readAhead } from './read-ahead.js'
import { createMessageReader } from './read-messages.js'

/** What `gateQuery` takes. */
export interface ClaudeOptions {
  /** Replaces the English words that the adapter puts on cards. */
  labels?: Partial<ClaudeLabels>
  /** Hears of a message that could not be used. Default: `console.error`. */
  onError?(error: Error): void
}

/** What is used of the SDK's `Query`. */
interface Query extends AsyncIterator<unknown> {
  interrupt(): Promise<unknown>
  close(): void
}

interface Params {
  options?: { canUseTool?: unknown; includePartialMessages?: boolean; hooks?: { PreToolUse?: unknown[] } }
}

/** Wraps the SDK's `query`, so that a gate shows its calls and answers its questions. Use the result in its place. */
export function gateQuery<Start extends (params: never) => Query>(
  gate: ExplainingGate,
  query: Start,
  claudeOptions: ClaudeOptions = {},
): Start {
  const start = (params: Params): Query =>
    startQuery(gate, (given) => query(given as never), params, claudeOptions)
  return start as unknown as Start
}

function startQuery(
  gate: ExplainingGate,
  query: (params: Params) => Query,
  { options = {}, ...params }: Params,
  { labels, onError }: ClaudeOptions,
): Query {
  if (options.canUseTool)
    throw new TypeError("The gate answers canUseTool. Move your own checks to the gate's `handlers`.")
  // A question cannot outlive the runtime that waits for it, so no query picks up another's calls.
  const name = `claude-agent:${Math.random().toString(36).slice(2)}`
  const link = createLink(gate, { name, onError, onCancel: () => void interrupt().catch(link.report) })
  let stopped = new AbortController()
  let interrupting: Promise<unknown> | undefined

  function interrupt(): Promise<unknown> {
    interrupting ??= running.interrupt()
    stopped.abort()
    void link.stop()
    return interrupting
  }

  function onTurnEnd(): void {
    if (stopped.signal.aborted) stopped = new AbortController()
    interrupting = undefined
    link.begin()
  }

  async function onEnd(): Promise<void> {
    stopped.abort()
    await link.stop()
    link.dispose()
  }

  const permissions = createPermissions(gate, link, {
    labels: { ...LABELS, ...labels },
    stopped: () => stopped.signal,
  })
  const hook = { hooks: [permissions.beforeTool], onFailure: 'block' }
  const hooks = { ...options.hooks, PreToolUse: [...(options.hooks?.PreToolUse ?? []), hook] }
  const includePartialMessages = options.includePartialMessages ?? true
  const running = query({
    ...params,
    options: { ...options, hooks, includePartialMessages, canUseTool: permissions.canUseTool },
  })
  const next = readAhead(running, { onValue: createMessageReader(link, onTurnEnd), onEnd })

  const own: Record<PropertyKey, unknown> = {
    [Symbol.asyncIterator]: () => gated,
    interrupt,
    async next() {
      // Partial messages that the app did not ask for are only for the cards.
      for (;;) {
        const result = await next()
        const isPartial = !result.done && Object(result.value).type === 'stream_event'
        if (!isPartial || options.includePartialMessages) return result
      }
    },
    async return() {
      running.close()
      await onEnd()
      return { done: true, value: undefined }
    },
  }
  const gated = new Proxy(running, {
    get(target, property) {
      const value: unknown = Object.hasOwn(own, property) ? own[property] : Reflect.get(target, property)
      return typeof value === 'function' ? value.bind(target) : value
    },
  })
  return gated
}
