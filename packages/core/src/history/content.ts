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
  return typeof content === 'string'
    ? { parts: [{ type: 'text', text: content }], text: content, isError }
    : { parts: content, text: content.map(partText).join('\n'), isError }
}

/** Whether a value from outside is a `ContentPart`. */
export function isContentPart(value: unknown): value is ContentPart {
  const { type, text, mimeType, data, url } = (value ?? {}) as Record<string, unknown>
  if (type === 'text') return typeof text === 'string'
  return (
    (type === 'image' || type === 'file') && typeof mimeType === 'string' && typeof (data ?? url) === 'string'
  )
}
