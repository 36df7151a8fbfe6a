import { writtenName, writtenText, type Drafts } from '../wire/drafts.js'
import { ProviderError } from '../wire/provider-error.js'
import type { Reader, ReadOptions } from '../wire/reader.js'
import { createChatCalls, type CallPiece, type ChatCall } from './chat-calls.js'
import type { ChatMessage, ChatToolCall } from './chat-history.js'

/** An entry of OpenRouter's `reasoning_details`. */
interface ReasoningDetail {
  type?: string
  index?: number
  text?: string
  summary?: string
  signature?: string
}

interface Delta {
  content?: string | { type?: string; text?: string }[] | null
  refusal?: string | null
  reasoning_content?: string | null
  reasoning?: string | null
  reasoning_details?: ReasoningDetail[] | null
  extra_content?: unknown
  tool_calls?: CallPiece[] | null
}

interface Chunk {
  choices?: {
    index?: number
    delta?: Delta
    message?: Delta
    finish_reason?: string | null
    error?: unknown
  }[]
}

const CLEAN = /^(tool_calls?|stop|function_call|tool_use|end_turn|eos)$/i

/** Reads the first choice of a chat completion, streamed or whole. */
export function createChatReader(drafts: Drafts, { onText, onReasoning }: ReadOptions): Reader<ChatMessage> {
  const calls = createChatCalls(drafts)
  // What compatible servers need to see again, under the names that they used.
  const kept: Pick<Delta, 'reasoning_content' | 'reasoning' | 'reasoning_details' | 'extra_content'> = {}
  let content = ''
  const streamed = { text: false, reasoning: false, calls: false }

  function readDelta(delta: Delta): void {
    for (const field of ['reasoning_content', 'reasoning'] as const)
      if (typeof delta[field] === 'string') kept[field] = (kept[field] ?? '') + delta[field]
    const reasoning = delta.reasoning_content || delta.reasoning
    if (reasoning) onReasoning?.(reasoning)
    for (const detail of delta.reasoning_details ?? []) addDetail((kept.reasoning_details ??= []), detail)
    if (delta.extra_content) kept.extra_content = delta.extra_content

    const said = delta.content || delta.refusal
    const text = Array.isArray(said) ? said.map((part) => part.text ?? '').join('') : said
    if (text) {
      content += text
      onText?.(text)
    }
  }

  function readPiece(delta: Delta): void {
    readDelta(delta)
    if (delta.tool_calls) calls.read(delta.tool_calls)
    streamed.text ||= !!delta.content
    streamed.reasoning ||= !!(delta.reasoning_content || delta.reasoning || delta.reasoning_details?.length)
    streamed.calls ||= !!delta.tool_calls?.length
  }

  /** Some servers end a stream with the whole message again, so only what has not streamed counts. */
  function readWhole(message: Delta): void {
    if (!streamed.text) readDelta(streamed.reasoning ? { content: message.content } : message)
    // Each entry is a call, whatever its index says.
    if (!streamed.calls) calls.read(message.tool_calls?.map((piece, index) => ({ ...piece, index })) ?? [])
  }

  const reader: Reader<ChatMessage> = {
    read({ choices }: Chunk) {
      for (const { index, delta, message, finish_reason, error } of choices ?? []) {
        if (Number(index)) continue
        if (error) throw new ProviderError(error)
        if (delta) readPiece(delta)
        if (message && (finish_reason || !delta)) readWhole(message)
        if (finish_reason) reader.finishReason = finish_reason
      }
      return choices !== undefined
    },
    finish: () => calls.finish(CLEAN.test(reader.finishReason ?? '')),
    reply() {
      if (calls.all.length === 0) return content ? [{ role: 'assistant', content, ...kept }] : []
      return [{ role: 'assistant', content: content || null, ...kept, tool_calls: calls.all.map(writeCall) }]
    },
  }
  return reader
}

function writeCall({ draft, input, extra }: ChatCall): ChatToolCall {
  const [id, name] = [draft.id, writtenName(draft)]
  if (input !== undefined)
    return { id, type: 'custom', custom: { name, input: draft.state === 'dropped' ? '' : input } }
  const call = { id, type: 'function', function: { name, arguments: writtenText(draft) } } as const
  return Object.assign(call, extra ? { extra_content: extra } : {})
}

/** Text and summaries stream in pieces, and go back whole. */
function addDetail(details: ReasoningDetail[], detail: ReasoningDetail): void {
  const last = details.at(-1)
  const field =
    detail.type === 'reasoning.text' ? 'text' : detail.type === 'reasoning.summary' ? 'summary' : undefined
  if (!field || !last || last.type !== detail.type || last.index !== detail.index)
    return void details.push({ ...detail })
  last[field] = (last[field] ?? '') + (detail[field] ?? '')
  if (detail.signature) last.signature = detail.signature
}
