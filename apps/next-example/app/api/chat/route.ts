import { openai } from '@ai-sdk/openai'
import { describeCalls, gateTools, repairToolCalls, uiMessages } from '@callgate/adapters/ai-sdk'
import { patchToolCalls } from '@callgate/core'
import {
  convertToModelMessages,
  safeValidateUIMessages,
  stepCountIs,
  streamText,
  wrapLanguageModel,
} from 'ai'
import { mockModel } from '../../../lib/mock-model'
import { createTools } from '../../../lib/tools'

const model = wrapLanguageModel({
  model: process.env.OPENAI_API_KEY ? openai.chat(process.env.OPENAI_MODEL ?? 'gpt-5-mini') : mockModel,
  middleware: repairToolCalls(),
})

// The record of which approvals have run is in memory. This secret dies with it, so a restart replays nothing.
const secret = crypto.randomUUID()

export async function POST(request: Request): Promise<Response> {
  const body = await request.json().catch(() => null)
  const messages = await safeValidateUIMessages({ messages: body?.messages })
  if (!messages.success || typeof body.id !== 'string')
    return new Response('Send JSON with the id and the messages of a chat.', { status: 400 })

  const result = streamText({
    model,
    messages: await convertToModelMessages(await patchToolCalls(messages.data, { format: uiMessages })),
    tools: gateTools(createTools(body.id), {
      modes: { readFile: 'always-allow' },
      rules: [{ action: 'deny', tool: 'readFile', match: { path: { path: 'secrets' } } }],
      choices: body.choices,
    }),
    experimental_toolApprovalSecret: secret,
    experimental_transform: describeCalls,
    stopWhen: stepCountIs(10),
    abortSignal: request.signal,
  })
  return result.toUIMessageStreamResponse()
}
