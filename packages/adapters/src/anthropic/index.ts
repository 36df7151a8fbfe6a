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

/** Anthropic's Messages format. */
export const anthropic: WireFormat<AnthropicMessage, AnthropicTool, { content: readonly unknown[] }> =
  wireFormat({
    name: 'anthropic',
    history: anthropicHistory,
    createReader: createAnthropicReader,
    toolRules: TOOL_RULES,
    tools: (tools) => tools.map(({ schema, ...tool }) => ({ ...tool, input_schema: schema })),
  })
