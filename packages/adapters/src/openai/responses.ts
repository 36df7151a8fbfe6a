import { wireFormat, type ObjectSchema, type WireFormat } from '../wire/wire-format.js'
import { responsesHistory, type ResponsesItem } from './responses-history.js'
import { createResponsesReader } from './responses-reader.js'

interface ResponsesTool {
  type: 'function'
  name: string
  description?: string
  parameters: ObjectSchema
  strict: boolean
}

/** OpenAI's Responses format. */
export const openaiResponses: WireFormat<ResponsesItem, ResponsesTool, { output: readonly unknown[] }> =
  /* @__PURE__ */ wireFormat({
    name: 'openaiResponses',
    history: responsesHistory,
    createReader: createResponsesReader,
    // Strict mode would make every optional argument required.
    tools: (tools) =>
      tools.map(({ schema, ...tool }): ResponsesTool => ({
        type: 'function',
        ...tool,
        parameters: schema,
        strict: false,
      })),
  })
