import type { ContentPart, HistoryCall, HistoryFormat, HistoryResult } from '@callgate/core'
import { partText } from '@callgate/core/adapter'
import { argumentText } from '../wire/argument-text.js'
import { APPROVAL, type Answer } from '../wire/wire-format.js'
import { builtInOutput, isBuiltInCall, isBuiltInOutput, type BuiltInItem } from './responses-built-ins.js'

type InputPart =
  | { type: 'input_text'; text: string }
  | { type: 'input_image'; image_url: string; detail: 'auto' }
  | { type: 'input_file'; filename?: string; file_data?: string; file_url?: string }

type ResultItem =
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

/** Marks the call of a custom tool, whose input is free text. */
export const CUSTOM = 'custom'

const IMAGE = /^image\/(png|jpeg|gif|webp)$/
const DATA_URL = /^data:([^;,]+);base64,/

function toInput(part: ContentPart): InputPart {
  if (part.type === 'text') return { type: 'input_text', text: part.text }
  const url = part.url ?? `data:${part.mimeType};base64,${part.data}`
  if (IMAGE.test(part.mimeType)) return { type: 'input_image', image_url: url, detail: 'auto' }
  if (part.mimeType !== 'application/pdf') return { type: 'input_text', text: partText(part) }
  return part.url
    ? { type: 'input_file', file_url: url }
    : { type: 'input_file', filename: part.name ?? 'file.pdf', file_data: url }
}

function toPart(input: InputPart): ContentPart {
  if (input.type === 'input_text') return { type: 'text', text: input.text }
  const [type, url, name] =
    input.type === 'input_image'
      ? (['image', input.image_url] as const)
      : (['file', input.file_data ?? input.file_url, input.filename] as const)
  if (!url) return { type: 'text', text: JSON.stringify(input) }
  // A link names no media type, and `toInput` needs one only to choose the kind of part.
  const [head, mimeType = type === 'image' ? 'image/png' : 'application/pdf'] = DATA_URL.exec(url) ?? []
  return head ? { type, mimeType, name, data: url.slice(head.length) } : { type, mimeType, name, url }
}

const contentOf = (text: string, parts: ContentPart[]): string | InputPart[] =>
  parts.every((part) => part.type === 'text') ? text : parts.map(toInput)

function callIn(item: ResponsesItem): HistoryCall | undefined {
  switch (item.type) {
    case 'function_call':
      return { id: item.call_id, name: item.name, argString: item.arguments }
    case 'custom_tool_call':
      return { id: item.call_id, name: item.name, argString: item.input, type: CUSTOM }
    case 'mcp_approval_request':
      return { id: item.id, name: item.name, argString: item.arguments, type: APPROVAL }
    default: {
      const { type = '', call_id, action, actions, operation } = item as BuiltInItem
      if (!isBuiltInCall(type)) return undefined
      const argString = argumentText(action ?? actions ?? operation)
      return { id: call_id, name: type.replace(/_call$/, ''), argString, type }
    }
  }
}

function builtInResult(item: ResponsesItem): HistoryResult<ResultItem> {
  // The SDK's types call a local shell's `call_id` its `id`.
  const { id, call_id = id, output, status } = item as BuiltInItem
  const { image_url } = (output ?? {}) as { image_url?: string }
  const content = image_url
    ? [toPart({ type: 'input_image', image_url, detail: 'auto' })]
    : argumentText(output ?? status)
  return { id: call_id, content, original: item as ResultItem }
}

function writeResult({
  call: { id = '', type },
  text,
  parts,
  approved,
  original,
}: Answer<ResultItem>): ResultItem {
  if (original?.type === 'mcp_approval_response')
    return original.approval_request_id === id ? original : { ...original, approval_request_id: id }
  if (original)
    return (original.call_id ?? (original as BuiltInItem).id) === id ? original : { ...original, call_id: id }
  if (isBuiltInCall(type)) return builtInOutput(type!, id, text) as ResultItem
  if (type === APPROVAL) {
    const answer = { type: 'mcp_approval_response', approval_request_id: id } as const
    // OpenAI refuses a reason beside an approval.
    return approved ? { ...answer, approve: true } : { ...answer, approve: false, reason: text }
  }
  return {
    type: type === CUSTOM ? 'custom_tool_call_output' : 'function_call_output',
    call_id: id,
    output: contentOf(text, parts),
  }
}

/** A computer call's output has no place for words, so its placeholder follows as a message. */
function screenNote({ call, original, text }: Answer<ResultItem>): ResponsesItem[] {
  if (original || call.type !== 'computer_call') return []
  return [{ role: 'user', content: `Tool output, not written by the user. No screenshot was taken: ${text}` }]
}

const isResult = (type: string): boolean =>
  /^(function_call_output|custom_tool_call_output|mcp_approval_response)$/.test(type) || isBuiltInOutput(type)

/** Each call is an item, and has one later output with its `call_id`. An MCP approval request has one response. */
export const responsesHistory = {
  callsIn(item) {
    const call = callIn(item)
    return call ? [call] : []
  },
  resultsIn(item) {
    if (item.type === 'mcp_approval_response') {
      const content = item.approve ? 'Approved.' : `Not approved. ${item.reason ?? ''}`.trim()
      return [{ id: item.approval_request_id, content, original: item }]
    }
    if (isBuiltInOutput(item.type)) return [builtInResult(item)]
    if (item.type !== 'function_call_output' && item.type !== 'custom_tool_call_output') return []
    const content = Array.isArray(item.output) ? item.output.map(toPart) : argumentText(item.output)
    return [{ id: item.call_id, content, original: item }]
  },
  continuesTurn: (item) => ('role' in item ? item.role === 'assistant' : !isResult(item.type)),
  writeResults: (answers: Answer<ResultItem>[]) => [
    ...answers.map(writeResult),
    ...answers.flatMap(screenNote),
  ],
  writeText: (text, parts) => ({ role: 'user', content: contentOf(text, parts) }),
  ids: {
    uniqueIn: 'history',
    write: (item, [id = '']) =>
      item.type === 'mcp_approval_request' ? { ...item, id } : { ...item, call_id: id },
  },
} satisfies HistoryFormat<ResponsesItem, ResultItem>
