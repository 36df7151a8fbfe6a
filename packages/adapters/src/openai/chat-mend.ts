import { argumentText, objectText } from '../wire/argument-text.js'
import { mapSame, mendWith, soundText, withField } from '../wire/mend.js'
import type { ChatMessage, ChatToolCall, ToolMessage } from './chat-messages.js'
import { createNameCure } from './rules.js'

type Content = ToolMessage['content']

function cureCall(call: ChatToolCall, cureName: (name: unknown) => string): ChatToolCall {
  if (call.type === 'custom')
    return withField(call, 'custom', withField(call.custom, 'name', cureName(call.custom.name)))
  const named = withField(call.function ?? {}, 'name', cureName(call.function?.name))
  const whole = withField(named, 'arguments', objectText(named.arguments))
  return withField(withField(call, 'type', 'function'), 'function', whole)
}

function cureResult(content: Content): Content {
  if (
    !Array.isArray(content) ||
    content.length === 0 ||
    content.some((part) => typeof part?.type !== 'string')
  )
    return soundText(argumentText(content))
  return mapSame(content, (part) =>
    typeof part.text === 'string' ? withField(part, 'text', soundText(part.text)) : part,
  )
}

/** Cures what other software saves and OpenAI refuses: a malformed call, an empty list of them, a result that is not text. */
export const mendChat: (messages: readonly ChatMessage[]) => Map<number, ChatMessage> =
  /* @__PURE__ */ mendWith((messages) => {
    const cureName = createNameCure(() =>
      messages.map((message) => message.role === 'tool' && message.content),
    )
    return messages.map((message) => {
      if (message.role === 'tool') return withField(message, 'content', cureResult(message.content))
      if (message.role !== 'assistant' || !message.tool_calls) return message
      const calls = mapSame(message.tool_calls, (call) => (call ? cureCall(call, cureName) : undefined))
      if (calls.length > 0) return withField(message, 'tool_calls', calls)
      const { tool_calls: _none, ...rest } = message
      return { ...rest, content: rest.content ?? '' }
    })
  })
