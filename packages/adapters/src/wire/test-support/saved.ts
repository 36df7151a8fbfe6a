import type { FormatName } from './provider-rules.js'

/** A call and its result as other software may have saved them, in no format. Any field may be wrong. */
export interface Saved {
  id?: unknown
  name?: unknown
  args?: unknown
  /** Without one, the call has no result. */
  output?: unknown
  media?: { mimeType: string; data: string }[]
  isError?: boolean
  /** The call comes from a program, or belongs to a toolset. Its result does not say so. */
  indirect?: boolean
}

const writers: Record<FormatName, (saved: Saved) => [call: object, result: object]> = {
  openaiChat: ({ id, name, args, output, media }) => [
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id, type: 'function', function: { name, arguments: args } }],
    },
    {
      role: 'tool',
      tool_call_id: id,
      content: media
        ? [
            { type: 'text', text: String(output) },
            ...media.map(({ mimeType, data }) => ({
              type: 'image_url',
              image_url: { url: `data:${mimeType};base64,${data}` },
            })),
          ]
        : output,
    },
  ],
  openaiResponses: ({ id, name, args, output, media, indirect }) => [
    {
      type: 'function_call',
      call_id: id,
      name,
      arguments: args,
      ...(indirect && { caller: { type: 'program', caller_id: 'p' } }),
    },
    {
      type: 'function_call_output',
      call_id: id,
      output: media
        ? [
            { type: 'input_text', text: String(output) },
            ...media.map(({ mimeType, data }) => ({
              type: 'input_image',
              image_url: `data:${mimeType};base64,${data}`,
            })),
          ]
        : output,
    },
  ],
  anthropic: ({ id, name, args, output, media, isError, indirect }) => [
    {
      role: 'assistant',
      content: [{ type: 'tool_use', id, name, input: args, ...(indirect && { toolset_name: 'browser' }) }],
    },
    {
      role: 'user',
      content: [
        {
          type: 'tool_result',
          tool_use_id: id,
          ...(isError && { is_error: true }),
          content: media
            ? [
                { type: 'text', text: String(output) },
                ...media.map(({ mimeType, data }) => ({
                  type: 'image',
                  source: { type: 'base64', media_type: mimeType, data },
                })),
              ]
            : output,
        },
      ],
    },
  ],
  gemini: ({ id, name, args, output, media }) => [
    { role: 'model', parts: [{ functionCall: { id, name, args } }] },
    {
      role: 'user',
      parts: [
        {
          functionResponse: {
            id,
            name,
            response: media ? { output } : output,
            ...(media && { parts: media.map((inlineData) => ({ inlineData })) }),
          },
        },
      ],
    },
  ],
}

/** A history with one turn for each call. Fields that are not given are sound. */
export const savedHistory = (name: FormatName, calls: Saved[]): any[] =>
  calls.flatMap((given, at) => {
    const args = name.startsWith('openai') ? '{}' : {}
    const saved = {
      id: `call_${at}`,
      name: 'read',
      args,
      output: name === 'gemini' && !given.media ? { output: 'RESULT' } : 'RESULT',
      ...given,
    }
    return writers[name](saved).slice(0, saved.output === undefined ? 1 : 2)
  })
