import { newId } from '../../chat/chat.js'
import type { FormatName } from '../model.js'
import { event } from '../paced-response.js'

export interface PlannedCall {
  name: string
  args: object
}

/** Text in pieces the size of a few tokens. */
const tokens = (text: string): string[] => text.match(/[^]{1,8}/gu) ?? []

/** A reply as OpenAI's Chat Completions streams it. */
export function chatEvents(text: string, calls: PlannedCall[] = []): string[] {
  const head = { id: `chatcmpl-${newId()}`, object: 'chat.completion.chunk', model: 'scripted' }
  const created = Math.floor(Date.now() / 1000)
  const chunk = (delta: object, finish_reason: string | null = null): string =>
    event({ ...head, created, choices: [{ index: 0, delta, finish_reason }] })
  return [
    chunk({ role: 'assistant', content: '' }),
    ...tokens(text).map((content) => chunk({ content })),
    ...calls.flatMap(({ name, args }, index) => [
      chunk({
        tool_calls: [{ index, id: `call_${newId()}`, type: 'function', function: { name, arguments: '' } }],
      }),
      ...tokens(JSON.stringify(args)).map((piece) =>
        chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
      ),
    ]),
    chunk({}, calls.length > 0 ? 'tool_calls' : 'stop'),
    'data: [DONE]\n\n',
  ]
}

function anthropicChunks(text: string): object[] {
  return [
    {
      type: 'message_start',
      message: { id: `msg_${newId()}`, type: 'message', role: 'assistant', content: [] },
    },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    ...tokens(text).map((text) => ({
      type: 'content_block_delta',
      index: 0,
      delta: { type: 'text_delta', text },
    })),
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' } },
    { type: 'message_stop' },
  ]
}

function responsesChunks(text: string): object[] {
  const opened = {
    id: `msg_${newId()}`,
    type: 'message',
    role: 'assistant',
    status: 'in_progress',
    content: [],
  }
  const item = { ...opened, status: 'completed', content: [{ type: 'output_text', text, annotations: [] }] }
  const place = { item_id: item.id, output_index: 0, content_index: 0 }
  return [
    { type: 'response.output_item.added', output_index: 0, item: opened },
    ...tokens(text).map((delta) => ({ type: 'response.output_text.delta', ...place, delta })),
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { status: 'completed', output: [item] } },
  ]
}

function geminiChunks(text: string): object[] {
  return tokens(text).map((text, index, all) => ({
    candidates: [
      {
        content: { role: 'model', parts: [{ text }] },
        ...(index === all.length - 1 && { finishReason: 'STOP' }),
      },
    ],
  }))
}

/** A reply of text alone, as each provider streams it. */
export function textEvents(format: FormatName, text: string): string[] {
  if (format === 'openaiChat') return chatEvents(text)
  const chunks = { anthropic: anthropicChunks, openaiResponses: responsesChunks, gemini: geminiChunks }
  return chunks[format](text).map(event)
}
