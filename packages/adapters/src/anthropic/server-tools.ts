import { mapSame } from '../wire/mend.js'
import { blocksOf, isServerCall, isServerResult, withBlocks, type AnthropicMessage } from './blocks.js'

interface Block {
  type: string
  id?: string
  tool_use_id?: string
  caller?: { tool_id?: string }
}

const fieldsOf = (message: AnthropicMessage): Block[] => blocksOf(message)

/**
 * A server tool's result may come a reply later than its call, if only tool results lie between.
 * Anthropic refuses either block once the other can no longer come, so such a block becomes text.
 */
export function cureServerTools(messages: readonly AnthropicMessage[]): readonly AnthropicMessage[] {
  const waiting = new Map<string | undefined, { block: Block; index: number }>()
  const stray = new Map<Block, number>()
  let lastInterruption = -1
  messages.forEach((message, index) => {
    if (message.role === 'user' && !onlyAnswers(message, messages[index - 1])) lastInterruption = index
    for (const block of fieldsOf(message)) {
      if (isServerCall(block)) waiting.set(block.id, { block, index })
      else if (isServerResult(block) && !waiting.delete(block.tool_use_id)) stray.set(block, index)
    }
  })
  for (const { block, index } of waiting.values()) if (index < lastInterruption) stray.set(block, index)
  const gone = new Set([...stray.keys()].flatMap((block) => block.id ?? []))
  if (stray.size === 0) return messages

  function mend(block: Block): object {
    if (stray.has(block))
      return {
        type: 'text',
        text: `[A server tool's call or result, without its other half: ${JSON.stringify(block)}]`,
      }
    const { caller, ...direct } = block
    return caller?.tool_id !== undefined && gone.has(caller.tool_id) ? direct : block
  }
  return messages.map((message) =>
    withBlocks(
      message,
      mapSame<object>(fieldsOf(message), (block) => mend(block as Block)),
    ),
  )
}

/** Whether a message holds nothing but results, one each, for the calls of the message before it. */
function onlyAnswers(message: AnthropicMessage, before: AnthropicMessage | undefined): boolean {
  const blocks = fieldsOf(message)
  if (!before || blocks[0]?.type !== 'tool_result') return false
  const ids = new Set(fieldsOf(before).flatMap((block) => (block.type === 'tool_use' ? [block.id] : [])))
  return blocks.every((block) => block.type === 'tool_result' && ids.delete(block.tool_use_id))
}
