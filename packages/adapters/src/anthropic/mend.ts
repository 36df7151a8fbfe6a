import { argumentText, isBlank, objectValue } from '../wire/argument-text.js'
import { cureContent, mapSame, mendWith, withField, type ContentVisitor, type Cure } from '../wire/mend.js'
import { writtenName } from '../wire/names.js'
import {
  blocksOf,
  isDroppedAtFallback,
  MEDIA_RULES,
  toBlocks,
  toPart,
  withBlocks,
  type AnthropicMessage,
  type ContentBlock,
  type ToolResultBlock,
} from './blocks.js'
import { cureServerTools } from './server-tools.js'

const cureCalls: Cure<AnthropicMessage> = (messages) =>
  messages.map((message) => {
    const blocks = blocksOf(message)
    const fallback = blocks.findLastIndex(({ type }) => (type as string) === 'fallback')
    const cured = mapSame(blocks, (block, at) => {
      if (at < fallback && isDroppedAtFallback(block)) return undefined
      if (block.type !== 'tool_use') return block
      return withField(withField(block, 'name', writtenName(block.name)), 'input', objectValue(block.input))
    })
    return withBlocks(message, cured)
  })

function visitBlock(block: ContentBlock, visitor: ContentVisitor): ContentBlock | undefined {
  if (block.type === 'text')
    return isBlank(block.text ?? '') ? undefined : withField(block, 'text', visitor.text(block.text))
  const part = toPart(block)
  if (part.type === 'text') return block
  const cured = visitor.media(part)
  if (cured === part) return block
  const [written] = toBlocks([cured])
  return written!.type === block.type ? ({ ...block, ...written } as ContentBlock) : written
}

function visitResult(result: ToolResultBlock, visitor: ContentVisitor): ToolResultBlock {
  const { content } = result
  if (content === undefined) return result
  const isBlocks = Array.isArray(content) && content.every((block) => typeof block?.type === 'string')
  const cured = isBlocks
    ? mapSame(content, (block) => visitBlock(block, visitor))
    : visitor.text(argumentText(content))
  return withField(result, 'content', cured)
}

const visitMessage = (message: AnthropicMessage, visitor: ContentVisitor): AnthropicMessage =>
  withBlocks(
    message,
    mapSame(blocksOf(message), (block) => {
      if (block.type === 'image' || block.type === 'document') visitor.other(toPart(block))
      return block.type === 'tool_result' ? visitResult(block, visitor) : block
    }),
  )

/** Cures what Anthropic refuses in a saved call or result. */
export const mendAnthropic: (messages: readonly AnthropicMessage[]) => Map<number, AnthropicMessage> =
  mendWith(cureCalls, cureServerTools, cureContent(MEDIA_RULES, visitMessage))
