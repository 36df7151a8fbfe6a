import type { LinkGate } from '@callgate/core/link'
import type { PermissionOption, PermissionResponse } from './permission.js'
import { createSession, type Session } from './session.js'
import type { ToolCall } from './tool-call.js'

/** What `connectAcp` takes. */
export interface AcpOptions {
  /** Your name for the agent. Cards show it, and tool ids start with it: `NAME:execute`. Default: `agent`. */
  agent?: string
  /** Hears of a message that could not be used. Default: `console.error`. */
  onError?(error: Error): void
}

/** What the SDK gives a handler. */
interface Context<Params> {
  params: Params
  signal?: AbortSignal
}

/** The SDK's `ClientContext`, as in `connection.agent`. */
interface Agent {
  request(method: string, params: never): Promise<unknown>
  notify(method: string, params: never): Promise<void>
}

type ElicitationResponse =
  | { action: 'accept'; content?: Record<string, string | number | boolean | string[]> }
  | { action: 'decline' | 'cancel' }

/** A client's handlers for tool calls, and the requests that make an agent call tools. */
export interface AcpApprovals {
  /** The handler for `session/update`. It ignores all but tool calls. */
  sessionUpdate(context: Context<{ sessionId: string; update: { sessionUpdate: string } }>): void
  /** The handler for `session/request_permission`. */
  requestPermission(
    context: Context<{ sessionId: string; toolCall: ToolCall; options: PermissionOption[] }>,
  ): Promise<PermissionResponse>
  /** The handler for `elicitation/create`. */
  createElicitation(context: Context<{ message: string }>): Promise<ElicitationResponse>
  /** Sends `session/prompt`. When it settles, none of the turn's cards is open. */
  prompt<Params extends { sessionId: string; prompt: unknown[] }>(
    agent: Agent,
    params: Params,
  ): Promise<{ stopReason: string }>
  /** Sends `session/load`. Calls that the gate has already are not shown twice. */
  load<Params extends { sessionId: string }>(agent: Agent, params: Params): Promise<unknown>
  /** Shows what a terminal that your client runs has printed, on the call that names it. */
  terminalOutput(terminal: { sessionId: string; terminalId: string }, text: string): void
  /** Sends `session/cancel`, and closes the session's cards. */
  stop(sessionId: string): Promise<void>
  /** Stops a session, and lets go of its gate. */
  close(sessionId: string): Promise<void>
}

/** Shows an ACP agent's calls in a gate, and answers its questions. Give a function for a gate per session. */
export function connectAcp(
  gate: LinkGate | ((sessionId: string) => LinkGate),
  { agent = 'agent', onError = console.error }: AcpOptions = {},
): AcpApprovals {
  const sessions = new Map<string, Session>()

  function sessionFor(sessionId: string): Session {
    const session =
      sessions.get(sessionId) ??
      createSession(typeof gate === 'function' ? gate(sessionId) : gate, { agent, sessionId, onError })
    sessions.set(sessionId, session)
    return session
  }

  return {
    sessionUpdate({ params: { sessionId, update } }) {
      const isNew = update.sessionUpdate === 'tool_call'
      if (isNew || update.sessionUpdate === 'tool_call_update')
        sessionFor(sessionId).update(update as typeof update & ToolCall, isNew)
    },
    requestPermission: async ({ params, signal }) =>
      sessionFor(params.sessionId).requestPermission(params.toolCall, params.options, signal),
    async createElicitation({ params, signal }) {
      if ('sessionId' in params && typeof params.sessionId === 'string')
        return sessionFor(params.sessionId).elicit(params, signal) as Promise<ElicitationResponse>
      onError(new Error(`A question from "${agent}" was cancelled, since it belongs to no session.`))
      return { action: 'cancel' }
    },
    prompt: (peer, params) =>
      sessionFor(params.sessionId).turn(
        () => peer.request('session/prompt', params as never) as Promise<{ stopReason: string }>,
        () => peer.notify('session/cancel', { sessionId: params.sessionId } as never),
      ),
    load: (peer, params) =>
      sessionFor(params.sessionId).turn(() => peer.request('session/load', params as never)),
    terminalOutput: ({ sessionId, terminalId }, text) => sessionFor(sessionId).print(terminalId, text),
    stop: async (sessionId) => sessions.get(sessionId)?.stop(),
    async close(sessionId) {
      await sessions.get(sessionId)?.close()
      sessions.delete(sessionId)
    },
  }
}
