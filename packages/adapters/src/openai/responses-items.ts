import type { InputPart } from './responses-parts.js'

/** The longest id that OpenAI takes, of an item or of a call. */
export const ID_LENGTH = 64

/** An item that answers a call. */
export type ResultItem =
  | { type: 'function_call_output'; call_id: string; output: string | InputPart[] }
  | { type: 'custom_tool_call_output'; call_id: string; output: string | InputPart[] }
  | { type: 'mcp_approval_response'; approval_request_id: string; approve: boolean; reason?: string }

/** The Responses items that Callgate writes. Others, such as those of hosted tools, pass through unchanged. */
export type ResponsesItem =
  | { type?: 'message'; role: 'user' | 'assistant'; content: string | InputPart[] }
  | { type: 'reasoning'; id: string; summary: { type: 'summary_text'; text: string }[] }
  | { type: 'function_call'; id?: string; call_id: string; name: string; arguments: string }
  | { type: 'custom_tool_call'; id?: string; call_id: string; name: string; input: string }
  | { type: 'mcp_approval_request'; id: string; server_label: string; name: string; arguments: string }
  | ResultItem

/** Whether an item is the output of a function or of a custom tool. */
export const isToolOutput = (item: ResponsesItem): item is Extract<ResultItem, { output: unknown }> =>
  item.type === 'function_call_output' || item.type === 'custom_tool_call_output'
