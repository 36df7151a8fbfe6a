import { patchToolCalls } from '@callgate/core'
import { expect, test, vi } from 'vitest'
import { formats, play, recordingGate } from './test-support/play.js'
import { providerFaults } from './test-support/provider-rules.js'
import { chunksOf } from './test-support/replies.js'

const steps = [{ text: 'Hello' }, { thinking: 'Hmm' }, { id: 'a', name: 'write', args: { n: 1 } }]
const ending = (name: keyof typeof chunksOf, ...last: object[]) => [
  ...chunksOf[name](steps).slice(0, name === 'anthropic' ? -2 : -1),
  ...last,
]
const refusal = { type: 'message', role: 'assistant', content: [{ type: 'refusal', refusal: 'No.' }] }

test.each([
  ['anthropic', { type: 'message_delta', delta: { stop_reason: 'refusal' } }],
  ['openaiChat', { choices: [{ delta: {}, finish_reason: 'content_filter' }] }],
  ['openaiChat', { choices: [{ delta: { refusal: 'No.' }, finish_reason: 'stop' }] }],
  [
    'openaiResponses',
    { type: 'response.incomplete', response: { incomplete_details: { reason: 'content_filter' } } },
  ],
  ['openaiResponses', { type: 'response.output_item.done', output_index: 9, item: refusal }],
  ['gemini', { candidates: [{ finishReason: 'SAFETY' }] }],
  ['gemini', { candidates: [{ finishReason: 'PROHIBITED_CONTENT' }] }],
] as const)('a call of a refused turn of %s neither runs nor goes back (%#)', async (name, last) => {
  const { runs, turn, calls, messages } = await play(name, ending(name, last))
  expect([runs, turn.continues, calls[0]!.error?.message]).toEqual([
    [],
    false,
    expect.stringContaining('declined'),
  ])
  expect(JSON.stringify(messages)).toContain('Hello')
  expect(JSON.stringify(messages)).not.toContain('write')
  expect(formats[name].results(JSON.parse(JSON.stringify(calls)))).toEqual([])
})

const use = (id: string) => ({ type: 'tool_use', id, name: 'write', input: { n: 1 } })
const search = (id: string) => ({ type: 'server_tool_use', id, name: 'web_search', input: {} })
const found = { type: 'web_search_tool_result', tool_use_id: 'done', content: [] }
const thinking = { type: 'thinking', thinking: 'Hmm', signature: 'SIGNED' }
const text = { type: 'text', text: 'Hello' }
const fallback = { type: 'fallback', from: { model: 'a' }, to: { model: 'b' } }

test('only what the last model of a fallback called runs, and what the others thought stays behind', async () => {
  const content = [
    thinking,
    text,
    search('done'),
    found,
    use('old'),
    fallback,
    search('open'),
    use('a'),
    fallback,
    thinking,
    use('a'),
  ]
  const { runs, calls, messages, turn } = await play('anthropic', { content, stop_reason: 'tool_use' })
  expect(runs).toHaveLength(1)
  expect(calls.map((call) => call.status)).toEqual([
    'succeeded',
    'failed',
    'interrupted',
    'failed',
    'succeeded',
  ])
  expect(messages[0].content).toEqual([
    text,
    search('done'),
    found,
    fallback,
    fallback,
    thinking,
    use(calls[4]!.id),
  ])
  expect([...(await turn.reply), ...formats.anthropic.results(calls)]).toEqual(messages)
})

test('a call that the person allowed before the fallback came does not run', async () => {
  const recording = recordingGate(['write'], { defaultMode: 'confirm' })
  async function* stream() {
    yield* ending('anthropic')
    const { key } = await vi.waitUntil(
      () => recording.gate.getCalls().find((call) => call.status === 'pending'),
      30_000,
    )
    await recording.gate.respond(key, { action: 'allow' })
    yield { type: 'content_block_start', index: 9, content_block: fallback }
    yield { type: 'message_delta', delta: { stop_reason: 'end_turn' } }
  }
  const { runs, messages } = await play('anthropic', stream(), recording)
  expect([runs, messages]).toEqual([[], [{ role: 'assistant', content: [text, fallback] }]])
})

test('repair drops what was saved from before a fallback, and keeps a result of it as text', async () => {
  const result = (id: string) => ({ type: 'tool_result', tool_use_id: id, content: `Ran ${id}` })
  const history = [
    { role: 'assistant', content: [thinking, use('old'), use('lost'), fallback, use('new')] },
    { role: 'user', content: [result('old'), result('new')] },
  ]
  expect(providerFaults.anthropic(history)).toContainEqual(expect.stringContaining('declined'))
  const repaired = await patchToolCalls(history, { format: formats.anthropic })
  expect(repaired.slice(0, 2)).toEqual([
    { role: 'assistant', content: [fallback, use('new')] },
    { role: 'user', content: [result('new')] },
  ])
  expect([providerFaults.anthropic(repaired), JSON.stringify(repaired[2])]).toEqual([
    [],
    expect.stringContaining('Ran old'),
  ])
})
