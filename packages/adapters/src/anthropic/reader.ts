import { resultOutput } from '@callgate/core/adapter'
import { isRecord } from '@callgate/core/internal'
import { argumentText, isBlank } from '../wire/argument-text.js'
import { writtenArgs, type Draft, type Drafts } from '../wire/drafts.js'
import { memberName, writtenName } from '../wire/names.js'
import type { Reader, ReadOptions } from '../wire/reader.js'
import {
  addressingOf,
  isDroppedAtFallback,
  isServerCall,
  isServerResult,
  type AnthropicMessage,
  type ReplyBlock,
} from './blocks.js'

type TextField =
  'id' | 'name' | 'text' | 'thinking' | 'signature' | 'server_name' | 'toolset_name' | 'tool_use_id'

interface Block extends Partial<Record<TextField, string>> {
  type: string
  input?: unknown
  content?: unknown
  is_error?: boolean
  citations?: unknown[] | null
  caller?: { tool_id?: string }
}

interface Message {
  content?: Block[]
  stop_reason?: string | null
  container?: { id?: string } | null
}

interface Chunk extends Message {
  type?: string
  index?: number
  message?: Message
  content_block?: Block
  delta?: Partial<Block> & Message & { partial_json?: string; citation?: unknown }
  /** The block stopped before it was whole. */
  incomplete?: boolean
}

interface Entry {
  block: Block
  draft?: Draft
  state: 'open' | 'closed' | 'incomplete'
  /** It came before a `fallback` block, from a model that then declined. */
  declined?: boolean
}

const CLEAN = new Set<unknown>(['tool_use', 'end_turn', 'stop_sequence', 'pause_turn'])
/** After these, a server tool that has not answered does so in the next reply. */
const RESUMED = new Set<unknown>(['tool_use', 'pause_turn'])

/** Reads a Messages reply, streamed or whole. */
export function createAnthropicReader(
  drafts: Drafts,
  { onText, onReasoning }: ReadOptions,
): Reader<AnthropicMessage> {
  const entries: Entry[] = []
  const byIndex = new Map<number | undefined, Entry>()
  const answered = new Set<string | undefined>()
  let opening: Message | undefined

  function open(given: Block): Entry {
    const block = { ...given }
    const entry: Entry = { block, state: 'open' }
    if (block.type === 'fallback') {
      for (const earlier of entries) earlier.declined = true
      drafts.refuse()
    }
    entries.push(entry)
    if (block.type === 'tool_use')
      entry.draft = drafts.start(block.id, memberName(block.toolset_name, block.name), addressingOf(block))
    else if (isServerCall(block))
      entry.draft = drafts.startRemote(block.id, block.name ?? block.type, block.server_name)
    else if (isServerResult(block)) {
      answered.add(block.tool_use_id)
      drafts.report(block.tool_use_id ?? '', ...serverOutcome(block))
    } else if (block.text) onText?.(block.text)
    else if (block.thinking) onReasoning?.(block.thinking)
    return entry
  }

  function extend({ block, draft }: Entry, delta: NonNullable<Chunk['delta']>): void {
    const { type, text, thinking } = delta
    if (draft) drafts.delta(draft, delta.partial_json ?? '')
    else if (text) {
      block.text = (block.text ?? '') + text
      onText?.(text)
    } else if (thinking) {
      block.thinking = (block.thinking ?? '') + thinking
      onReasoning?.(thinking)
    } else if (type === 'signature_delta') block.signature = delta.signature
    else if (type === 'citations_delta') block.citations = [...(block.citations ?? []), delta.citation]
    else if (type === 'compaction_delta') Object.assign(block, delta, { type: block.type })
  }

  function close(entry: Entry, incomplete?: boolean): void {
    entry.state = incomplete ? 'incomplete' : 'closed'
    const { draft, block } = entry
    if (!draft || incomplete) return
    // Every streamed call opens with `{}`, which says nothing about its arguments.
    const isEmpty = isRecord(block.input) && Object.keys(block.input).length === 0
    drafts.end(draft, draft.hasText || isEmpty ? '' : argumentText(block.input))
  }

  function stop({ stop_reason, container }: Message): void {
    reader.container = container?.id ?? reader.container
    reader.finishReason = stop_reason ?? reader.finishReason
    reader.paused = reader.finishReason === 'pause_turn' || reader.finishReason === 'compaction'
  }

  function readWhole(message: Message): void {
    stop(message)
    // At the token limit the last call's input is valid JSON, but only part of what the model meant.
    const cut = message.stop_reason && !CLEAN.has(message.stop_reason) ? message.content?.at(-1) : undefined
    for (const block of message.content ?? []) close(open(block), block === cut && 'input' in block)
  }

  const isAbandoned = ({ draft, block, state, declined }: Entry): boolean =>
    !!draft?.remote &&
    !answered.has(block.id) &&
    !(state === 'closed' && !declined && RESUMED.has(reader.finishReason))

  function write(entry: Entry): Block[] {
    const { block, draft, state } = entry
    if (isAbandoned(entry) || draft?.leftOut || (entry.declined && isDroppedAtFallback(block))) return []
    if (draft)
      return [
        {
          ...block,
          id: draft.remote ? block.id : draft.id,
          name: writtenName(block.name),
          input: writtenArgs(draft),
        },
      ]
    if (block.type === 'text') return isBlank(block.text ?? '') ? [] : [{ ...block }]
    const isWhole = state === 'closed' || (state === 'open' && (!!block.signature || isServerResult(block)))
    return isWhole ? [block] : []
  }

  const reader: Reader<AnthropicMessage> = {
    read(chunk: Chunk) {
      const { type, index, content_block, delta } = chunk
      const entry = byIndex.get(index) ?? entries.at(-1)
      if (type === 'content_block_delta') {
        if (entry && delta) extend(entry, delta)
      } else if (type === 'content_block_start' && content_block) {
        if (!isRepeat(byIndex.get(index), content_block)) byIndex.set(index, open(content_block))
      } else if (type === 'content_block_stop') {
        if (entry) close(entry, chunk.incomplete)
      } else if (type === 'message_start') {
        opening = chunk.message
        reader.container = opening?.container?.id
      } else if (type === 'message_delta') stop(delta ?? {})
      else if (type === 'message_stop') {
        // A call made from code execution comes whole in the first event. The SDK's stream helper also
        // fills that event as blocks arrive, so it counts only if no block did.
        if (opening && entries.length === 0) readWhole(opening)
      } else if (Array.isArray(chunk.content)) readWhole(chunk)
      else return false
      return true
    },
    finish() {
      for (const entry of entries) if (isAbandoned(entry)) drafts.abandon(entry.draft!)
      if (reader.finishReason === 'refusal') drafts.refuse()
      if (!CLEAN.has(reader.finishReason)) return
      for (const entry of entries) if (entry.state === 'open') close(entry)
      drafts.endUnsure()
    },
    reply() {
      const gone = new Set(entries.filter(isAbandoned).map(({ block }) => block.id))
      const content = entries.flatMap(write)
      for (const block of content)
        if (block.caller?.tool_id && gone.has(block.caller.tool_id)) delete block.caller
      // Anthropic refuses a message that ends in thinking.
      while (content.at(-1)?.type.endsWith('thinking')) content.pop()
      return content.length > 0 ? [{ role: 'assistant', content: content as ReplyBlock[] }] : []
    },
  }
  return reader
}

/** A block that starts twice. Taken for two, the first would be a call with no arguments. */
const isRepeat = (entry: Entry | undefined, block: Block): boolean =>
  entry?.state === 'open' && !entry.draft?.hasText && argumentText(entry.block) === argumentText(block)

function serverOutcome({ type, content, is_error }: Block): [result: unknown, error?: string] {
  if (isRecord(content) && String(content.type).endsWith('_error'))
    return [undefined, String(content.error_message ?? content.error_code ?? content.type)]
  const result = type === 'mcp_tool_result' && Array.isArray(content) ? { content } : content
  return is_error ? [undefined, resultOutput(result).text] : [result]
}
