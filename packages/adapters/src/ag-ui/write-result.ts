import type { Message, ToolCall, ToolMessage } from '@ag-ui/client'

/** The messages with a result placed after its call. Unchanged if the call is no longer among them. */
export function withResult(messages: Message[], result: ToolMessage): Message[] {
  const isItsCall = (call: ToolCall): boolean => call.id === result.toolCallId
  const at = messages.findLastIndex(
    (message) => message.role === 'assistant' && message.toolCalls?.some(isItsCall),
  )
  const owner = messages[at]
  if (owner?.role !== 'assistant') return messages
  let end = at + 1
  while (messages[end]?.role === 'tool') end++
  const toolCalls = owner.toolCalls!.map((call) => (isItsCall(call) ? withValidArguments(call) : call))
  return messages.with(at, { ...owner, toolCalls }).toSpliced(end, 0, result)
}

/** Providers refuse arguments that were cut short. The call's result says what became of it. */
function withValidArguments(call: ToolCall): ToolCall {
  try {
    JSON.parse(call.function.arguments)
    return call
  } catch {
    return { ...call, function: { ...call.function, arguments: '{}' } }
  }
}
