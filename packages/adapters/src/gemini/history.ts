import type { HistoryFormat, HistoryResult } from '@callgate/core'
import { toOutput } from '@callgate/core/adapter'
import { argumentText } from '../wire/argument-text.js'
import { MADE } from '../wire/call-ref.js'
import type { Answer } from '../wire/wire-format.js'
import { mendGemini } from './mend.js'
import { split, toPart, type GeminiContent, type GeminiPart } from './parts.js'

/** Vertex AI may refuse ids, so one goes back only if it came from Gemini. */
export const idField = (id: string | undefined): { id?: string } => (id && !id.startsWith(MADE) ? { id } : {})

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
  mend: mendGemini,
} satisfies HistoryFormat<GeminiContent, GeminiPart>
