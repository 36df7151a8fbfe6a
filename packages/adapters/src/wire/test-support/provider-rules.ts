// Each provider's rules for a history, written from its documentation. Imports nothing, so that a
// mistake in repair cannot hide here too. Each function lists what the provider would refuse.

const sorted = (list: string[]): string => JSON.stringify([...list].sort())
const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function isJsonObject(text: unknown): boolean {
  try {
    return typeof text === 'string' && isObject(JSON.parse(text))
  } catch {
    return false
  }
}

function openaiChat(messages: any[]): string[] {
  const faults: string[] = []
  let owed = new Set<string>()
  for (const [at, message] of [...messages, { role: 'user', content: 'end' }].entries()) {
    if (message.role === 'tool') {
      if (!owed.delete(message.tool_call_id)) faults.push(`${at}: a tool message answers no call before it`)
      const parts = typeof message.content === 'string' ? [] : message.content
      if (!parts?.every((part: any) => part.type === 'text')) faults.push(`${at}: a tool message is not text`)
      continue
    }
    if (owed.size > 0) faults.push(`${at}: no tool message for ${[...owed]}`)
    const calls: any[] = message.tool_calls ?? []
    owed = new Set(calls.map((call) => call.id))
    if (owed.size < calls.length) faults.push(`${at}: two calls share an id`)
    if (message.tool_calls?.length === 0) faults.push(`${at}: tool_calls is empty`)
    if (calls.length === 0 && message.content == null) faults.push(`${at}: no content`)
    for (const { id, type, function: call } of calls) {
      if (!id) faults.push(`${at}: a call has no id`)
      if (type === 'custom') continue
      if (type !== 'function' || !call.name || !isJsonObject(call.arguments))
        faults.push(`${at}: a call is malformed`)
    }
  }
  return faults
}

function openaiResponses(items: any[]): string[] {
  const faults: string[] = []
  const seen = new Set<string>()
  const owed = new Map<string, string>()
  for (const [at, item] of items.entries()) {
    const { type } = item
    if (type === 'function_call' || type === 'custom_tool_call' || type === 'mcp_approval_request') {
      const id = item.call_id ?? item.id
      if (!id || id.length > 64 || seen.has(id))
        faults.push(`${at}: the id "${id}" is empty, long or used before`)
      if (!item.name || (type === 'function_call' && !isJsonObject(item.arguments)))
        faults.push(`${at}: a call is malformed`)
      seen.add(id)
      owed.set(id, type === 'mcp_approval_request' ? 'mcp_approval_response' : `${type}_output`)
    } else if (/^(function_call_output|custom_tool_call_output|mcp_approval_response)$/.test(type)) {
      const id = item.call_id ?? item.approval_request_id
      if (owed.get(id) !== type) faults.push(`${at}: no call for the output ${id}`)
      owed.delete(id)
      if (type !== 'mcp_approval_response' && typeof item.output !== 'string' && !Array.isArray(item.output))
        faults.push(`${at}: an output is missing`)
      if (item.approve && item.reason) faults.push(`${at}: an approval has a reason`)
    } else if (type === 'reasoning') {
      const next = items[at + 1]
      if (!next || next.role === 'user' || /_(output|response)$/.test(next.type))
        faults.push(`${at}: reasoning leads to nothing`)
    } else if (item.role && !item.content?.length) faults.push(`${at}: a message is empty`)
    if (item.status === 'in_progress') faults.push(`${at}: an item is unfinished`)
  }
  return [...faults, ...[...owed.keys()].map((id) => `no output for ${id}`)]
}

function anthropic(messages: any[]): string[] {
  const faults: string[] = []
  const seen = new Set<string>()
  const serverCalls = new Set<string>()
  let owed: string[] = []
  for (const [at, { role, content }] of messages.entries()) {
    const blocks: any[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content
    if (blocks.length === 0) faults.push(`${at}: a message is empty`)
    const results = blocks.filter((block) => block.type === 'tool_result')
    if (sorted(results.map((block) => block.tool_use_id)) !== sorted(owed))
      faults.push(`${at}: the results are not those of the calls before`)
    if (results.some((block, place) => role !== 'user' || blocks[place] !== block))
      faults.push(`${at}: results do not open a user message`)
    if (role === 'user' && results.length < blocks.length && serverCalls.size > 0)
      faults.push(`${at}: a server tool has no result`)
    if (/thinking$/.test(blocks.at(-1)?.type)) faults.push(`${at}: a message ends in thinking`)
    owed = []
    for (const block of [
      ...blocks,
      ...results.flatMap((result) => (Array.isArray(result.content) ? result.content : [])),
    ]) {
      if (block.type === 'text' && !block.text.trim()) faults.push(`${at}: a text block is blank`)
      if (block.type === 'thinking' && !block.signature) faults.push(`${at}: thinking has no signature`)
      if (block.is_error && !block.content?.length) faults.push(`${at}: an error is empty`)
      if (/._tool_result$/.test(block.type) && !serverCalls.delete(block.tool_use_id))
        faults.push(`${at}: a server result has no call`)
      if (!/tool_use$/.test(block.type)) continue
      if (!/^[a-zA-Z0-9_-]+$/.test(block.id) || seen.has(block.id))
        faults.push(`${at}: the id "${block.id}" is not valid or not unique`)
      if (!block.name || !isObject(block.input)) faults.push(`${at}: a call is malformed`)
      seen.add(block.id)
      if (block.type === 'tool_use') owed.push(block.id)
      else serverCalls.add(block.id)
    }
  }
  return owed.length > 0 ? [...faults, `no result for ${owed}`] : faults
}

function gemini(contents: any[]): string[] {
  const faults: string[] = []
  let owed: any[] = []
  for (const [at, { role, parts }] of contents.entries()) {
    if (!parts?.length) faults.push(`${at}: a turn has no parts`)
    const responses = parts.flatMap((part: any) => part.functionResponse ?? [])
    const names = (list: any[]): string => sorted(list.map((item) => item.name))
    if (names(responses) !== names(owed))
      faults.push(`${at}: the responses are not those of the calls before`)
    for (const { id, response } of responses) {
      if (role === 'model' || !isObject(response)) faults.push(`${at}: a response is malformed`)
      if (id && !owed.some((call) => !call.id || call.id === id))
        faults.push(`${at}: no call has the id ${id}`)
    }
    owed = parts.flatMap((part: any) => part.functionCall ?? [])
    for (const call of owed)
      if (!call.name || !isObject(call.args ?? {}) || 'partialArgs' in call || 'willContinue' in call)
        faults.push(`${at}: a call is malformed`)
  }
  return owed.length > 0 ? [...faults, 'the last calls have no responses'] : faults
}

export const providerFaults = { openaiChat, openaiResponses, anthropic, gemini }
export type FormatName = keyof typeof providerFaults
