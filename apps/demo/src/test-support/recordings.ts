import type { FormatName } from '../models/model.js'

const PIECES = ['{"ci', 'ty":', '"Os', 'lo"}']
const item = { id: 'fc_1', type: 'function_call', call_id: 'call_1', name: 'forecast', arguments: '' }
const whole = { ...item, arguments: PIECES.join(''), status: 'completed' }
const chat = (delta: object, finish_reason?: string): object => ({
  choices: [{ index: 0, delta, finish_reason }],
})

/** In each format, a reply that calls `forecast`, a tool that the demo lacks, with `{"city":"Oslo"}`. */
export const FORECAST: Record<FormatName, object[]> = {
  openaiChat: [
    chat({ tool_calls: [{ index: 0, id: 'call_1', function: { name: 'forecast', arguments: '' } }] }),
    ...PIECES.map((piece) => chat({ tool_calls: [{ index: 0, function: { arguments: piece } }] })),
    chat({}, 'tool_calls'),
  ],
  anthropic: [
    { type: 'message_start', message: { role: 'assistant', content: [] } },
    {
      type: 'content_block_start',
      index: 0,
      content_block: { type: 'tool_use', id: 'toolu_1', name: 'forecast', input: {} },
    },
    ...PIECES.map((partial_json) => ({
      type: 'content_block_delta',
      index: 0,
      delta: { type: 'input_json_delta', partial_json },
    })),
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'tool_use' } },
    { type: 'message_stop' },
  ],
  openaiResponses: [
    { type: 'response.output_item.added', output_index: 0, item },
    ...PIECES.map((delta) => ({
      type: 'response.function_call_arguments.delta',
      item_id: 'fc_1',
      output_index: 0,
      delta,
    })),
    { type: 'response.output_item.done', output_index: 0, item: whole },
    { type: 'response.completed', response: { status: 'completed', output: [whole] } },
  ],
  gemini: [
    {
      candidates: [
        {
          content: { role: 'model', parts: [{ functionCall: { name: 'forecast', args: { city: 'Oslo' } } }] },
          finishReason: 'STOP',
        },
      ],
    },
  ],
}

export const jsonLines = (chunks: object[]): string => chunks.map((chunk) => JSON.stringify(chunk)).join('\n')

/** Server-sent events as Windows would save them: with a byte order mark and CRLF. */
export const windowsEvents = (chunks: object[]): string =>
  `\uFEFF${chunks.map((chunk) => `event: chunk\r\ndata: ${JSON.stringify(chunk)}\r\n\r\n`).join('')}`
