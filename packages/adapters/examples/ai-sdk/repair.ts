import { repairToolCalls, uiMessages } from '@callgate/adapters/ai-sdk'
import { patchToolCalls } from '@callgate/core'
import { convertToModelMessages, streamText, wrapLanguageModel, type UIMessage } from 'ai'
import { model } from './app.js'

export async function replyTo(saved: UIMessage[]): Promise<string> {
  const result = streamText({
    model: wrapLanguageModel({ model, middleware: repairToolCalls() }),
    messages: await convertToModelMessages(await patchToolCalls(saved, { format: uiMessages })),
  })
  return result.text
}
