import { connectGraph } from '@callgate/adapters/langgraph'
import type { LinkGate } from '@callgate/core/link'
import { Command } from '@langchain/langgraph'
import type { createAgent } from 'langchain'

export function createChat(gate: LinkGate, agent: ReturnType<typeof createAgent>, thread_id: string) {
  const approvals = connectGraph(gate, agent, { Command }) // one for each thread
  const send = (content: string, signal?: AbortSignal) =>
    approvals.invoke({ messages: [{ role: 'user', content }] }, { configurable: { thread_id }, signal })
  const resume = () => approvals.invoke(null, { configurable: { thread_id } }) // after a restart

  return { approvals, send, resume }
}
