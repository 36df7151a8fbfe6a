import type { ObjectSchema } from '../wire/schema/keywords.js'
import { wireFormat, type WireFormat } from '../wire/wire-format.js'
import { chatHistory } from './chat-history.js'
import type { ChatMessage } from './chat-messages.js'
import { createChatReader } from './chat-reader.js'
import { TOOL_RULES } from './rules.js'

interface ChatTool {
  type: 'function'
  function: { name: string; description?: string; parameters: ObjectSchema }
}

/**
 * OpenAI's Chat Completions format, and the servers that are compatible with it. A reply keeps its reasoning
 * fields and `extra_content`. It leaves out audio, thinking inside `content`, and every choice but the first.
 */
export const openaiChat: WireFormat<ChatMessage, ChatTool, { choices: readonly unknown[] }> =
  /* @__PURE__ */ wireFormat({
    name: 'openaiChat',
    history: chatHistory,
    createReader: createChatReader,
    toolRules: TOOL_RULES,
    tools: (tools) =>
      tools.map(({ schema, ...tool }): ChatTool => ({
        type: 'function',
        function: { ...tool, parameters: schema },
      })),
  })
