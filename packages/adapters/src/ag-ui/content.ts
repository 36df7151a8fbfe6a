import type { ContentPart as AgUiPart, ToolMessage } from '@ag-ui/client'
import type { ContentPart, ToolOutput } from '@callgate/core'

type Content = ToolMessage['content']

/** An AG-UI message's content, in Callgate's terms. */
export const readContent = (content: Content): string | ContentPart[] =>
  typeof content === 'string' ? content : content.map(readPart)

function readPart(part: AgUiPart): ContentPart {
  if (part.type === 'text') return { type: 'text', text: part.text }
  const { source } = part
  const type = part.type === 'image' ? 'image' : 'file'
  const mimeType = source.mimeType ?? 'application/octet-stream'
  if (source.type === 'data') return { type, mimeType, data: source.value }
  if (source.type === 'url') return { type, mimeType, url: source.value }
  return { type: 'text', text: `[A file held by the provider: ${source.value}]` }
}

/** Content for an AG-UI message: plain text where that loses nothing, since every backend reads it. */
export const writeContent = (text: string, parts: ContentPart[]): Content =>
  parts.every((part) => part.type === 'text') ? text : parts.map(writePart)

function writePart(part: ContentPart): AgUiPart {
  if (part.type === 'text') return { type: 'text', text: part.text }
  const { mimeType } = part
  const type =
    (['image', 'audio', 'video'] as const).find((media) => mimeType.startsWith(media)) ?? 'document'
  return part.url === undefined
    ? { type, source: { type: 'data', value: part.data, mimeType } }
    : { type, source: { type: 'url', value: part.url, mimeType } }
}

/** The message that carries a call's result. */
export const toolMessage = (
  id: string,
  toolCallId: string,
  { text, parts, isError }: ToolOutput,
): ToolMessage => ({
  id,
  role: 'tool',
  toolCallId,
  content: writeContent(text, parts),
  ...(isError && { error: text }),
})
