import { describe, expect, test } from 'vitest'
import { formatNames, play } from './test-support/play.js'
import { chunksOf } from './test-support/replies.js'

const steps = [
  { thinking: 'Let me see' },
  { text: 'Hello' },
  { id: 'a', name: 'read', args: { path: 'a' } },
  { id: 'b', name: 'write', args: { path: 'b' } },
]
const once = [
  ['read', { path: 'a' }],
  ['write', { path: 'b' }],
]

describe('a call runs once', () => {
  test.each([
    ['openaiResponses', 'response.output_item.added'],
    ['openaiResponses', 'response.output_item.done'],
    ['openaiResponses', 'response.completed'],
    ['anthropic', 'content_block_start'],
    ['anthropic', 'content_block_stop'],
    ['anthropic', 'message_stop'],
  ] as const)('when a stream of %s sends each %s twice', async (name, type) => {
    const chunks = chunksOf[name](steps)
    const played = await play(
      name,
      chunks.flatMap((chunk: any) => (chunk.type === type ? [chunk, chunk] : [chunk])),
    )
    expect([played.ran, played.text]).toEqual([once, 'Hello'])
    expect(played.messages).toEqual((await play(name, chunks)).messages)
  })

  test.each([
    ['other item ids', ({ id, ...item }: any) => ({ ...item, id: `new_${id}` })],
    ['no ids at all', ({ id: _id, call_id: _callId, ...item }: any) => item],
  ])('when the final response lists items that did not stream, with %s', async (_, change) => {
    const events: any[] = chunksOf.openaiResponses(steps)
    const { response, ...end } = events.pop()
    const { ran, text } = await play('openaiResponses', [
      ...events.filter((event) => event.output_index !== 0),
      { ...end, response: { ...response, output: response.output.map(change) } },
    ])
    expect([ran, text]).toEqual([once, 'Hello'])
  })

  test('when the final response lists a call that did not stream, before one that did', async () => {
    const events = chunksOf.openaiResponses(steps).filter((event: any) => event.output_index !== 2)
    expect((await play('openaiResponses', events)).ran).toEqual(once.toReversed())
  })

  test('when a chat stream sends its pieces as messages', async () => {
    const messages = once.map(([name, args], at) => ({
      content: ['Hel', 'lo'][at],
      tool_calls: [{ function: { name, arguments: args } }],
    }))
    const { ran, text } = await play(
      'openaiChat',
      messages.map((message) => ({ choices: [{ message }] })),
    )
    expect([ran, text]).toEqual([once, 'Hello'])
  })

  const message = {
    content: 'Hello',
    tool_calls: once.map(([name, args], at) => ({ id: 'ab'[at], function: { name, arguments: args } })),
  }
  test.each([
    ['repeats the whole message at its end', chunksOf.openaiChat(steps), undefined],
    ['repeats the whole message beside an empty delta', chunksOf.openaiChat(steps), {}],
    ['has only a whole message beside an empty delta', [], {}],
  ])('when a chat stream %s', async (_, before, delta) => {
    const last = { choices: [{ delta, message, finish_reason: 'tool_calls' }] }
    const { ran, text } = await play('openaiChat', [...before, last])
    expect([ran, text]).toEqual([once, 'Hello'])
  })
})

test.each(formatNames)('two calls of %s with one id and the same arguments are two calls', async (name) => {
  const call = { id: 'a', name: 'read', args: { path: 'a' } }
  expect((await play(name, chunksOf[name]([call, call]))).ran).toEqual([once[0], once[0]])
})
