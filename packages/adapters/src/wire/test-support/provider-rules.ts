// What each provider refuses in a history. This shares no code with the formats, so that a mistake of theirs
// cannot hide here too. Each rule names its source: an SDK's types, a guide, or the text of the provider's error.
import { mediaFaults, type SentMedia } from './media-rules.js'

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

function textFaults(at: number, text: unknown): string[] {
  if (typeof text !== 'string') return []
  // OpenAI: "string too long. Expected a string with maximum length 10485760".
  if (text.length > 10_485_760) return [`${at}: a result is too long`]
  // RFC 8259, 8.2: half of a surrogate pair is not Unicode.
  return Buffer.from(text).toString() === text ? [] : [`${at}: a result has half of a character`]
}

// The openai package, FunctionDefinition.name. Compatible servers have tools such as `files.read`, which pass.
const isCallName = (name: unknown): boolean =>
  typeof name === 'string' &&
  /^[\p{L}\p{M}\p{N}_.:/-]{1,128}$/u.test(name) &&
  !/^(functions|multi_tool_use)\./.test(name)

function mediaAt(url: string | undefined): SentMedia[] {
  if (url === undefined) return []
  const [, type, data] = /^data:(.*?);base64,(.*)$/s.exec(url) ?? []
  return [data === undefined ? { url } : { type: type!, data }]
}

function openaiChat(messages: any[]): string[] {
  const images = messages.flatMap(({ content }) => content).flatMap((part) => mediaAt(part?.image_url?.url))
  const faults = mediaFaults('openai', images)
  let owed = new Set<string>()
  for (const [at, message] of [...messages, { role: 'user', content: 'end' }].entries()) {
    // The openai package, ChatCompletionToolMessageParam, and the function calling guide.
    if (message.role === 'tool') {
      if (!owed.delete(message.tool_call_id)) faults.push(`${at}: a tool message answers no call before it`)
      const parts =
        typeof message.content === 'string' ? [{ type: 'text', text: message.content }] : message.content
      if (!parts?.every?.((part: any) => part.type === 'text'))
        faults.push(`${at}: a tool message is not text`)
      else faults.push(...parts.flatMap((part: any) => textFaults(at, part.text)))
      continue
    }
    if (owed.size > 0) faults.push(`${at}: no tool message for ${[...owed]}`)
    const calls: any[] = message.tool_calls ?? []
    owed = new Set(calls.map((call) => call.id))
    if (owed.size < calls.length) faults.push(`${at}: two calls share an id`)
    if (message.tool_calls?.length === 0) faults.push(`${at}: tool_calls is empty`)
    if (calls.length === 0 && message.content == null) faults.push(`${at}: no content`)
    for (const { id, type, function: call } of calls) {
      // vercel/ai#5171. Limits of 40 and of 64 are reported.
      if (!id || id.length > 40) faults.push(`${at}: an id is empty or long`)
      if (type === 'custom') continue
      // MoonshotAI/kimi-cli#1171: compatible servers parse saved arguments.
      if (type !== 'function' || !isCallName(call?.name) || !isJsonObject(call.arguments))
        faults.push(`${at}: a call is malformed`)
    }
  }
  return faults
}

// The openai package, ResponseInputItem: each call's output, and what that holds.
const isOutput = ({ output }: any): boolean =>
  typeof output === 'string' || (Array.isArray(output) && output.every((part) => /^input_/.test(part?.type)))
const OUTPUTS: Record<string, [type: string, isSound: (item: any) => boolean]> = {
  function_call: ['function_call_output', isOutput],
  custom_tool_call: ['custom_tool_call_output', isOutput],
  mcp_approval_request: ['mcp_approval_response', ({ approve, reason }) => !(approve && reason)],
  local_shell_call: ['local_shell_call_output', ({ output }) => typeof output === 'string'],
  apply_patch_call: ['apply_patch_call_output', ({ status }) => /^(completed|failed)$/.test(status)],
  computer_call: ['computer_call_output', ({ output }) => output?.type === 'computer_screenshot'],
  tool_search_call: ['tool_search_output', ({ tools }) => Array.isArray(tools)],
  shell_call: [
    'shell_call_output',
    ({ output }) =>
      output.every(
        ({ stdout, stderr, outcome }: any) =>
          typeof stdout === 'string' &&
          typeof stderr === 'string' &&
          (outcome.type === 'timeout' || Number.isInteger(outcome.exit_code)),
      ),
  ],
}

const responsesMedia = (item: any): SentMedia[] =>
  [item.output, item.content].flat().flatMap((part) => mediaAt(part?.image_url ?? part?.file_data))

function openaiResponses(items: any[]): string[] {
  const faults = mediaFaults('openai', items.flatMap(responsesMedia))
  const seen = new Set<string>()
  const owed = new Map<string, any>()
  for (const [at, item] of items.entries()) {
    const { type } = item
    if (item.execution === 'server') continue
    // "Invalid 'input[2].id': string too long" (can1357/oh-my-pi#284), and langchain-ai/langchainjs#11044.
    if (item.id === '' || item.id?.length > 64) faults.push(`${at}: an item's id is empty or long`)
    if (OUTPUTS[type]) {
      const id = item.call_id ?? item.id
      // decolua/9router#393.
      if (!id || id.length > 64 || seen.has(id))
        faults.push(`${at}: the id "${id}" is empty, long or used before`)
      const isNamed = type === 'function_call' || type === 'custom_tool_call'
      if ((isNamed && !isCallName(item.name)) || (type === 'function_call' && !isJsonObject(item.arguments)))
        faults.push(`${at}: a call is malformed`)
      seen.add(id)
      owed.set(id, item)
    } else if (Object.values(OUTPUTS).some(([output]) => output === type)) {
      const id = item.call_id ?? item.approval_request_id ?? item.id
      const call = owed.get(id)
      const [wanted, isSound] = OUTPUTS[call?.type] ?? []
      owed.delete(id)
      if (wanted !== type) faults.push(`${at}: no call for the output ${id}`)
      else if (!isSound!(item)) faults.push(`${at}: an output is malformed`)
      // The openai package, FunctionCallOutput.caller.
      if (call?.caller?.caller_id !== item.caller?.caller_id)
        faults.push(`${at}: an output has lost its caller`)
      // The openai package, ComputerCallOutput.acknowledged_safety_checks.
      if ((call?.pending_safety_checks?.length ?? 0) > (item.acknowledged_safety_checks?.length ?? 0))
        faults.push(`${at}: a safety check is not acknowledged`)
      faults.push(...[item.output].flat().flatMap((part) => textFaults(at, part?.text ?? part)))
    } else if (type === 'reasoning') {
      const next = items[at + 1]
      // "Item of type 'reasoning' was provided without its required following item".
      if (!next || next.role === 'user' || /_(output|response)$/.test(next.type))
        faults.push(`${at}: reasoning leads to nothing`)
    } else if (item.role && !item.content?.length) faults.push(`${at}: a message is empty`)
    if (item.status === 'in_progress') faults.push(`${at}: an item is unfinished`)
  }
  return [...faults, ...[...owed.keys()].map((id) => `no output for ${id}`)]
}

function toolResultFaults(at: number, result: any, call: any): string[] {
  const faults: string[] = []
  const { content = [] } = result
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content
  if (!Array.isArray(blocks)) return [`${at}: a result is neither text nor blocks`]
  // @anthropic-ai/sdk, toolsetResultBlock: both of these.
  if ((result.toolset_name ?? null) !== (call?.toolset_name ?? null))
    faults.push(`${at}: toolset_name differs`)
  if (result.is_error && !content.length) faults.push(`${at}: an error is empty`)
  // "all content must be type `text` if `is_error` is true", and the guide to programmatic tool calling.
  if ((result.is_error || call?.caller?.tool_id) && blocks.some((block) => block.type !== 'text'))
    faults.push(`${at}: this result may hold only text`)
  return [...faults, ...blocks.flatMap((block) => textFaults(at, block.text))]
}

function anthropic(messages: any[]): string[] {
  const faults: string[] = []
  const media: SentMedia[] = []
  const seen = new Set<string>()
  const serverCalls = new Set<string>()
  let owed: any[] = []
  for (const [at, { role, content }] of messages.entries()) {
    const blocks: any[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content
    if (blocks.length === 0) faults.push(`${at}: a message is empty`)
    // The guide to handling tool calls.
    const results = blocks.filter((block) => block.type === 'tool_result')
    if (sorted(results.map((block) => block.tool_use_id)) !== sorted(owed.map((call) => call.id)))
      faults.push(`${at}: the results are not those of the calls before`)
    if (results.some((block, place) => role !== 'user' || blocks[place] !== block))
      faults.push(`${at}: results do not open a user message`)
    for (const result of results)
      faults.push(
        ...toolResultFaults(
          at,
          result,
          owed.find((call) => call.id === result.tool_use_id),
        ),
      )
    if (role === 'user' && results.length < blocks.length && serverCalls.size > 0)
      faults.push(`${at}: a server tool has no result`)
    if (/thinking$/.test(blocks.at(-1)?.type)) faults.push(`${at}: a message ends in thinking`)
    // @anthropic-ai/sdk, BetaFallbackBlockParam, and the guide to refusals and fallback.
    const declined = blocks.slice(0, blocks.findLastIndex((block) => block.type === 'fallback') + 1)
    if (
      declined.some(({ type }) =>
        ['thinking', 'redacted_thinking', 'connector_text', 'tool_use'].includes(type),
      )
    )
      faults.push(`${at}: a block of the model that declined went back`)
    owed = []
    for (const block of [
      ...blocks,
      ...results.flatMap((result) => (Array.isArray(result.content) ? result.content : [])),
    ]) {
      const { source } = block
      if (source)
        media.push(source.url ? { url: source.url } : { type: source.media_type, data: source.data })
      if (source?.data && (block.type === 'image') !== source.media_type.startsWith('image/'))
        faults.push(`${at}: media is in the wrong kind of block`)
      if (block.type === 'text' && !block.text.trim()) faults.push(`${at}: a text block is blank`)
      if (block.type === 'thinking' && !block.signature) faults.push(`${at}: thinking has no signature`)
      if (/._tool_result$/.test(block.type) && !serverCalls.delete(block.tool_use_id))
        faults.push(`${at}: a server result has no call`)
      if (!/tool_use$/.test(block.type)) continue
      // "tool_use.id: String should match pattern", and "`tool_use` ids must be unique".
      if (!/^[a-zA-Z0-9_-]{1,64}$/.test(block.id) || seen.has(block.id))
        faults.push(`${at}: the id "${block.id}" is not valid or not unique`)
      // "tool_use.name: String should have at least 1 character", and "at most 200 characters".
      if (!block.name || block.name.length > 200 || !isObject(block.input))
        faults.push(`${at}: a call is malformed`)
      seen.add(block.id)
      if (block.type === 'tool_use') owed.push(block)
      else serverCalls.add(block.id)
    }
  }
  if (owed.length > 0) faults.push(`no result for ${owed.map((call) => call.id)}`)
  return [...faults, ...mediaFaults('anthropic', media)]
}

// @google/genai, FunctionCall and FunctionResponse, and the function calling guide.
function gemini(contents: any[]): string[] {
  const faults: string[] = []
  const media: SentMedia[] = []
  let owed: any[] = []
  for (const [at, { role, parts }] of contents.entries()) {
    if (!parts?.length) faults.push(`${at}: a turn has no parts`)
    const responses = parts.flatMap((part: any) => part.functionResponse ?? [])
    const names = (list: any[]): string => sorted(list.map((item) => item.name))
    if (names(responses) !== names(owed))
      faults.push(`${at}: the responses are not those of the calls before`)
    for (const { id, response, parts: own } of responses) {
      if (role === 'model' || !isObject(response)) faults.push(`${at}: a response is malformed`)
      else faults.push(...Object.values(response).flatMap((value) => textFaults(at, value)))
      // "The referenced name … does not match to a display_name" (NousResearch/hermes-agent#93014).
      for (const [, name] of JSON.stringify(response ?? {}).matchAll(/[{,]"\$ref":"(.*?)"/g))
        if (!own?.some((part: any) => part.inlineData?.displayName === name))
          faults.push(`${at}: a response refers to media that it lacks`)
      if (id && !owed.some((call) => !call.id || call.id === id))
        faults.push(`${at}: no call has the id ${id}`)
    }
    for (const { inlineData } of [...parts, ...responses.flatMap((response: any) => response.parts ?? [])])
      if (inlineData) media.push({ type: inlineData.mimeType, data: inlineData.data })
    owed = parts.flatMap((part: any) => part.functionCall ?? [])
    for (const call of owed)
      if (!call.name?.trim() || !isObject(call.args ?? {}) || 'partialArgs' in call || 'willContinue' in call)
        faults.push(`${at}: a call is malformed`)
  }
  if (owed.length > 0) faults.push('the last calls have no responses')
  return [...faults, ...mediaFaults('gemini', media)]
}

export const providerFaults = { openaiChat, openaiResponses, anthropic, gemini }
export type FormatName = keyof typeof providerFaults
