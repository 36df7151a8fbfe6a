import { wireFormat, type ObjectSchema, type WireFormat } from '../wire/wire-format.js'
import { chatHistory, type ChatMessage } from './chat-history.js'
import { createChatReader } from './chat-reader.js'

interface ChatTool {
  type: 'function'
  function: { name: string; description?: string; parameters: ObjectSchema }
}

/** OpenAI's Chat Completions format, and the servers that are compatible with it. */
export const openaiChat: WireFormat<ChatMessage, ChatTool, { choices: readonly unknown[] }> =
  /* @__PURE__ */ wireFormat({
    name: 'openaiChat',
    history: chatHistory,
    createReader: createChatReader,
    tools: (tools) =>
      tools.map(({ schema, ...tool }): ChatTool => ({
        type: 'function',
        function: { ...tool, parameters: schema },
      })),
  })
