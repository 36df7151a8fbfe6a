import { wireFormat, type ObjectSchema, type WireFormat } from '../wire/wire-format.js'
import { geminiHistory, type GeminiContent } from './history.js'
import { createGeminiReader } from './reader.js'

export * from '../wire/public.js'
export type { GeminiContent }

interface GeminiTool {
  functionDeclarations: { name: string; description?: string; parametersJsonSchema: ObjectSchema }[]
}

/** Gemini's `generateContent` format, on the Gemini API and on Vertex AI. */
export const gemini: WireFormat<GeminiContent, GeminiTool, { candidates?: readonly unknown[] }> = wireFormat({
  name: 'gemini',
  history: geminiHistory,
  createReader: createGeminiReader,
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
