import * as acp from '@agentclientprotocol/sdk'
import type { LinkGate } from '@callgate/core/link'
import { onTestFinished, vi } from 'vitest'
import { startChat } from '../example.js'

export const OPTIONS: acp.PermissionOption[] = [
  { optionId: 'forever', name: 'Always allow edits', kind: 'allow_always' },
  { optionId: 'never', name: 'Never allow edits', kind: 'reject_always' },
  { optionId: 'yes', name: 'Allow', kind: 'allow_once' },
  { optionId: 'no', name: 'Skip', kind: 'reject_once' },
]

const sessionId = 'session-1'

function turnOf(client: acp.AgentContext, cancelled: AbortSignal) {
  return {
    client,
    cancelled,
    call: (call: acp.ToolCall) =>
      client.notify('session/update', { sessionId, update: { sessionUpdate: 'tool_call', ...call } }),
    update: (update: acp.ToolCallUpdate) =>
      client.notify('session/update', {
        sessionId,
        update: { sessionUpdate: 'tool_call_update', ...update },
      }),
    /** Resolves to the option that was picked, or to "cancelled". */
    async ask(
      toolCall: acp.ToolCallUpdate,
      options = OPTIONS,
      sending?: acp.SendRequestOptions,
    ): Promise<string> {
      const { outcome } = await client.request(
        'session/request_permission',
        { sessionId, toolCall, options },
        sending,
      )
      return outcome.outcome === 'selected' ? outcome.optionId : outcome.outcome
    },
    elicit: (params: object) => client.request('elicitation/create', { sessionId, ...params } as never),
  }
}

export type Turn = ReturnType<typeof turnOf>

/** The guide's client, joined by a byte stream to an agent on the real SDK. `play` is each of the agent's turns. */
export async function startAgent(gate: LinkGate, play: (turn: Turn) => Promise<unknown>) {
  const [up, down] = [new TransformStream<Uint8Array>(), new TransformStream<Uint8Array>()]
  let cancel = new AbortController()
  const connection = acp
    .agent({ name: 'scripted' })
    .onRequest('initialize', () => ({ protocolVersion: acp.PROTOCOL_VERSION }))
    .onRequest('session/new', () => ({ sessionId }))
    .onRequest('session/load', async ({ client }) => (await play(turnOf(client, cancel.signal)), {}))
    .onNotification('session/cancel', () => cancel.abort())
    .onRequest('session/prompt', async ({ client }) => {
      const { signal } = (cancel = new AbortController())
      await play(turnOf(client, signal))
      return { stopReason: signal.aborted ? 'cancelled' : 'end_turn' }
    })
    .connect(acp.ndJsonStream(down.writable, up.readable))
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => {
    connection.close()
    errors.mockRestore()
  })
  const chat = await startChat(gate, acp.ndJsonStream(up.writable, down.readable), '/project')
  return { ...chat, errors, hangUp: () => down.writable.close() }
}
