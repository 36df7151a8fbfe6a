import { describeCalls, gateTools } from '../../packages/adapters/src/ai-sdk/index.js'
import { streamText, tool, type LanguageModel, type ModelMessage } from 'ai'
import { z } from 'zod'

const tools = { pay: tool({ inputSchema: z.object({ cents: z.number() }), execute: ({ cents }) => cents }) }

/** Holds that the app's own `toolApproval` keeps its types. */
export const reply = (model: LanguageModel, messages: ModelMessage[], choices: unknown) =>
  streamText({
    model,
    messages,
    tools: gateTools(tools, { choices }),
    toolApproval: gateTools.approval({ pay: ({ cents }) => (cents > 10_000 ? 'denied' : undefined) }),
    experimental_transform: describeCalls,
  })
