import { wireFormat, type ObjectSchema, type WireFormat } from '../wire/wire-format.js'
import type { AnthropicMessage } from './blocks.js'
import { anthropicHistory } from './history.js'
import { createAnthropicReader } from './reader.js'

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
    tools: (tools) => tools.map(({ schema, ...tool }) => ({ ...tool, input_schema: schema })),
  })
