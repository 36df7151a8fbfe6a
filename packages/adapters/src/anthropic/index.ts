import type { ObjectSchema } from '../wire/schema/keywords.js'
import { wireFormat, type WireFormat } from '../wire/wire-format.js'
import type { AnthropicMessage } from './blocks.js'
import { anthropicHistory } from './history.js'
import { createAnthropicReader } from './reader.js'
import { TOOL_RULES } from './tool-rules.js'

export * from '../wire/public.js'
export type { AnthropicMessage }

interface AnthropicTool {
  name: string
  description?: string
  input_schema: ObjectSchema
}

/**
 * Anthropic's Messages format. A reply keeps its signatures and citations. It leaves out blank text,
 * unfinished or trailing thinking, calls before a `fallback` block, and a server tool's call that will get no
 * result.
 */
export const anthropic: WireFormat<AnthropicMessage, AnthropicTool, { content: readonly unknown[] }> =
  wireFormat({
    name: 'anthropic',
    history: anthropicHistory,
    createReader: createAnthropicReader,
    toolRules: TOOL_RULES,
    tools: (tools) => tools.map(({ schema, ...tool }) => ({ ...tool, input_schema: schema })),
  })
