import { writtenText, type Drafts } from '../wire/drafts.js'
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

  const reader: Reader<ChatMessage> = {
    read({ choices }: Chunk) {
      for (const { index, delta, message, finish_reason, error } of choices ?? []) {
        if (index) continue
        if (error) throw new ProviderError(error)
        const whole = delta ? undefined : message
        readDelta(delta ?? whole ?? {})
        // In a whole message each entry is a call, whatever its index says.
        const pieces = whole?.tool_calls?.map((piece, at) => ({ ...piece, index: at })) ?? delta?.tool_calls
        if (pieces) calls.read(pieces)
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
  const { id, name } = draft
  if (input !== undefined) return { id, type: 'custom', custom: { name, input } }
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
