import { convertToModelMessages, stepCountIs, streamText } from 'ai'
import { model, tools } from '../app.js'

export async function POST(request: Request) {
  const { messages } = await request.json()
  return streamText({
    model,
    messages: await convertToModelMessages(messages),
    tools,
    stopWhen: stepCountIs(20),
    abortSignal: request.signal,
  }).toUIMessageStreamResponse()
}
