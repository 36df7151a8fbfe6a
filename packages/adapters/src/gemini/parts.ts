import type { ContentPart } from '@callgate/core'
import { partText } from '@callgate/core/adapter'
import { sendable, type MediaRules } from '../wire/media.js'

/** An image or a file. */
export interface Media {
  inlineData?: { mimeType?: string; data?: string }
  fileData?: { mimeType?: string; fileUri?: string }
}

/** A part of a turn. Others, such as those of built-in tools, pass through unchanged. */
export interface GeminiPart extends Media {
  text?: string
  thought?: boolean
  thoughtSignature?: string
  functionCall?: { id?: string; name?: string; args?: Record<string, unknown> }
  functionResponse?: { id?: string; name?: string; response?: Record<string, unknown>; parts?: Media[] }
}

/** A turn of a Gemini conversation. */
export interface GeminiContent {
  role?: string
  parts?: GeminiPart[]
}

/** What Gemini takes inside a function response. A whole request may have 20 MB. */
export const MEDIA_RULES: MediaRules = {
  types: /^(image\/(png|jpeg|webp)|application\/pdf|text\/plain)$/,
  imageSize: 18_000_000,
  count: 3000,
  totalSize: 18_000_000,
}

/** Splits parts into media that Gemini accepts, and text. A link stays text, since Gemini may not be able to open it. */
export function split(parts: ContentPart[]): [text: string, media: Media[]] {
  const lines: string[] = []
  const media: Media[] = []
  for (const part of parts.map((given) => sendable(given, MEDIA_RULES))) {
    if (part.type !== 'text' && part.data !== undefined)
      media.push({ inlineData: { mimeType: part.mimeType, data: part.data } })
    else lines.push(partText(part))
  }
  return [lines.join('\n'), media]
}

/** Media as a part. One that has no such form is kept as its JSON. */
export function toPart(media: Media): ContentPart {
  const { mimeType = 'application/octet-stream', data = '' } = media.inlineData ?? {}
  if (!media.inlineData) return { type: 'text', text: JSON.stringify(media) }
  return { type: mimeType.startsWith('image/') ? 'image' : 'file', mimeType, data }
}
