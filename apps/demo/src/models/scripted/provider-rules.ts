import type { FormatName, Message } from '../model.js'

// What each provider demands of a history. Nothing here uses Callgate, so it is a real check of Callgate's work.

const listOf = (value: unknown): Message[] => (Array.isArray(value) ? value : [])
const sameIds = (left: unknown[], right: unknown[]): boolean =>
  String(left.toSorted()) === String(right.toSorted())

function parses(text: unknown): boolean {
  try {
    return typeof JSON.parse(text as string) === 'object'
  } catch {
    return false
  }
}

function openaiChat(messages: Message[]): string | undefined {
  const unanswered = new Set<unknown>()
  for (const message of messages) {
    if (message.role === 'tool') {
      if (unanswered.delete(message.tool_call_id)) continue
      return `The tool message for ${message.tool_call_id} answers no call in the message before it.`
    }
    if (unanswered.size > 0) break
    for (const { id, function: called } of listOf(message.tool_calls)) {
      if (called && !parses((called as Message).arguments)) return `The arguments of ${id} are not JSON.`
      unanswered.add(id)
    }
  }
  return unanswered.size > 0 ? `No tool message answers ${[...unanswered].join(', ')}.` : undefined
}

function openaiResponses(items: Message[]): string | undefined {
  const seen = new Set<unknown>()
  const unanswered = new Set<unknown>()
  for (const { type, call_id } of items) {
    if (type === 'function_call_output' && !unanswered.delete(call_id))
      return `No call has the id ${call_id}.`
    if (type !== 'function_call') continue
    if (seen.has(call_id)) return `Two calls have the id ${call_id}.`
    seen.add(call_id)
    unanswered.add(call_id)
  }
  return unanswered.size > 0 ? `No output answers ${[...unanswered].join(', ')}.` : undefined
}

function anthropic(messages: Message[]): string | undefined {
  const seen = new Set<unknown>()
  let asked: unknown[] = []
  for (const { role, content } of [...messages, {} as Message]) {
    const blocks = listOf(content)
    const results = blocks.filter(({ type }) => type === 'tool_result')
    const answered = results.map((result) => result.tool_use_id)
    const comeFirst = results.every((result, index) => role === 'user' && blocks[index] === result)
    if (!comeFirst || !sameIds(asked, answered)) {
      return 'The message after tool_use blocks must open with one tool_result for each, and hold no others.'
    }
    asked = blocks.filter(({ type }) => type === 'tool_use').map(({ id }) => id)
    for (const id of asked) {
      if (seen.has(id) || !/^[\w-]+$/.test(String(id)))
        return `The tool_use id ${id} is repeated or malformed.`
      seen.add(id)
    }
  }
  return undefined
}

function gemini(contents: Message[]): string | undefined {
  let asked = 0
  for (const { parts } of [...contents, {} as Message]) {
    const count = (field: string): number => listOf(parts).filter((part) => part[field]).length
    if (count('functionResponse') !== asked)
      return 'A turn must hold one functionResponse for each functionCall before it.'
    asked = count('functionCall')
  }
  return undefined
}

/** The 400 with which a provider would refuse a history, if it would. */
export function refusalOf(format: FormatName, messages: Message[]): Response | undefined {
  const message = { openaiChat, openaiResponses, anthropic, gemini }[format](messages)
  return message
    ? Response.json({ error: { type: 'invalid_request_error', message } }, { status: 400 })
    : undefined
}
