import { userSays } from './play.js'
import type { FormatName } from './provider-rules.js'

interface Dialect {
  text(text: string): any
  calls(ids: string[]): any[]
  result(id: string, text: string): any
  /** Each call's result as JSON text, in call order. The history must be valid. */
  answers(history: any[]): string[]
}

/** The results that follow each message with calls, matched by id. */
const nextResults = (
  history: any[],
  callsOf: (message: any) => string[],
  resultOf: (later: any[], id: string) => unknown,
): string[] =>
  history.flatMap((message, at) =>
    callsOf(message).map((id) => JSON.stringify(resultOf(history.slice(at + 1), id))),
  )

const dialects: Record<FormatName, Dialect> = {
  openaiChat: {
    text: (content) => ({ role: 'assistant', content }),
    calls: (ids) => [
      {
        role: 'assistant',
        content: null,
        tool_calls: ids.map((id) => ({
          id,
          type: 'function',
          function: { name: 'read', arguments: '{"n":1}' },
        })),
      },
    ],
    result: (id, content) => ({ role: 'tool', tool_call_id: id, content }),
    answers: (history) =>
      nextResults(
        history,
        (message) => message.tool_calls?.map((call: any) => call.id) ?? [],
        (later, id) => later.find((message) => message.tool_call_id === id).content,
      ),
  },
  openaiResponses: {
    text: (content) => ({ role: 'assistant', content }),
    calls: (ids) =>
      ids.map((id) => ({ type: 'function_call', call_id: id, name: 'read', arguments: '{"n":1}' })),
    result: (id, output) => ({ type: 'function_call_output', call_id: id, output }),
    answers: (history) =>
      nextResults(
        history,
        (item) => (item.type === 'function_call' ? [item.call_id] : []),
        (later, id) => later.find((item) => item.call_id === id).output,
      ),
  },
  anthropic: {
    text: (content) => ({ role: 'assistant', content }),
    calls: (ids) => [
      {
        role: 'assistant',
        content: ids.map((id) => ({ type: 'tool_use', id, name: 'read', input: { n: 1 } })),
      },
    ],
    result: (id, content) => ({ role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content }] }),
    answers: (history) =>
      nextResults(
        history,
        ({ content }) => [content].flat().flatMap((block) => block.id ?? []),
        ([next], id) => next.content.find((block: any) => block.tool_use_id === id).content,
      ),
  },
  gemini: {
    text: (text) => ({ role: 'model', parts: [{ text }] }),
    // A call whose id is `_` has none.
    calls: (ids) => [
      {
        role: 'model',
        parts: ids.map((id) => ({
          functionCall: { ...(id !== '_' && { id }), name: 'read', args: { n: 1 } },
        })),
      },
    ],
    result: (id, output) => ({
      role: 'user',
      parts: [{ functionResponse: { ...(id !== '_' && { id }), name: 'read', response: { output } } }],
    }),
    answers: (history) =>
      history.flatMap(({ parts }) =>
        parts.flatMap((part: any) =>
          part.functionResponse ? JSON.stringify(part.functionResponse.response) : [],
        ),
      ),
  },
}

export const answersIn = (name: FormatName, history: any[]): string[] => dialects[name].answers(history)

/**
 * Builds a history from lines such as `user:hi`, `text:ok`, `calls:a,b` and `result:a=RA`.
 * Where a message can hold several things, a line that starts with `+` joins the one before it.
 */
export function historyOf(name: FormatName, lines: string[]): any[] {
  const dialect = dialects[name]
  const history: any[] = []
  for (const line of lines) {
    const [, joins, kind, value = ''] = /^(\+?)(\w+):(.*)$/.exec(line)!
    if (kind === 'calls') history.push(...dialect.calls(value.split(',')))
    else if (kind === 'text') history.push(dialect.text(value))
    else
      history.push(
        kind === 'user' ? userSays(name, value) : dialect.result(...(value.split('=') as [string, string])),
      )
    if (!joins || name.startsWith('openai') || history.at(-2)?.role !== history.at(-1).role) continue
    const field = name === 'gemini' ? 'parts' : 'content'
    const [first, second] = history.splice(-2)
    const items = [first[field], second[field]]
      .flat()
      .map((item) => (typeof item === 'string' ? { type: 'text', text: item } : item))
    history.push({ ...first, [field]: items })
  }
  return history
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}
