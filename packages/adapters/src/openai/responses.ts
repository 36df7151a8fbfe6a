import type { ObjectSchema } from '../wire/schema/keywords.js'
import { wireFormat, type WireFormat } from '../wire/wire-format.js'
import { responsesHistory } from './responses-history.js'
import type { ResponsesItem } from './responses-items.js'
import { cureReply } from './responses-mend.js'
import { createResponsesReader } from './responses-reader.js'
import { TOOL_RULES } from './rules.js'

interface ResponsesTool {
  type: 'function'
  name: string
  description?: string
  parameters: ObjectSchema
  strict: boolean
}

/**
 * OpenAI's Responses format. Tools have `strict: false`. A reply keeps every finished item but reasoning that led
 * to nothing. If the stream was cut, it also leaves out reasoning that is only an id, and what depends on it, since
 * OpenAI may not find that id again. Repair acknowledges no `pending_safety_checks`: it removes the open ones.
 */
export const openaiResponses: WireFormat<ResponsesItem, ResponsesTool, { output: readonly unknown[] }> =
  /* @__PURE__ */ wireFormat({
    name: 'openaiResponses',
    history: responsesHistory,
    createReader: createResponsesReader,
    reconcile: cureReply,
    toolRules: TOOL_RULES,
    // Strict mode would make every optional argument required.
    tools: (tools) =>
      tools.map(({ schema, ...tool }): ResponsesTool => ({
        type: 'function',
        ...tool,
        parameters: schema,
        strict: false,
      })),
  })
