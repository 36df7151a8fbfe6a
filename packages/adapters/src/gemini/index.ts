import type { ObjectSchema } from '../wire/schema/keywords.js'
import { wireFormat, type WireFormat } from '../wire/wire-format.js'
import { geminiHistory } from './history.js'
import type { GeminiContent } from './parts.js'
import { createGeminiReader } from './reader.js'
import { TOOL_RULES } from './tool-rules.js'

export * from '../wire/public.js'
export type { GeminiContent }

interface GeminiTool {
  functionDeclarations: { name: string; description?: string; parametersJsonSchema: ObjectSchema }[]
}

/**
 * Gemini's `generateContent` format, on the Gemini API and on Vertex AI. A reply keeps each
 * `thoughtSignature` on its part. It leaves out every candidate but the first, ids that Callgate made, and a
 * built-in tool's call that got no result.
 */
export const gemini: WireFormat<GeminiContent, GeminiTool, { candidates?: readonly unknown[] }> = wireFormat({
  name: 'gemini',
  history: geminiHistory,
  createReader: createGeminiReader,
  // An id that Callgate made never goes back, and its ref is what marks it as one.
  makeId: (ref) => ref,
  toolRules: TOOL_RULES,
  // `parameters` takes only a subset of JSON Schema.
  tools: (tools) =>
    tools.length > 0
      ? [
          {
            functionDeclarations: tools.map(({ schema, ...tool }) => ({
              ...tool,
              parametersJsonSchema: schema,
            })),
          },
        ]
      : [],
})
