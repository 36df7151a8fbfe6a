import type { ContentPart, HistoryFormat } from '@callgate/core'
import { argumentText } from '../wire/argument-text.js'
import { idsUpTo } from '../wire/ids.js'
import { withField } from '../wire/mend.js'
import type { Answer } from '../wire/wire-format.js'
import { mendChat } from './chat-mend.js'
import type { ChatMessage, ChatToolCall, ToolMessage } from './chat-messages.js'
import { toInput, toPart } from './responses-parts.js'

const toolCallsOf = (message: ChatMessage): ChatToolCall[] =>
  (message.role === 'assistant' && message.tool_calls) || []

type SavedPart = { type: string; text?: string; image_url?: { url?: unknown } }

function savedPart(part: SavedPart): ContentPart {
  const image_url = part.image_url?.url
  if (typeof image_url === 'string') return toPart({ type: 'input_image', image_url, detail: 'auto' })
  return { type: 'text', text: part.text ?? JSON.stringify(part) }
}

const contentOf = ({ content }: ToolMessage): string | ContentPart[] =>
  Array.isArray(content) ? content.map(savedPart) : argumentText(content)

/** Some compatible servers take images in a result. OpenAI takes them only from the user. */
const suits = ({ content }: ToolMessage): boolean =>
  !Array.isArray(content) || content.every((part) => part.type === 'text')

function userMessage(parts: ContentPart[]): ChatMessage {
  const content = parts.map(toInput).map((input) => {
    if (input.type === 'input_image') return { type: 'image_url', image_url: { url: input.image_url } }
    return { type: 'text', text: input.type === 'input_text' ? input.text : '[A file cannot be shown here.]' }
  })
  // Only a history that already held such parts gets them, so its own type has room for them.
  return { role: 'user', content } as object as ChatMessage
}

const isImage = (part: ContentPart): boolean => part.type !== 'text'

function writeResult({ call: { id = '' }, text, parts, original }: Answer<ToolMessage>): ChatMessage {
  if (!original) return { role: 'tool', tool_call_id: id, content: text }
  const result = withField(original, 'tool_call_id', id)
  if (suits(original)) return result
  const lines = parts.map((part) => (part.type === 'text' ? part.text : '[An image follows the results.]'))
  return { ...result, content: lines.join('\n') }
}

function writeImages({ call, parts, original }: Answer<ToolMessage>): ChatMessage[] {
  if (!original || !parts.some(isImage)) return []
  const text = `Tool output, not written by the user. It is from the call ${call.id}:`
  return [userMessage([{ type: 'text', text }, ...parts.filter(isImage)])]
}

/** A `tool` message for each call follows the assistant's message. Its content is text. */
export const chatHistory = {
  callsIn: (message) =>
    toolCallsOf(message).map((call) =>
      call.type === 'custom'
        ? { id: call.id, name: call.custom.name, argString: call.custom.input }
        : { id: call.id, name: call.function?.name, argString: argumentText(call.function?.arguments) },
    ),
  resultsIn: (message) =>
    message.role === 'tool'
      ? [{ id: message.tool_call_id, content: contentOf(message), original: message }]
      : [],
  writeResults: (answers: Answer<ToolMessage>[]) => [
    ...answers.map(writeResult),
    ...answers.flatMap(writeImages),
  ],
  writeText: (content, parts) => (parts.some(isImage) ? userMessage(parts) : { role: 'user', content }),
  suits,
  mend: mendChat,
  ids: {
    uniqueIn: 'turn',
    clean: /* @__PURE__ */ idsUpTo(40),
    write: (message, ids) => ({
      ...message,
      tool_calls: toolCallsOf(message).map((call, at) => ({ ...call, id: ids[at]! })),
    }),
  },
} satisfies HistoryFormat<ChatMessage, ToolMessage>
