import type { OutputItem } from './responses-reply.js'

/** The tools that OpenAI runs, each with where its item keeps the arguments and the result. */
export const HOSTED = new Map<string, (item: OutputItem) => [args: unknown, result: unknown]>([
  ['mcp_call', (item) => [item.arguments, item.output]],
  [
    'web_search_call',
    (item) => [item.action, (item.action as { sources?: unknown } | undefined)?.sources ?? item.results],
  ],
  ['file_search_call', (item) => [{ queries: item.queries }, item.results]],
  ['code_interpreter_call', (item) => [{ code: item.code }, item.outputs]],
  [
    'image_generation_call',
    ({ revised_prompt, result, output_format = 'png' }) => [
      { prompt: revised_prompt },
      result && { parts: [{ type: 'image', mimeType: `image/${output_format}`, data: result }] },
    ],
  ],
])
