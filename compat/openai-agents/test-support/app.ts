import type { LinkGate } from '@callgate/core/link'
import { OpenAIProvider, Runner, setTraceProcessors, tool, type Tool } from '@openai/agents'
import { z } from 'zod'
import { startModel } from '../../test-support/model.js'
import { createChat } from '../example.js'

setTraceProcessors([])

/** The guide's app on the scripted model, with a tool `write` that needs approval. */
export async function startApp(
  body?: (args: { path: string }) => unknown,
  more: Tool[] = [],
  useResponses = true,
) {
  const model = await startModel()
  const modelProvider = new OpenAIProvider({ apiKey: 'dummy', baseURL: `${model.origin}/v1`, useResponses })
  const runner = new Runner({ modelProvider, tracingDisabled: true })
  const ran: string[] = []
  const write = tool({
    name: 'write',
    description: 'Writes a file.',
    parameters: z.object({ path: z.string() }),
    needsApproval: true,
    execute: async (args) => (ran.push(args.path), (await body?.(args)) ?? `wrote ${args.path}`),
  })
  const store = new Map<string, string>()
  return {
    model,
    runner,
    ran,
    store,
    open: (gate: LinkGate) => createChat(gate, runner, [write, ...more], store),
  }
}
