import { query, type Options, type SDKMessage } from '@anthropic-ai/claude-agent-sdk'
import { gateQuery } from '@callgate/adapters/claude-agent'

type GateOrConversation = Parameters<typeof gateQuery>[0]

export async function send(
  gate: GateOrConversation,
  prompt: string,
  options: Options,
  show: (message: SDKMessage) => void,
) {
  const gatedQuery = gateQuery(gate, query)
  for await (const message of gatedQuery({ prompt, options })) show(message)
}
