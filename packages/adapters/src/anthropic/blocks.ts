import type { ContentPart } from '@callgate/core'
import { partText } from '@callgate/core/adapter'
import { isBlank } from '../wire/argument-text.js'

const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp'] as const
const PDF = 'application/pdf'

type MediaSource<Type> = { type: 'base64'; media_type: Type; data: string } | { type: 'url'; url: string }

/** What a result or a user's message can hold. */
export type ContentBlock =
  | { type: 'text'; text: string }
  | { type: 'image'; source: MediaSource<(typeof IMAGE_TYPES)[number]> }
  | { type: 'document'; source: MediaSource<typeof PDF>; title?: string }

/** A call that runs here. */
export interface ToolUseBlock {
  type: 'tool_use'
  id: string
  name: string
  input: unknown
}

/** The result of a call that ran here. */
export interface ToolResultBlock {
  type: 'tool_result'
  tool_use_id: string
  content?: string | ContentBlock[]
  is_error?: boolean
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

/** Whether a block is a call that Anthropic runs. */
export const isServerCall = (block: { type: string }): boolean => block.type.endsWith('_tool_use')

/** Whether a block is the result of a call that Anthropic ran. */
export const isServerResult = (block: { type: string }): boolean => block.type.endsWith('_tool_result')

/** Parts as blocks. Anthropic refuses blank text, and any media but four kinds of image and PDF. */
export function toBlocks(parts: ContentPart[]): ContentBlock[] {
  return parts.flatMap((part): ContentBlock[] => {
    if (part.type === 'text') return isBlank(part.text) ? [] : [{ type: 'text', text: part.text }]
    const source = <Type>(media_type: Type): MediaSource<Type> =>
      part.data === undefined
        ? { type: 'url', url: part.url }
        : { type: 'base64', media_type, data: part.data }
    const image = IMAGE_TYPES.find((type) => type === part.mimeType)
    if (image) return [{ type: 'image', source: source(image) }]
    if (part.mimeType === PDF)
      return [{ type: 'document', source: source(PDF), ...(part.name && { title: part.name }) }]
    return [{ type: 'text', text: partText(part) }]
  })
}

/** A block as a part. One that has no such form is kept as its JSON. */
export function toPart(block: ContentBlock): ContentPart {
  if (block.type === 'text') return { type: 'text', text: block.text }
  const type = block.type === 'image' ? 'image' : 'file'
  const { source } = block
  if (source?.type === 'base64') return { type, mimeType: source.media_type, data: source.data }
  // A URL names no media type, and `toBlocks` needs one only to choose the kind of block.
  if (source?.type === 'url') return { type, mimeType: type === 'image' ? 'image/png' : PDF, url: source.url }
  return { type: 'text', text: JSON.stringify(block) }
}
