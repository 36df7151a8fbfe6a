/** An entry of an assistant message's `tool_calls`. */
export type ChatToolCall =
  | { id: string; type: 'function'; function: { name: string; arguments: string } }
  | { id: string; type: 'custom'; custom: { name: string; input: string } }

/** The result of a call. */
export type ToolMessage = {
  role: 'tool'
  tool_call_id: string
  content: string | { type: 'text'; text: string }[]
}

/** The chat messages that Callgate writes. A history may hold any others too. */
export type ChatMessage =
  | { role: 'user'; content: string }
  | { role: 'assistant'; content: string | null; tool_calls?: ChatToolCall[] }
  | ToolMessage
