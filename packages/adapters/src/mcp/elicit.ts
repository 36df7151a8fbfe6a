import type { CallContext, Reply } from '@callgate/core'
import { messageOf } from '@callgate/core/internal'
import { toPrompt } from '../elicitation.js'
import { handleElicitation, type McpClient } from './client.js'
import type { IdleTimer } from './idle-timer.js'

/** A call that its server may ask the person about. */
export interface RunningCall {
  server: string
  ctx: CallContext
  timer: IdleTimer
  onError(error: Error): void
}

// A client has one handler for elicitation, but may serve the gates of several conversations.
const running = new WeakMap<McpClient, Set<RunningCall>>()

/** Puts a server's question on the call's card. A question that cannot be shown is reported and cancelled. */
export async function elicit(call: RunningCall, params: unknown, signal?: AbortSignal): Promise<Reply> {
  try {
    return await call.timer.hold(call.ctx.ask(toPrompt(params, call.server), { signal }))
  } catch (cause) {
    return cancel(call, messageOf(cause))
  }
}

function cancel({ server, onError }: RunningCall, reason: string): Reply {
  onError(new Error(`A question from the MCP server "${server}" was cancelled. ${reason}`))
  return { action: 'cancel' }
}

/** Sends the client's elicitations to `call` while it runs. Returns a function that stops. */
export function takeElicitations(client: McpClient, call: RunningCall): () => void {
  const calls = running.get(client) ?? new Set()
  running.set(client, calls.add(call))
  handleElicitation(client, (params, signal) => {
    const [first, second] = calls
    if (!first) return { action: 'cancel' }
    // An elicitation does not name its call, and a guess could show it to another person.
    if (second) return cancel(first, 'Several calls were running, and it could belong to any of them.')
    return elicit(first, params, signal)
  })
  return () => void calls.delete(call)
}
