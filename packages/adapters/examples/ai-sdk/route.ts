import { describeCalls, gateTools } from '@callgate/adapters/ai-sdk'
import { convertToModelMessages, stepCountIs, streamText } from 'ai'
import { model, tools } from './app.js'

export async function POST(request: Request) {
  const { messages, choices } = await request.json()
  return streamText({
    model,
    messages: await convertToModelMessages(messages),
    tools: gateTools(tools, { choices }),
    experimental_toolApprovalSecret: process.env.TOOL_APPROVAL_SECRET,
    experimental_transform: describeCalls,
    stopWhen: stepCountIs(20),
    abortSignal: request.signal,
  }).toUIMessageStreamResponse()
}
