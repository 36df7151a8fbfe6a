import { HttpAgent } from '@ag-ui/client'
import { connectAgUi, type AgUiConnection } from '@callgate/adapters/ag-ui'
import type { Gate } from '@callgate/core'

export function startChat(
  gate: Gate,
  url: string,
): AgUiConnection & { send(content: string): Promise<void> } {
  const agent = new HttpAgent({ url })
  const connection = connectAgUi(gate, agent)

  async function send(content: string): Promise<void> {
    agent.addMessage({ id: crypto.randomUUID(), role: 'user', content })
    await connection.run() // in place of agent.runAgent()
  }
  return { ...connection, send }
}
