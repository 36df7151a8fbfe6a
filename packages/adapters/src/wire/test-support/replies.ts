import type { FormatName } from './provider-rules.js'

/** What a model says, in no format. `search` is a tool that the provider runs. */
export type Step =
  | { text: string }
  | { thinking: string }
  | { search: string }
  | { id?: string; name: string; args: Record<string, string | number> }

const pieces = (text: string): string[] => text.match(/.{1,5}/gsu) ?? []
let serial = 0

function openaiChat(steps: Step[]): object[] {
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    id: 'chatcmpl',
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason }],
  })
  let calls = 0
  const deltas = steps.flatMap((step): object[] => {
    if ('text' in step) return pieces(step.text).map((content) => ({ content }))
    if ('thinking' in step) return pieces(step.thinking).map((reasoning_content) => ({ reasoning_content }))
    if ('search' in step) return []
    const index = calls++
    return [
      {
        tool_calls: [{ index, id: step.id, type: 'function', function: { name: step.name, arguments: '' } }],
      },
      ...pieces(JSON.stringify(step.args)).map((text) => ({
        tool_calls: [{ index, function: { arguments: text } }],
      })),
    ]
  })
  return [
    chunk({ role: 'assistant' }),
    ...deltas.map((delta) => chunk(delta)),
    chunk({}, calls ? 'tool_calls' : 'stop'),
  ]
}

function openaiResponses(steps: Step[]): object[] {
  const output: object[] = []
  const events = steps.flatMap((step, output_index) => {
    const id = `item_${serial++}`
    const item = (opening: object, closing: object, type: string, text: string, ...before: object[]) => {
      const done = { id, ...opening, ...closing, status: 'completed' }
      output.push(done)
      const place = { output_index, item_id: id, content_index: 0, summary_index: 0 }
      return [
        { type: 'response.output_item.added', output_index, item: { id, ...opening, status: 'in_progress' } },
        ...before.map((event) => ({ ...event, ...place })),
        ...pieces(text).map((delta) => ({ type: `response.${type}.delta`, ...place, delta })),
        { type: 'response.output_item.done', output_index, item: done },
      ]
    }
    if ('text' in step) {
      const part = { type: 'output_text', text: step.text, annotations: [] }
      const added = { type: 'response.content_part.added', part: { ...part, text: '' } }
      return item(
        { type: 'message', role: 'assistant', content: [] },
        { content: [part] },
        'output_text',
        step.text,
        added,
      )
    }
    if ('thinking' in step) {
      const part = { type: 'summary_text', text: step.thinking }
      const added = { type: 'response.reasoning_summary_part.added', part: { ...part, text: '' } }
      return item(
        { type: 'reasoning', summary: [] },
        { summary: [part], encrypted_content: 'SIGNED' },
        'reasoning_summary_text',
        step.thinking,
        added,
      )
    }
    if ('search' in step)
      return item({ type: 'web_search_call' }, { action: { type: 'search', query: step.search } }, '', '')
    const text = JSON.stringify(step.args)
    return item(
      { type: 'function_call', call_id: step.id, name: step.name, arguments: '' },
      { arguments: text },
      'function_call_arguments',
      text,
    )
  })
  return [
    {
      type: 'response.created',
      response: { id: 'resp', object: 'response', status: 'in_progress', output: [] },
    },
    ...events,
    { type: 'response.completed', response: { id: 'resp', object: 'response', status: 'completed', output } },
  ]
}

function anthropic(steps: Step[]): object[] {
  let count = 0
  const block = (content_block: object, deltas: object[]) => {
    const index = count++
    return [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]
  }
  const json = (args: object) =>
    pieces(JSON.stringify(args)).map((partial_json) => ({ type: 'input_json_delta', partial_json }))
  const events = steps.flatMap((step) => {
    if ('text' in step)
      return block(
        { type: 'text', text: '' },
        pieces(step.text).map((text) => ({ type: 'text_delta', text })),
      )
    if ('thinking' in step)
      return block({ type: 'thinking', thinking: '', signature: '' }, [
        ...pieces(step.thinking).map((thinking) => ({ type: 'thinking_delta', thinking })),
        { type: 'signature_delta', signature: 'SIGNED' },
      ])
    if ('name' in step)
      return block({ type: 'tool_use', id: step.id, name: step.name, input: {} }, json(step.args))
    const id = `srvtoolu_${serial++}`
    return [
      ...block({ type: 'server_tool_use', id, name: 'web_search', input: {} }, json({ query: step.search })),
      ...block(
        {
          type: 'web_search_tool_result',
          tool_use_id: id,
          content: [{ type: 'web_search_result', title: 'Found' }],
        },
        [],
      ),
    ]
  })
  const stop_reason = steps.some((step) => 'name' in step) ? 'tool_use' : 'end_turn'
  return [
    {
      type: 'message_start',
      message: { id: 'msg', type: 'message', role: 'assistant', content: [], stop_reason: null, usage: {} },
    },
    ...events,
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 1 } },
    { type: 'message_stop' },
  ]
}

function gemini(steps: Step[]): object[] {
  let signed = false
  const parts = steps.flatMap((step): object[] => {
    if ('text' in step) return pieces(step.text).map((text) => ({ text }))
    if ('thinking' in step) return pieces(step.thinking).map((text) => ({ text, thought: true }))
    if ('search' in step)
      return [
        { toolCall: { toolType: 'WEB_SEARCH', args: { query: step.search } } },
        { toolResponse: { toolType: 'WEB_SEARCH', response: { title: 'Found' } } },
      ]
    const values = Object.entries(step.args).flatMap(([key, value]): object[] => {
      const jsonPath = `$.${key}`
      if (typeof value === 'number') return [{ jsonPath, numberValue: value }]
      return [
        ...pieces(value).map((stringValue) => ({ jsonPath, stringValue, willContinue: true })),
        { jsonPath, stringValue: '' },
      ]
    })
    const signature = signed ? {} : { thoughtSignature: 'SIGNED' }
    signed = true
    return [
      { functionCall: { id: step.id, name: step.name, willContinue: true }, ...signature },
      ...values.map((value) => ({ functionCall: { partialArgs: [value], willContinue: true } })),
      { functionCall: {} },
    ]
  })
  return [
    ...parts.map((part) => ({ candidates: [{ content: { role: 'model', parts: [part] } }] })),
    { candidates: [{ content: { role: 'model', parts: [{ text: '' }] }, finishReason: 'STOP' }] },
  ]
}

/** A reply as each provider streams it. */
export const chunksOf: Record<FormatName, (steps: Step[]) => object[]> = {
  openaiChat,
  openaiResponses,
  anthropic,
  gemini,
}

/** Chunks as server-sent events. */
export const eventText = (chunks: object[]): string =>
  chunks
    .map((chunk) => `${'type' in chunk ? `event: ${chunk.type}\n` : ''}data: ${JSON.stringify(chunk)}\n\n`)
    .join('')

/** A whole reply with some text and one call, as JSON text, so that `args` arrives as it is written. */
export const wholeReply: Record<FormatName, (args: string) => string> = {
  openaiChat: (args) =>
    `{"choices":[{"index":0,"finish_reason":"tool_calls","message":{"role":"assistant","content":"Hello","tool_calls":[{"id":"a","type":"function","function":{"name":"read","arguments":${JSON.stringify(args)}}}]}}]}`,
  openaiResponses: (args) =>
    `{"object":"response","status":"completed","error":null,"output":[{"type":"message","id":"m","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Hello","annotations":[]}]},{"type":"function_call","call_id":"a","name":"read","arguments":${JSON.stringify(args)}}]}`,
  anthropic: (args) =>
    `{"type":"message","role":"assistant","stop_reason":"tool_use","content":[{"type":"text","text":"Hello"},{"type":"tool_use","id":"a","name":"read","input":${args}}]}`,
  gemini: (args) =>
    `{"candidates":[{"finishReason":"STOP","content":{"role":"model","parts":[{"text":"Hello"},{"functionCall":{"name":"read","args":${args}}}]}}]}`,
}
