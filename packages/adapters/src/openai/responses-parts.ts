import type { ContentPart } from '@callgate/core'
import { mediaAt, sendable } from '../wire/media.js'
import { MEDIA_RULES } from './rules.js'

/** A piece of a result, or of a user's message. */
export type InputPart =
  | { type: 'input_text'; text: string }
  | { type: 'input_image'; image_url: string; detail: 'auto' }
  | { type: 'input_file'; filename?: string; file_data?: string; file_url?: string }

/** A part in the form that OpenAI takes. */
export function toInput(given: ContentPart): InputPart {
  const part = sendable(given, MEDIA_RULES)
  if (part.type === 'text') return { type: 'input_text', text: part.text }
  const url = part.url ?? `data:${part.mimeType};base64,${part.data}`
  if (part.mimeType !== 'application/pdf') return { type: 'input_image', image_url: url, detail: 'auto' }
  return part.url
    ? { type: 'input_file', file_url: url }
    : { type: 'input_file', filename: part.name ?? 'file.pdf', file_data: url }
}

/** An input as a part. One that has no such form is kept as its JSON. */
export function toPart(input: InputPart): ContentPart {
  if (input.type === 'input_text') return { type: 'text', text: input.text }
  const [type, url, name] =
    input.type === 'input_image'
      ? (['image', input.image_url] as const)
      : (['file', input.file_data ?? input.file_url, input.filename] as const)
  if (typeof url !== 'string') return { type: 'text', text: JSON.stringify(input) }
  // A link names no media type, and `toInput` needs one only to choose the kind of part.
  return mediaAt(url, { type, mimeType: type === 'image' ? 'image/png' : 'application/pdf', name })
}

/** The content of a result or a message. */
export const contentOf = (text: string, parts: ContentPart[]): string | InputPart[] =>
  parts.every((part) => part.type === 'text') ? text : parts.map(toInput)
