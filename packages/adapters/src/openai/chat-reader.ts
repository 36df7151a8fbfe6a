import { writtenText, type Drafts } from '../wire/drafts.js'
import { writtenName } from '../wire/names.js'
import { ProviderError } from '../wire/provider-error.js'
import type { Reader, ReadOptions } from '../wire/reader.js'
import { createChatCalls, type CallPiece, type ChatCall } from './chat-calls.js'
import type { ChatMessage, ChatToolCall } from './chat-messages.js'

/** An entry of OpenRouter's `reasoning_details`. */
interface ReasoningDetail {
  type?: string
  index?: number
  text?: string
  summary?: string
  signature?: string
}

/** A part of `content`. Mistral sends its thinking as one, with parts of its own. */
interface Part {
  type?: string
  text?: string
  refusal?: string
  thinking?: string | Part[]
  reasoning?: string
}

interface Delta {
  content?: string | Part[] | null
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
const REFUSED = /^(content_filter|refusal)/i

const isThought = ({ type }: Part): boolean => type === 'thinking' || type === 'reasoning'

const textOf = (parts: Part[]): string =>
  parts
    .map(({ thinking, reasoning, text, refusal }) =>
      Array.isArray(thinking) ? textOf(thinking) : (thinking ?? reasoning ?? text ?? refusal ?? ''),
    )
    .join('')

/** A delta's content, less its thinking. */
const spokenIn = ({ content }: Delta): string | null | undefined =>
  Array.isArray(content) ? textOf(content.filter((part) => !isThought(part))) : content

/** Reads the first choice of a chat completion, streamed or whole. */
export function createChatReader(drafts: Drafts, { onText, onReasoning }: ReadOptions): Reader<ChatMessage> {
  const calls = createChatCalls(drafts)
  // What compatible servers need to see again, under the names that they used.
  const kept: Pick<Delta, 'reasoning_content' | 'reasoning' | 'reasoning_details' | 'extra_content'> = {}
  let content = ''
  const streamed = { text: false, reasoning: false, calls: false }

  let refused = false
  let reasoningFrom: number | undefined

  /** Servers send the same reasoning under several names, so only the first that has any is heard. */
  function think({ reasoning_content, reasoning, reasoning_details, content: parts }: Delta): void {
    const sources = [
      reasoning_content || reasoning,
      reasoning_details?.map(({ text, summary }) => text ?? summary ?? '').join(''),
      Array.isArray(parts) && textOf(parts.filter(isThought)),
    ]
    const first = sources.findIndex(Boolean)
    if (first < 0) return
    const text = sources[(reasoningFrom ??= first)]
    if (text) onReasoning?.(text)
  }

  function readDelta(delta: Delta): void {
    for (const field of ['reasoning_content', 'reasoning'] as const)
      if (typeof delta[field] === 'string') kept[field] = (kept[field] ?? '') + delta[field]
    if (delta.reasoning_content || delta.reasoning || delta.reasoning_details || Array.isArray(delta.content))
      think(delta)
    for (const detail of delta.reasoning_details ?? []) addDetail((kept.reasoning_details ??= []), detail)
    if (delta.extra_content) kept.extra_content = delta.extra_content
    refused ||= !!delta.refusal

    const text = spokenIn(delta) || delta.refusal
    if (text) {
      content += text
      onText?.(text)
    }
  }

  function readPiece(delta: Delta): void {
    readDelta(delta)
    if (delta.tool_calls) calls.read(delta.tool_calls)
    streamed.text ||= !!spokenIn(delta)
    streamed.reasoning ||= reasoningFrom !== undefined || !!delta.reasoning_details?.length
    streamed.calls ||= !!delta.tool_calls?.length
  }

  /** Some servers end a stream with the whole message again, so only what has not streamed counts. */
  function readWhole(message: Delta): void {
    if (!streamed.text) readDelta(streamed.reasoning ? { content: spokenIn(message) } : message)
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
    finish() {
      if (refused || REFUSED.test(reader.finishReason ?? '')) drafts.refuse()
      calls.finish(CLEAN.test(reader.finishReason ?? ''))
    },
    reply() {
      const tool_calls = calls.all.filter(({ draft }) => !draft.leftOut).map(writeCall)
      if (tool_calls.length === 0) return content ? [{ role: 'assistant', content, ...kept }] : []
      return [{ role: 'assistant', content: content || null, ...kept, tool_calls }]
    },
  }
  return reader
}

function writeCall({ draft, input, extra }: ChatCall): ChatToolCall {
  const [id, name] = [draft.id, writtenName(draft.name)]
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
