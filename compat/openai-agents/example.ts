import { connectAgents } from '@callgate/adapters/openai-agents'
import type { LinkGate } from '@callgate/core/link'
import { Agent, RunState, type AgentInputItem, type Runner, type Tool } from '@openai/agents'

export function createChat(gate: LinkGate, runner: Runner, tools: Tool[], store: Map<string, string>) {
  const approvals = connectAgents(gate) // one for each conversation

  const helper = new Agent({ name: 'Helper', tools })
  const askHelper = helper.asTool({ toolName: 'helper', onStream: approvals.onStream })
  const agent = new Agent({ name: 'Assistant', tools: [...tools, askHelper] })

  async function send(input: string | AgentInputItem[], signal?: AbortSignal) {
    const result = await approvals.run(input, (next, options) => runner.run(agent, next, options), {
      signal, // Stop
      onPause: (state) => store.set('run', state.toString()),
    })
    return result
  }

  async function resume() {
    const state = await RunState.fromString(agent, store.get('run')!)
    return approvals.run(state, (next, options) => runner.run(agent, next, options))
  }

  return { approvals, agent, send, resume }
}
