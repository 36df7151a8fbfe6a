import { argumentText } from '../wire/argument-text.js'
import type { ChatMessage } from './chat-history.js'

/** Cures two things that other software saves and OpenAI refuses: an empty call list, and a result that is not text. */
export function mendChat(messages: readonly ChatMessage[]): Map<number, ChatMessage> {
  const mended = new Map<number, ChatMessage>()
  messages.forEach((message, index) => {
    if (message.role === 'assistant' && message.tool_calls?.length === 0) {
      const { tool_calls: _none, ...rest } = message
      mended.set(index, { ...rest, content: rest.content ?? '' })
    } else if (message.role === 'tool' && !isContent(message.content))
      mended.set(index, { ...message, content: argumentText(message.content) })
  })
  return mended
}

// Parts other than text stay, since some compatible servers take them.
const isContent = (content: unknown): boolean =>
  typeof content === 'string' ||
  (Array.isArray(content) && content.length > 0 && content.every((part) => typeof part?.type === 'string'))
