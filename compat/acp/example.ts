import * as acp from '@agentclientprotocol/sdk'
import { connectAcp } from '@callgate/adapters/acp'
import type { LinkGate } from '@callgate/core/link'

export async function startChat(gate: LinkGate, stream: acp.Stream, cwd: string) {
  const approvals = connectAcp(gate, { agent: 'coder' })
  const { agent } = acp
    .client({ name: 'my-app' })
    .onNotification('session/update', approvals.sessionUpdate)
    .onRequest('session/request_permission', approvals.requestPermission)
    .onRequest('elicitation/create', approvals.createElicitation)
    .connect(stream)

  const clientCapabilities = { elicitation: { form: {}, url: {} } }
  await agent.request('initialize', { protocolVersion: acp.PROTOCOL_VERSION, clientCapabilities })
  const { sessionId } = await agent.request('session/new', { cwd, mcpServers: [] })
  const send = (text: string) => approvals.prompt(agent, { sessionId, prompt: [{ type: 'text', text }] })

  return { approvals, agent, sessionId, send }
}
