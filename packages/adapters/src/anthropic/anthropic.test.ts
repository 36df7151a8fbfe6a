import { checkToolCalls, patchToolCalls } from '@callgate/core'
import { expect, test } from 'vitest'
import { png } from '../wire/test-support/images.js'
import { play, recordingGate } from '../wire/test-support/play.js'
import { providerFaults } from '../wire/test-support/provider-rules.js'
import { chunksOf } from '../wire/test-support/replies.js'
import { anthropic } from './index.js'

const format = anthropic
const use = { type: 'tool_use', id: 'a', name: 'read', input: { path: 'a' } }
const result = { type: 'tool_result', tool_use_id: 'a', content: 'RESULT' }
const search = { type: 'server_tool_use', id: 'srv', name: 'web_search', input: { query: 'tides' } }
const found = { type: 'web_search_tool_result', tool_use_id: 'srv', content: [{ title: 'Found' }] }
const assistant = (...content: object[]) => ({ role: 'assistant', content })
const user = (...content: object[]) => ({ role: 'user', content })
const text = (words: string) => ({ type: 'text', text: words })
const start = (index: number, content_block: object) => ({
  type: 'content_block_start',
  index,
  content_block,
})
const delta = (index: number, change: object) => ({ type: 'content_block_delta', index, delta: change })
const finish = (stop_reason: string) => ({ type: 'message_delta', delta: { stop_reason } })

test('thinking, signatures, citations and redacted thinking go back unchanged', async () => {
  const redacted = { type: 'redacted_thinking', data: 'HIDDEN' }
  const { messages } = await play('anthropic', [
    ...chunksOf.anthropic([{ thinking: 'Let me see' }]).slice(0, -2),
    start(1, redacted),
    { type: 'content_block_stop', index: 1 },
    start(2, text('')),
    delta(2, { type: 'citations_delta', citation: { url: 'one' } }),
    delta(2, { type: 'text_delta', text: 'Cited' }),
    finish('end_turn'),
  ])
  const thinking = { type: 'thinking', thinking: 'Let me see', signature: 'SIGNED' }
  expect(messages).toEqual([assistant(thinking, redacted, { ...text('Cited'), citations: [{ url: 'one' }] })])
})

test('a server tool that waits for a local one is kept, and ends in the next reply', async () => {
  const { gate } = recordingGate()
  const first = anthropic.read({ content: [search, use], stop_reason: 'tool_use' } as never)
  const history = [user(text('hi')), ...first.messages(await gate.ingest(first))]
  expect(history.slice(1)).toEqual([assistant(search, use), user(result)])
  expect(checkToolCalls(history, { format })).toEqual([])

  const second = anthropic.read({ content: [found, text('Done')], stop_reason: 'end_turn' } as never)
  history.push(...second.messages(await gate.ingest(second)), user(text('Thanks')))
  expect(gate.getCalls()[0]).toMatchObject({ remote: true, status: 'succeeded', result: found.content })
  expect([providerFaults.anthropic(history), checkToolCalls(history, { format })]).toEqual([[], []])
})

test('a paused turn continues, though it has no call to answer', async () => {
  const { turn, messages } = await play('anthropic', { content: [search], stop_reason: 'pause_turn' })
  expect([turn.continues, messages]).toEqual([true, [assistant(search)]])
})

test("a server tool's error is shown as one", async () => {
  const failed = {
    ...found,
    content: { type: 'web_search_tool_result_error', error_code: 'max_uses_exceeded' },
  }
  const { calls } = await play('anthropic', { content: [search, failed], stop_reason: 'end_turn' })
  expect(calls).toMatchObject([{ status: 'failed', error: { message: 'max_uses_exceeded' } }])
})

test.each([
  [
    'a call that the user interrupted',
    [assistant(search, { ...use, caller: { tool_id: 'srv' } }), user(result), user(text('Stop'))],
    'tides',
  ],
  ['a result whose call was trimmed away', [user(text('hi')), assistant(found)], 'Found'],
])('half of a server tool becomes text: %s', async (_, history, kept) => {
  expect(providerFaults.anthropic(history)).not.toEqual([])
  const repaired = await patchToolCalls(history, { format })
  expect(providerFaults.anthropic(repaired)).toEqual([])
  expect(JSON.stringify(repaired)).toContain(kept)
  expect(JSON.stringify(repaired)).not.toContain('caller')
  expect(await patchToolCalls(repaired, { format })).toBe(repaired)
})

test('a result that follows text moves ahead of it, with its own fields', async () => {
  const cached = { ...result, cache_control: { type: 'ephemeral' } }
  const repaired = await patchToolCalls([assistant(use), user(text('Well'), cached)], { format })
  expect(repaired).toEqual([assistant(use), user(cached), user(text('Well'))])
})

test('later results for a call that is still running are left where they are', async () => {
  const history = [
    assistant(use),
    user({ ...result, status: 'running' }),
    assistant(text('Waiting')),
    user(result),
  ]
  expect(await patchToolCalls(history, { format })).toBe(history)
})

test('a call that the token limit may have cut does not run, though its input is valid JSON', async () => {
  const { ran, calls } = await play('anthropic', {
    content: [use, { ...use, id: 'b' }],
    stop_reason: 'max_tokens',
  })
  expect([ran.length, calls[1]!.error?.code]).toEqual([1, 'incomplete-arguments'])
})

test('a block that stops incomplete does not run, even if the turn then finishes', async () => {
  const stop = { type: 'content_block_stop', index: 0, incomplete: true }
  expect((await play('anthropic', [start(0, { ...use, input: {} }), stop, finish('end_turn')])).runs).toEqual(
    [],
  )
})

test('a call that comes whole in the first event runs', async () => {
  const chunks = [
    { type: 'message_start', message: { content: [use], stop_reason: 'tool_use' } },
    { type: 'message_stop' },
  ]
  expect((await play('anthropic', chunks)).ran).toEqual([['read', { path: 'a' }]])
})

test('a result carries images and PDFs as blocks, and names what it cannot carry', async () => {
  const parts = ['image/png', 'application/pdf', 'image/svg+xml'].map((mimeType) => ({
    type: 'file',
    mimeType,
    data: 'AAAA',
  }))
  const recording = recordingGate(['read'], {}, { parts: [text(''), ...parts] })
  const { messages } = await play('anthropic', { content: [use], stop_reason: 'tool_use' }, recording)
  expect(messages[1].content[0].content).toEqual([
    { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } },
    { type: 'document', source: { type: 'base64', media_type: 'application/pdf', data: 'AAAA' } },
    text('[A file (image/svg+xml) cannot be shown here.]'),
  ])
})

test("a toolset's member is not the app's tool of that name, and its result names the toolset", async () => {
  const member = { ...use, toolset_name: 'browser' }
  const reply = { content: [member], stop_reason: 'tool_use' }
  expect((await play('anthropic', reply)).calls).toMatchObject([
    { name: 'browser.read', error: { code: 'unknown-tool' } },
  ])

  const { ran, calls, messages } = await play('anthropic', reply, recordingGate(['read', 'browser.read']))
  const answer = user({ ...result, toolset_name: 'browser' })
  expect([ran, messages]).toEqual([[['browser.read', use.input]], [assistant(member), answer]])
  expect(anthropic.results(JSON.parse(JSON.stringify(calls)))).toEqual([answer])
  expect(await patchToolCalls([assistant(member), user(result)], { format })).toEqual(messages)
  expect((await patchToolCalls([assistant(member)], { format }))[1]).toMatchObject(
    user({ toolset_name: 'browser' }),
  )
})

test.each([
  ['its first event', [{ type: 'message_start', message: { container: { id: 'box' } } }, finish('end_turn')]],
  [
    'its last event',
    [{ type: 'message_delta', delta: { stop_reason: 'end_turn', container: { id: 'box' } } }],
  ],
  ['a whole reply', { content: [], container: { id: 'box' } }],
])('a turn gives the container that %s names', async (_, source) => {
  expect((await play('anthropic', source)).turn.container).toBe('box')
})

test('a call that code made keeps its caller, and gets only text', async () => {
  const content = [search, { ...use, caller: { type: 'code_execution_20260120', tool_id: 'srv' } }]
  const recording = recordingGate(
    ['read'],
    {},
    { parts: [{ type: 'image', mimeType: 'image/png', data: png() }] },
  )
  const { messages } = await play('anthropic', { content, stop_reason: 'tool_use' }, recording)
  expect(messages).toEqual([
    assistant(...content),
    user({ ...result, content: expect.stringContaining('An image') }),
  ])
})

test('a running call whose id must change keeps its later result, in one pass', async () => {
  const [id, running] = ['x.y', { ...result, tool_use_id: 'x.y', status: 'running' }]
  const history = [
    assistant({ ...use, id }),
    user(running),
    assistant(text('Waiting')),
    user({ ...result, tool_use_id: id, content: 'LATER' }),
  ]
  const repaired = await patchToolCalls(history, { format })
  expect([checkToolCalls(repaired, { format }), JSON.stringify(repaired)]).toEqual([
    [],
    expect.stringContaining('LATER'),
  ])
})
