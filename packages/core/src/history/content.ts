/** A piece of what the model reads. An image or a file is base64 `data`, or a `url`. */
export type ContentPart =
  | { type: 'text'; text: string }
  | ({ type: 'image' | 'file'; mimeType: string; name?: string } & (
      { data: string; url?: undefined } | { url: string; data?: undefined }
    ))

/** What the model reads for one call. */
export interface ToolOutput {
  parts: ContentPart[]
  /** The same content for a format that carries only text: a note stands in for each image or file. */
  text: string
  isError: boolean
}

/** A part as text. An image or a file becomes a note that says what was left out. */
export function partText(part: ContentPart): string {
  if (part.type === 'text') return part.text
  const details = [part.name, part.mimeType, part.url].filter(Boolean).join(', ')
  return `[${part.type === 'image' ? 'An image' : 'A file'} (${details}) cannot be shown here.]`
}

/** An output made of text or of parts. */
export function toOutput(content: string | ContentPart[], isError = false): ToolOutput {
  const given: ContentPart[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content
  const parts = given.map(wellFormed)
  return { parts, text: parts.map(partText).join('\n'), isError }
}

/** Text that was cut inside an emoji has half a character, and providers refuse a request that holds one. */
const wellFormed = (part: ContentPart): ContentPart =>
  part.type === 'text' ? { ...part, text: String(part.text).replace(/\p{Cs}/gu, '\ufffd') } : part

/** Whether a value from outside is a `ContentPart`. */
export function isContentPart(value: unknown): value is ContentPart {
  const { type, text, mimeType, data, url } = (value ?? {}) as Record<string, unknown>
  if (type === 'text') return typeof text === 'string'
  return (
    (type === 'image' || type === 'file') && typeof mimeType === 'string' && typeof (data ?? url) === 'string'
  )
}
