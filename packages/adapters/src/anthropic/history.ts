import type { HistoryCall, HistoryFormat, HistoryResult } from '@callgate/core'
import { argumentText, isBlank } from '../wire/argument-text.js'
import { idsUpTo } from '../wire/ids.js'
import { withField } from '../wire/mend.js'
import { memberName } from '../wire/names.js'
import type { Answer } from '../wire/wire-format.js'
import {
  addressingOf,
  blocksOf,
  FROM_CODE,
  toBlocks,
  toPart,
  type AnthropicMessage,
  type ToolResultBlock,
} from './blocks.js'
import { mendAnthropic } from './mend.js'

const shortId = idsUpTo(64)

/** The nearest id that matches Anthropic's `^[a-zA-Z0-9_-]+$`. */
const cleanId = (id: string): string => shortId(id).replace(/[^\w-]/g, '_')

const isFailure = ({ is_error, status }: ToolResultBlock): boolean => !!is_error || status === 'failed'

/** An error may not be empty. It holds only text, and so does the result of a call that code made. */
function suitsContent(result: ToolResultBlock, { type }: HistoryCall): boolean {
  const { content = '' } = result
  if (isFailure(result) && (typeof content === 'string' ? isBlank(content) : content.length === 0))
    return false
  const isTextOnly = isFailure(result) || type === FROM_CODE
  return !isTextOnly || typeof content === 'string' || content.every((block) => block.type === 'text')
}

const suits = (result: ToolResultBlock, call: HistoryCall): boolean =>
  (result.toolset_name ?? undefined) === call.echo?.toolset_name && suitsContent(result, call)

function writeResult({ call, parts, text, isError, original }: Answer<ToolResultBlock>): ToolResultBlock {
  const { id = '', echo } = call
  if (original && suits(original, call)) return withField(original, 'tool_use_id', id)
  const { toolset_name: _saved, ...given }: ToolResultBlock = original ?? {
    type: 'tool_result',
    tool_use_id: id,
    content: parts.every((part) => part.type === 'text') ? text : toBlocks(parts),
    ...(isError && { is_error: true }),
  }
  const result = { ...given, tool_use_id: id, ...echo }
  return suitsContent(result, call)
    ? result
    : { ...result, content: isBlank(text) ? 'The tool failed.' : text }
}

/** The next message is the user's, and opens with a `tool_result` for each `tool_use`. */
export const anthropicHistory = {
  layout: 'one-message',
  callsIn: (message) =>
    blocksOf(message)
      .filter((block) => block.type === 'tool_use')
      .map((block) => ({
        id: block.id,
        name: memberName(block.toolset_name, block.name),
        argString: argumentText(block.input),
        ...addressingOf(block),
      })),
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
  mend: mendAnthropic,
  suits,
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
