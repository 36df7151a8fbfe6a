import { patchToolCalls } from '@callgate/core'
import { expect, test, vi } from 'vitest'
import { play, recordingGate } from '../wire/test-support/play.js'
import { chunksOf } from '../wire/test-support/replies.js'
import { openaiResponses } from './index.js'

const added = (item: object, output_index = 0) => ({ type: 'response.output_item.added', output_index, item })
const done = (item: object, output_index = 0) => ({ type: 'response.output_item.done', output_index, item })
const whole = (...output: object[]) => ({ status: 'completed', output })
const mcp = { server_label: 'docs', name: 'read', arguments: '{"path":"a"}' }
const request = { type: 'mcp_approval_request', id: 'mcpr_1', ...mcp }
const mcpCall = { type: 'mcp_call', id: 'mcp_1', approval_request_id: 'mcpr_1', ...mcp }
const answer = { type: 'mcp_approval_response', approval_request_id: 'mcpr_1' }
const reasoning = { type: 'reasoning', id: 'rs_1', summary: [] }
const call = { type: 'function_call', id: 'fc_1', call_id: 'a', name: 'read', arguments: '{"path":"a"}' }

async function ask() {
  const recording = recordingGate(['read'], { defaultMode: 'confirm' })
  const stop = new AbortController()
  const played = play('openaiResponses', whole(request), recording, stop.signal)
  const pending = await vi.waitUntil(
    () => recording.gate.getCalls().find((each) => each.status === 'pending'),
    30_000,
  )
  return { ...recording, recording, played, pending, stop }
}

test('an MCP approval request is asked, approved, and shown with its result a turn later', async () => {
  const { gate, runs, recording, played, pending } = await ask()
  expect(pending).toMatchObject({
    remote: true,
    providerName: 'docs',
    toolId: 'mcp:docs/read',
    args: { path: 'a' },
  })
  await gate.respond(pending.key, { action: 'allow' })
  const first = await played
  expect([first.turn.continues, first.messages]).toEqual([true, [request, { ...answer, approve: true }]])

  const ran = { ...mcpCall, output: 'FOUND' }
  const second = await play('openaiResponses', whole(ran), recording)
  expect([second.turn.continues, second.messages, runs]).toEqual([false, [ran], []])
  expect(gate.getCalls()).toMatchObject([{ status: 'succeeded', result: 'FOUND' }])
  expect(openaiResponses.results(gate.getCalls())).toEqual([])
})

test('a denied MCP request is refused with the reason', async () => {
  const { gate, played, pending } = await ask()
  await gate.respond(pending.key, { action: 'deny', reason: 'Private' })
  const refusal = { ...answer, approve: false, reason: expect.stringContaining('Private') }
  expect(openaiResponses.results((await played).calls)).toEqual([refusal])
})

test('Stop refuses an MCP request, and so does repair', async () => {
  const { played, stop } = await ask()
  stop.abort()
  expect((await played).messages[1]).toMatchObject({ ...answer, approve: false })
  const repaired = await patchToolCalls([request], { format: openaiResponses, generate: () => 'Approved.' })
  expect(repaired[1]).toMatchObject({ ...answer, approve: false })
})

test('an approved MCP call that is cut short stays in the history, so that it is not run again', async () => {
  const { messages, calls } = await play('openaiResponses', [added({ ...mcpCall, status: 'in_progress' })])
  expect([messages, calls]).toMatchObject([
    [{ approval_request_id: 'mcpr_1', status: 'failed' }],
    [{ status: 'interrupted' }],
  ])
})

test('hosted tools are shown with their results, and need no answer', async () => {
  const items = [
    { type: 'web_search_call', id: 'ws', status: 'completed', action: { type: 'search', query: 'tides' } },
    { type: 'code_interpreter_call', id: 'ci', status: 'completed', code: '1+1', outputs: [{ logs: '2' }] },
    { type: 'mcp_call', id: 'mcp', ...mcp, error: 'No such page' },
  ]
  const { calls, messages, runs } = await play('openaiResponses', whole(...items))
  expect([messages, runs]).toEqual([items, []])
  expect(calls).toMatchObject([
    { name: 'web_search', status: 'succeeded', args: { query: 'tides' } },
    { name: 'code_interpreter', result: [{ logs: '2' }] },
    { name: 'read', status: 'failed', error: { message: 'No such page' } },
  ])
})

test('reasoning stays before its call', async () => {
  expect((await play('openaiResponses', whole(reasoning, call))).messages.slice(0, 2)).toEqual([
    reasoning,
    call,
  ])
})

test('a cut reply keeps reasoning only if it can stand without being stored', async () => {
  const { id: _id, ...detached } = call
  expect((await play('openaiResponses', [done(reasoning), done(call, 1)])).messages[0]).toEqual(detached)
  const encrypted = { ...reasoning, encrypted_content: 'SIGNED' }
  const { messages } = await play('openaiResponses', [done(encrypted), done(call, 1)])
  expect(messages.slice(0, 2)).toEqual([encrypted, call])
})

test.each<[string, (event: any) => object]>([
  ['one index for every item', (event) => ({ ...event, output_index: 0 })],
  ['no index', (event) => ({ ...event, output_index: undefined })],
  [
    'a new item id on every event',
    (event) => ({ ...event, item_id: 'other', item: event.item && { ...event.item, id: 'x' } }),
  ],
  ['no event that closes an item', (event) => (event.type.endsWith('.done') ? {} : event)],
  ['no event that opens an item', (event) => (event.type.endsWith('.added') ? {} : event)],
])('a server that sends %s is read', async (_, change) => {
  const chunks = chunksOf.openaiResponses([
    { text: 'Hello there' },
    ...['a', 'b'].map((path) => ({ id: path, name: 'read', args: { path } })),
  ])
  expect(await play('openaiResponses', chunks.map(change))).toMatchObject({
    text: 'Hello there',
    ran: [
      ['read', { path: 'a' }],
      ['read', { path: 'b' }],
    ],
  })
})

test('final arguments that differ from those already shown fail the call', async () => {
  const shown = { type: 'response.function_call_arguments.done', output_index: 0, arguments: '{"path":"b"}' }
  const { runs, calls } = await play('openaiResponses', [added(call), shown, done(call)])
  expect([runs, calls[0]!.error?.message]).toEqual([[], expect.stringContaining('twice')])
})

test('blank arguments do not run when the token limit ends the reply', async () => {
  const reply = {
    status: 'incomplete',
    incomplete_details: { reason: 'max_output_tokens' },
    output: [{ ...call, arguments: '' }],
  }
  const { runs, turn } = await play('openaiResponses', reply)
  expect([runs, turn.finishReason]).toEqual([[], 'max_output_tokens'])
})

test("a custom tool's free text runs as { input }, and is answered in kind", async () => {
  const { ran, calls } = await play(
    'openaiResponses',
    whole({ type: 'custom_tool_call', call_id: 'a', name: 'read', input: 'a b' }),
  )
  expect(ran).toEqual([['read', { input: 'a b' }]])
  expect(openaiResponses.results(calls)).toEqual([
    { type: 'custom_tool_call_output', call_id: 'a', output: 'RESULT' },
  ])
})

test('a call in a namespace reaches only the tool of that namespace, and goes back as it came', async () => {
  const member = { ...call, namespace: 'billing' }
  expect((await play('openaiResponses', whole(member))).calls).toMatchObject([
    { name: 'billing.read', error: { code: 'unknown-tool' } },
  ])
  for (const source of [
    whole(member),
    [added({ ...call, arguments: '' }), done(member)],
    [added(member), done(call)],
  ]) {
    const { ran, messages } = await play('openaiResponses', source, recordingGate(['read', 'billing.read']))
    expect([ran, messages[0]]).toEqual([[['billing.read', { path: 'a' }]], member])
  }
})

test('a call that names its namespace only after it was decided does not run', async () => {
  const ended = { type: 'response.function_call_arguments.done', output_index: 0, arguments: call.arguments }
  expect(
    (await play('openaiResponses', [added(call), ended, done({ ...call, namespace: 'billing' })])).runs,
  ).toEqual([])
})

test.each(['read', 'functions'])('the namespace "%s" is that of the top-level tool', async (namespace) => {
  expect((await play('openaiResponses', whole({ ...call, namespace }))).ran).toEqual([
    ['read', { path: 'a' }],
  ])
})

test('an output names the program that made its call: live, after a reload and in repair', async () => {
  const caller = { type: 'program', caller_id: 'program:1' }
  const { calls, messages } = await play('openaiResponses', whole({ ...call, caller }))
  const output = { type: 'function_call_output', call_id: 'a', output: 'RESULT' }
  expect(messages[1]).toEqual({ ...output, caller })
  expect(openaiResponses.results(JSON.parse(JSON.stringify(calls)))).toEqual([messages[1]])
  expect(await patchToolCalls([messages[0], output], { format: openaiResponses })).toEqual(messages)
  expect((await patchToolCalls([messages[0]], { format: openaiResponses }))[1]).toMatchObject({ caller })
})

test('repair gives an output the type that its call demands', async () => {
  const custom = { type: 'custom_tool_call', call_id: 'a', name: 'read', input: 'a' }
  const output = { type: 'function_call_output', call_id: 'a', output: 'RESULT' }
  expect(await patchToolCalls([custom, output], { format: openaiResponses })).toEqual([
    custom,
    { ...output, type: 'custom_tool_call_output' },
  ])
})

test('reasoning whose item never opened is heard', async () => {
  const delta = { type: 'response.reasoning_text.delta', output_index: 0, delta: 'Hmm' }
  expect((await play('openaiResponses', [delta, delta, done(call, 1)])).reasoning).toBe('HmmHmm')
})
