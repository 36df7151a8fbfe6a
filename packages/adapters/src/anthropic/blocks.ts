import type { ContentPart } from '@callgate/core'
import { isBlank } from '../wire/argument-text.js'
import type { Addressing } from '../wire/call-ref.js'
import { sendable, type MediaRules } from '../wire/media.js'

type ImageType = 'image/jpeg' | 'image/png' | 'image/gif' | 'image/webp'
const PDF = 'application/pdf'

/** The media that Anthropic takes. A whole request may have 32 MB. */
export const MEDIA_RULES: MediaRules = {
  types: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
  imageSize: 5 * 1024 * 1024,
  side: 8000,
  count: 100,
  totalSize: 28_000_000,
  crowd: { count: 20, side: 2000 },
}

type MediaSource<Type> = { type: 'base64'; media_type: Type; data: string } | { type: 'url'; url: string }

/** What a result or a user's message can hold. */
export type ContentBlock =
  | { type: 'text'; text: string }
  | { type: 'image'; source: MediaSource<ImageType> }
  | { type: 'document'; source: MediaSource<typeof PDF>; title?: string }

/** A call that runs here. */
export interface ToolUseBlock {
  type: 'tool_use'
  id: string
  name: string
  input: unknown
  toolset_name?: string | null
}

/** The result of a call that ran here. */
export interface ToolResultBlock {
  type: 'tool_result'
  tool_use_id: string
  content?: string | ContentBlock[]
  is_error?: boolean
  toolset_name?: string | null
  status?: 'running' | 'completed' | 'failed'
}

/** What a reply can hold. Other blocks, such as those of server tools, pass through unchanged. */
export type ReplyBlock =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'redacted_thinking'; data: string }
  | ToolUseBlock

/** The Anthropic messages that Callgate writes. A history may hold any others too. */
export type AnthropicMessage =
  | { role: 'user'; content: string | (ContentBlock | ToolResultBlock)[] }
  | { role: 'assistant'; content: string | ReplyBlock[] }

/** A message's blocks. Plain text has none. */
export const blocksOf = ({ content }: AnthropicMessage): (ContentBlock | ToolResultBlock | ReplyBlock)[] =>
  Array.isArray(content) ? content : []

/** The message with these blocks, or the same message if they are its own. */
export const withBlocks = (message: AnthropicMessage, blocks: object[]): AnthropicMessage =>
  !Array.isArray(message.content) || blocks === message.content
    ? message
    : ({ ...message, content: blocks } as AnthropicMessage)

/** Marks a call that Anthropic's code execution made. */
export const FROM_CODE = 'code'

/** How a call is answered. */
export function addressingOf(block: object): Addressing {
  const { caller, toolset_name } = block as { caller?: { tool_id?: string }; toolset_name?: string | null }
  return { ...(caller?.tool_id && { type: FROM_CODE }), ...(toolset_name && { echo: { toolset_name } }) }
}

/** Whether a block from before a `fallback` belongs to the model that declined, and may not go back. */
export const isDroppedAtFallback = ({ type }: { type: string }): boolean =>
  /^(tool_use|thinking|redacted_thinking|connector_text)$/.test(type)

/** Whether a block is a call that Anthropic runs. */
export const isServerCall = (block: { type: string }): boolean => block.type.endsWith('_tool_use')

/** Whether a block is the result of a call that Anthropic ran. */
export const isServerResult = (block: { type: string }): boolean => block.type.endsWith('_tool_result')

/** Parts as blocks. Anthropic refuses blank text, and any media but four kinds of image and PDF. */
export function toBlocks(parts: ContentPart[]): ContentBlock[] {
  return parts.flatMap((given): ContentBlock[] => {
    const part = sendable(given, MEDIA_RULES)
    if (part.type === 'text') return isBlank(part.text) ? [] : [{ type: 'text', text: part.text }]
    const source = <Type>(media_type: Type): MediaSource<Type> =>
      part.data === undefined
        ? { type: 'url', url: part.url }
        : { type: 'base64', media_type, data: part.data }
    if (part.mimeType !== PDF) return [{ type: 'image', source: source(part.mimeType as ImageType) }]
    return [{ type: 'document', source: source(PDF), ...(part.name && { title: part.name }) }]
  })
}

/** A block as a part. One that has no such form is kept as its JSON. */
export function toPart(block: ContentBlock): ContentPart {
  if (block.type === 'text') return { type: 'text', text: block.text }
  const type = block.type === 'image' ? 'image' : 'file'
  const { source } = block
  if (source?.type === 'base64') return { type, mimeType: source.media_type ?? '', data: source.data ?? '' }
  // A URL names no media type, and `toBlocks` needs one only to choose the kind of block.
  if (source?.type === 'url') return { type, mimeType: type === 'image' ? 'image/png' : PDF, url: source.url }
  return { type: 'text', text: JSON.stringify(block) }
}
