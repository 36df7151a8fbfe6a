import type { ContentPart, HistoryAnswer, HistoryResult } from '@callgate/core'
import type { ToolResultPart } from 'ai'

type Output = ToolResultPart['output']

/** A `tool-result` part, as history repair reads it. */
export const readResult = (part: ToolResultPart): HistoryResult<ToolResultPart> => ({
  id: part.toolCallId,
  ...readOutput(part.output),
  original: part,
})

/** The `tool-result` part for an answer: the real one under its call's id, or a placeholder. */
export const writeResult = (answer: HistoryAnswer<unknown>, original?: ToolResultPart): ToolResultPart => ({
  ...(original ?? { type: 'tool-result', toolName: answer.call.name, output: writeOutput(answer) }),
  toolCallId: answer.call.id ?? '',
})

function readOutput(output: Output): Pick<HistoryResult, 'content' | 'isError'> {
  if (output.type === 'execution-denied') return { content: output.reason ?? 'Denied.', isError: true }
  const isError = output.type.startsWith('error')
  if (output.type !== 'content')
    return {
      content: typeof output.value === 'string' ? output.value : JSON.stringify(output.value),
      isError,
    }
  const content = output.value.map((part): ContentPart => {
    if (part.type === 'text') return { type: 'text', text: part.text }
    if ('data' in part && typeof part.data === 'string')
      return {
        type: part.mediaType.startsWith('image/') ? 'image' : 'file',
        mimeType: part.mediaType,
        data: part.data,
      }
    return { type: 'text', text: 'url' in part ? part.url : `[${part.type}]` }
  })
  return { content, isError }
}

function writeOutput({ text, parts, isError }: HistoryAnswer<unknown>): Output {
  if (isError) return { type: 'error-text', value: text }
  if (parts.every((part) => part.type === 'text')) return { type: 'text', value: text }
  const value = parts.map((part) => {
    if (part.type === 'text') return part
    return part.url === undefined
      ? { type: `${part.type}-data` as const, data: part.data, mediaType: part.mimeType }
      : { type: `${part.type}-url` as const, url: part.url }
  })
  return { type: 'content', value }
}
