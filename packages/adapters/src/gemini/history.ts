import type { ContentPart, HistoryFormat, HistoryResult } from '@callgate/core'
import { partText, toOutput } from '@callgate/core/adapter'
import { argumentText } from '../wire/argument-text.js'
import { MADE_ID } from '../wire/drafts.js'
import type { Answer } from '../wire/wire-format.js'

interface Media {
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

/** What Gemini accepts inside a function response. */
const MEDIA = /^(image\/(png|jpeg|webp)|application\/pdf|text\/plain)$/

/** Vertex AI may refuse ids, so one goes back only if it came from Gemini. */
export const idField = (id: string | undefined): { id?: string } =>
  id && !id.startsWith(MADE_ID) ? { id } : {}

/** Splits parts into media that Gemini accepts, and text. A link stays text, since Gemini may not be able to open it. */
function split(parts: ContentPart[]): [text: string, media: Media[]] {
  const lines: string[] = []
  const media: Media[] = []
  for (const part of parts) {
    if (part.type !== 'text' && part.data !== undefined && MEDIA.test(part.mimeType))
      media.push({ inlineData: { mimeType: part.mimeType, data: part.data } })
    else lines.push(partText(part))
  }
  return [lines.join('\n'), media]
}

function toPart(media: Media): ContentPart {
  const { mimeType, data } = media.inlineData ?? {}
  if (!mimeType || !data) return { type: 'text', text: JSON.stringify(media) }
  return { type: mimeType.startsWith('image/') ? 'image' : 'file', mimeType, data }
}

function responseText(response: Record<string, unknown> = {}): string {
  const only = Object.keys(response ?? {}).length === 1 ? (response.output ?? response.error) : undefined
  return typeof only === 'string' ? only : argumentText(response)
}

function writeResult({ call, parts, isError, original }: Answer<GeminiPart>): GeminiPart {
  if (original) {
    const { id, ...response } = original.functionResponse!
    return id === call.id
      ? original
      : { ...original, functionResponse: { ...(call.id && { id: call.id }), ...response } }
  }
  const [text, media] = split(parts)
  const response = isError ? { error: text } : { output: text }
  return {
    functionResponse: {
      ...idField(call.id),
      name: call.name,
      response,
      ...(media.length > 0 && { parts: media }),
    },
  }
}

/** The next turn holds one `functionResponse` for each `functionCall`. */
export const geminiHistory = {
  layout: 'one-message',
  pairsByName: true,
  callsIn: ({ parts }) =>
    (parts ?? []).flatMap(({ functionCall: call }) =>
      call ? { id: call.id, name: call.name ?? '', argString: argumentText(call.args ?? {}) } : [],
    ),
  resultsIn({ role, parts }) {
    const results: HistoryResult<GeminiPart>[] = []
    for (const part of parts ?? []) {
      if (!part.functionResponse) continue
      const { id, name, response, parts: media } = part.functionResponse
      const content = [...toOutput(responseText(response)).parts, ...(media ?? []).map(toPart)]
      results.push({
        id,
        name,
        content,
        isError: !!response?.error,
        original: part,
        misplaced: role === 'model',
      })
    }
    return results
  },
  withoutResults(content) {
    const parts = content.parts?.filter((part) => !part.functionResponse)
    return parts?.length ? { ...content, parts } : undefined
  },
  writeResults: (answers: Answer<GeminiPart>[]) => [{ role: 'user', parts: answers.map(writeResult) }],
  writeText(_text, parts) {
    const [text, media] = split(parts)
    return { role: 'user', parts: [{ text }, ...media] }
  },
} satisfies HistoryFormat<GeminiContent, GeminiPart>
