import { gateRoute } from '@callgate/adapters/ai-sdk'
import { convertToModelMessages, stepCountIs, streamText } from 'ai'
import { model, tools } from './app.js'

export async function POST(request: Request) {
  const { messages, choices } = await request.json()
  return streamText({
    ...gateRoute({ model, tools, choices }),
    messages: await convertToModelMessages(messages),
    experimental_toolApprovalSecret: process.env.TOOL_APPROVAL_SECRET,
    stopWhen: stepCountIs(20),
    abortSignal: request.signal,
  }).toUIMessageStreamResponse()
}
