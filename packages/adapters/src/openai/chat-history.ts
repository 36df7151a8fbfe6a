import type { HistoryFormat } from '@callgate/core'
import { argumentText } from '../wire/argument-text.js'
import { idsUpTo } from '../wire/ids.js'
import type { Answer } from '../wire/wire-format.js'
import { mendChat } from './chat-mend.js'
import type { ChatMessage, ChatToolCall, ToolMessage } from './chat-messages.js'

const toolCallsOf = (message: ChatMessage): ChatToolCall[] =>
  (message.role === 'assistant' && message.tool_calls) || []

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
      ? [{ id: message.tool_call_id, content: textOf(message), original: message }]
      : [],
  writeResults: (answers: Answer<ToolMessage>[]) =>
    answers.map(({ call: { id = '' }, text, original }): ChatMessage => {
      if (!original) return { role: 'tool', tool_call_id: id, content: text }
      return original.tool_call_id === id ? original : { ...original, tool_call_id: id }
    }),
  writeText: (content) => ({ role: 'user', content }),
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

const textOf = ({ content }: ToolMessage): string =>
  Array.isArray(content)
    ? content.map((part) => part.text ?? JSON.stringify(part)).join('\n')
    : argumentText(content)
