import type { HistoryCall, HistoryFormat, HistoryResult } from '@callgate/core'
import { argumentText } from '../wire/argument-text.js'
import { idsUpTo } from '../wire/ids.js'
import { withField } from '../wire/mend.js'
import { APPROVAL, type Answer } from '../wire/wire-format.js'
import {
  builtInArgs,
  builtInOutput,
  isBuiltInCall,
  isBuiltInOutput,
  leftOverText,
  outputTypeOf,
  type BuiltInItem,
} from './responses-built-ins.js'
import { addressingOf, CUSTOM, toolNameOf, type CallItem } from './responses-calls.js'
import { ID_LENGTH, isToolOutput, type ResponsesItem, type ResultItem } from './responses-items.js'
import { mendResponses } from './responses-mend.js'
import { contentOf, toPart } from './responses-parts.js'

function callIn(item: ResponsesItem): HistoryCall | undefined {
  if (item.type === 'mcp_approval_request')
    return { id: item.id, name: item.name, argString: item.arguments, type: APPROVAL }
  const call = item as CallItem
  let argString: string
  if (item.type === 'function_call') argString = item.arguments
  else if (item.type === 'custom_tool_call') argString = item.input
  else if (isBuiltInCall(call)) argString = argumentText(builtInArgs(call))
  else return undefined
  return { id: call.call_id, name: toolNameOf(call), argString, ...addressingOf(call) }
}

function builtInResult(item: ResponsesItem): HistoryResult<ResultItem> {
  // The SDK's types call a local shell's `call_id` its `id`.
  const { id, call_id = id, output, tools, status } = item as BuiltInItem
  const { image_url } = (output ?? {}) as { image_url?: string }
  const content = image_url
    ? [toPart({ type: 'input_image', image_url, detail: 'auto' })]
    : argumentText(output ?? tools ?? status)
  return { id: call_id, content, original: item as ResultItem }
}

function resultTypeOf({ type }: HistoryCall): string {
  if (type === APPROVAL) return 'mcp_approval_response'
  return outputTypeOf(type === CUSTOM ? 'custom_tool_call' : (type ?? 'function_call'))
}

function writeResult(answer: Answer<ResultItem>): ResultItem {
  const { call, text, parts, approved, original } = answer
  const { id = '', echo: { pending_safety_checks: _checks, ...echo } = {} } = call
  const type = resultTypeOf(call)
  if (original?.type === type) {
    if (original.type === 'mcp_approval_response') return withField(original, 'approval_request_id', id)
    const hasId = (original.call_id ?? (original as BuiltInItem).id) === id
    return hasId && suits(original, call) ? original : { ...original, ...echo, call_id: id }
  }
  if (type === 'mcp_approval_response') {
    // OpenAI refuses a reason beside an approval.
    return {
      type,
      approval_request_id: id,
      ...(approved ? { approve: true } : { approve: false, reason: text }),
    }
  }
  const output = builtInOutput(answer) ?? { output: contentOf(text, parts) }
  return { type, call_id: id, ...output, ...echo } as ResultItem
}

/** An output has the type that its call demands, and names the program that made the call. */
const suits = (result: ResultItem, call: HistoryCall): boolean =>
  result.type === resultTypeOf(call) && (!call.echo?.caller || !!(result as CallItem).caller)

/** Some outputs have no place for words, which then follow as a message. */
function writeLeftOver(answer: Answer<ResultItem>): ResponsesItem[] {
  const text = answer.original?.type === resultTypeOf(answer.call) ? undefined : leftOverText(answer)
  return text ? [{ role: 'user', content: `Tool output, not written by the user. ${text}` }] : []
}

const isResult = (item: ResponsesItem): boolean =>
  isToolOutput(item) || item.type === 'mcp_approval_response' || isBuiltInOutput(item)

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
    if (isBuiltInOutput(item)) return [builtInResult(item)]
    if (!isToolOutput(item)) return []
    const content = Array.isArray(item.output) ? item.output.map(toPart) : argumentText(item.output)
    return [{ id: item.call_id, content, original: item }]
  },
  continuesTurn: (item) => ('role' in item ? item.role === 'assistant' : !isResult(item)),
  writeResults: (answers: Answer<ResultItem>[]) => [
    ...answers.map(writeResult),
    ...answers.flatMap(writeLeftOver),
  ],
  writeText: (text, parts) => ({ role: 'user', content: contentOf(text, parts) }),
  mend: mendResponses,
  suits,
  ids: {
    uniqueIn: 'history',
    clean: /* @__PURE__ */ idsUpTo(ID_LENGTH),
    write: (item, [id = '']) =>
      item.type === 'mcp_approval_request' ? { ...item, id } : { ...item, call_id: id },
  },
} satisfies HistoryFormat<ResponsesItem, ResultItem>
