import type { HistoryFormat, HistoryResult } from '@callgate/core'
import { argumentText } from '../wire/argument-text.js'
import type { Answer } from '../wire/wire-format.js'
import { blocksOf, toBlocks, toPart, type AnthropicMessage, type ToolResultBlock } from './blocks.js'
import { mendServerTools } from './server-tools.js'

/** The nearest id that matches Anthropic's `^[a-zA-Z0-9_-]+$`. */
export const cleanId = (id: string): string => id.replace(/[^\w-]/g, '_')

function writeResult({
  call: { id = '' },
  parts,
  text,
  isError,
  original,
}: Answer<ToolResultBlock>): ToolResultBlock {
  if (original) return original.tool_use_id === id ? original : { ...original, tool_use_id: id }
  const content = parts.every((part) => part.type === 'text') ? text : toBlocks(parts)
  // An error may not be empty.
  return isError
    ? { type: 'tool_result', tool_use_id: id, content: content || 'The tool failed.', is_error: true }
    : { type: 'tool_result', tool_use_id: id, content }
}

/** The next message is the user's, and opens with a `tool_result` for each `tool_use`. */
export const anthropicHistory = {
  layout: 'one-message',
  callsIn: (message) =>
    blocksOf(message)
      .filter((block) => block.type === 'tool_use')
      .map(({ id, name, input }) => ({ id, name, argString: argumentText(input) })),
  resultsIn(message) {
    const results: HistoryResult<ToolResultBlock>[] = []
    blocksOf(message).forEach((block, at) => {
      if (block.type !== 'tool_result') return
      results.push({
        id: block.tool_use_id,
        content: Array.isArray(block.content) ? block.content.map(toPart) : argumentText(block.content),
        isError: block.is_error,
        interim: block.status === 'running',
        original: block,
        misplaced: at > results.length || message.role !== 'user',
      })
    })
    return results
  },
  withoutResults(message) {
    const content = blocksOf(message).filter((block) => block.type !== 'tool_result')
    return content.length > 0 ? ({ ...message, content } as AnthropicMessage) : undefined
  },
  writeResults: (answers: Answer<ToolResultBlock>[]) => [{ role: 'user', content: answers.map(writeResult) }],
  writeText: (_text, parts) => ({ role: 'user', content: toBlocks(parts) }),
  mend: mendServerTools,
  ids: {
    uniqueIn: 'history',
    clean: cleanId,
    write(message, ids) {
      let next = 0
      const content = blocksOf(message).map((block) =>
        block.type === 'tool_use' ? { ...block, id: ids[next++] } : block,
      )
      return { ...message, content } as AnthropicMessage
    },
  },
} satisfies HistoryFormat<AnthropicMessage, ToolResultBlock>
