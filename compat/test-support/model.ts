import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished } from 'vitest'

/** A call that the scripted model makes. With `pause`, half of its arguments wait for what it returns. */
export interface ScriptedCall {
  id?: string
  name: string
  args: unknown
  pause?(): unknown
  /** For OpenAI Responses: `name` is the type of a built-in item, and `args` are its fields. */
  isBuiltIn?: boolean
}

type Call = ScriptedCall & { id: string; text: string }
type Events = AsyncIterable<{ type: string; [field: string]: unknown }>

async function* halves({ text, pause }: Call): AsyncIterable<string> {
  yield text.slice(0, text.length / 2)
  await pause?.()
  yield text.slice(text.length / 2)
}

async function* anthropicReply(id: string, calls: Call[]): Events {
  const usage = { input_tokens: 1, output_tokens: 1 }
  const message = { id, type: 'message', role: 'assistant', model: 'scripted', content: [], usage }
  yield { type: 'message_start', message }
  for (const [index, call] of calls.entries()) {
    const content_block = { type: 'tool_use', id: call.id, name: call.name, input: {} }
    yield { type: 'content_block_start', index, content_block }
    for await (const partial_json of halves(call))
      yield { type: 'content_block_delta', index, delta: { type: 'input_json_delta', partial_json } }
    yield { type: 'content_block_stop', index }
  }
  if (!calls.length) {
    yield { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } }
    yield { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Done.' } }
    yield { type: 'content_block_stop', index: 0 }
  }
  yield { type: 'message_delta', delta: { stop_reason: calls.length ? 'tool_use' : 'end_turn' }, usage }
  yield { type: 'message_stop' }
}

async function* responsesReply(id: string, calls: Call[]): Events {
  const output: object[] = []
  yield { type: 'response.created', response: { id, status: 'in_progress', output: [] } }
  for (const [output_index, call] of calls.entries()) {
    if (call.isBuiltIn) {
      output.push({
        type: call.name,
        id: call.id,
        call_id: call.id,
        status: 'completed',
        ...(call.args as object),
      })
      continue
    }
    const item = { type: 'function_call', id: `${id}_${output_index}`, call_id: call.id, name: call.name }
    yield { type: 'response.output_item.added', output_index, item: { ...item, arguments: '' } }
    for await (const delta of halves(call))
      yield { type: 'response.function_call_arguments.delta', output_index, item_id: item.id, delta }
    output.push({ ...item, arguments: call.text, status: 'completed' })
    yield { type: 'response.output_item.done', output_index, item: output.at(-1) }
  }
  const content = [{ type: 'output_text', text: 'Done.', annotations: [] }]
  if (!calls.length)
    output.push({ type: 'message', id: `${id}_0`, role: 'assistant', status: 'completed', content })
  yield { type: 'response.completed', response: { id, status: 'completed', output } }
}

async function* chatReply(id: string, calls: Call[]): Events {
  const chunk = (delta: object, finish_reason?: string) => ({
    type: 'message',
    id,
    choices: [{ index: 0, delta, finish_reason }],
  })
  for (const [index, call] of calls.entries()) {
    yield chunk({
      tool_calls: [{ index, id: call.id, type: 'function', function: { name: call.name, arguments: '' } }],
    })
    for await (const text of halves(call))
      yield chunk({ tool_calls: [{ index, function: { arguments: text } }] })
  }
  yield calls.length ? chunk({}, 'tool_calls') : chunk({ content: 'Done.' }, 'stop')
}

const REPLIES = new Map([
  ['/v1/messages', anthropicReply],
  ['/v1/responses', responsesReply],
  ['/v1/chat/completions', chatReply],
])

const textOf = (content: any): string =>
  typeof content === 'string' ? content : content.map((part: any) => part.text ?? '').join('')

const partsOf = ({ messages = [], input = [] }: any): any[] => [
  ...messages.flatMap((message: any) => message.content),
  ...input,
]

const resultsIn = (request: any): { id: string; text: string }[] =>
  partsOf(request).flatMap((part) =>
    part.type === 'tool_result' || part.type === 'function_call_output'
      ? { id: part.tool_use_id ?? part.call_id, text: textOf(part.content ?? part.output) }
      : [],
  )

/**
 * A model on loopback, which speaks Anthropic's API and both of OpenAI's. Each request gets the next turn of
 * `script`, or "Done." when there is none. It also serves as a proxy, and fails the test if asked for another host.
 */
export async function startModel() {
  // A turn with `when` is kept for a request that passes it.
  const script: (ScriptedCall[] & { when?(request: any): boolean })[] = []
  const requests: any[] = []
  const strays: unknown[] = []
  const server = createServer(async (request, response) => {
    const reply = REPLIES.get(request.url!.split('?')[0]!)
    if (!reply) {
      if (!request.url!.startsWith('/')) strays.push(request.url)
      return response.writeHead(404).end()
    }
    const turn = requests.push(await json(request))
    const isDue = script[0]?.when?.(requests.at(-1)) ?? true
    const calls = ((isDue && script.shift()) || []).map((call, index) => ({
      ...call,
      id: call.id ?? `call_${turn}_${index}`,
      text: typeof call.args === 'string' ? call.args : JSON.stringify(call.args),
    }))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for await (const event of reply(`msg_${turn}`, calls))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    response.end()
  })
  server.on('connect', (request, socket) => {
    strays.push(request.url)
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
    expect(strays).toEqual([])
  })
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script,
    requests,
    /** The ids of the calls in the latest request that do not have exactly one result. */
    unpaired: () =>
      partsOf(requests.at(-1))
        .filter(({ type }) => type === 'tool_use' || type === 'function_call')
        .map((part) => part.call_id ?? part.id)
        .filter((id) => resultsIn(requests.at(-1)).filter((result) => result.id === id).length !== 1),
    /** The tool results in the latest request. */
    results: () => resultsIn(requests.at(-1) ?? {}),
  }
}
