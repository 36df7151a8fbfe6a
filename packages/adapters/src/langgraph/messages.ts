import { STOP_ERRORS } from '@callgate/core/adapter'
import type { LinkedCall } from '@callgate/core/link'

/** What is read of a LangChain message, whether it is an instance or plain JSON. */
export interface Message {
  type: string
  id?: string
  content?: unknown
  tool_calls?: { id?: string; name: string; args: unknown }[]
  invalid_tool_calls?: { id?: string; name?: string; args?: string }[]
  tool_call_chunks?: { id?: string; name?: string; args?: string; index?: number }[]
  tool_call_id?: string
  status?: string
}

/** The messages in a graph's state. */
export function messagesIn(values: unknown): Message[] {
  const { messages } = Object(values) as { messages?: unknown }
  return Array.isArray(messages) ? messages : []
}

/** A tool message's content as text. */
export const textOf = ({ content }: Message): string =>
  Array.isArray(content) ? content.map((block) => Object(block).text ?? '').join('') : String(content ?? '')

/**
 * Puts a result for each unanswered call before the new messages of `input`. LangGraph forgets an interrupt when
 * it gets new input, and a provider refuses a history in which a call has no result.
 */
export function withResults(
  input: unknown,
  history: Message[],
  cardOf: (id: string) => LinkedCall | undefined,
): unknown {
  const { messages } = Object(input) as { messages?: unknown }
  const start = history.findLastIndex(({ type }) => type !== 'tool')
  const answered = history.slice(start + 1)
  const open = (history[start]?.tool_calls ?? []).filter(
    ({ id }) => !answered.some((one) => one.tool_call_id === id),
  )
  if (messages === undefined || !open.length) return input

  const closing = open.map(({ id = '', name }) => {
    const call = cardOf(id)?.current()
    const ending =
      call?.error ?? STOP_ERRORS[cardOf(id)?.isAsked && !cardOf(id)?.isSent ? 'cancelled' : 'interrupted']
    return { type: 'tool', tool_call_id: id, name, status: 'error', content: ending.message }
  })
  // Results from a step that was interrupted are in no checkpoint yet, and would be lost with it.
  return { ...(input as object), messages: [...answered, ...closing, messages].flat() }
}
