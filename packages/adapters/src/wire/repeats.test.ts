import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatNames, formats, play, recordingGate } from './test-support/play.js'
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

describe.each(formatNames)('in a stream of %s', (name) => {
  const call = { id: 'a', name: 'read', args: { path: 'a', n: 1 } }
  const other = { id: 'b', name: 'write', args: {} }

  test('a call that comes again with its id is shown, run and written once', async () => {
    const { ran, calls, messages } = await play(name, chunksOf[name]([call, other, call, call]))
    expect([ran.length, calls.length]).toEqual([2, 2])
    expect(JSON.stringify(messages).match(/RESULT/g)).toHaveLength(2)
  })

  test('a repeat whose keys come in another order runs once, and gets no result after a reload', async () => {
    const { ran, turn, calls, messages } = await play(
      name,
      chunksOf[name]([call, { ...call, args: { n: 1, path: 'a' } }]),
    )
    expect(ran).toEqual([['read', call.args]])
    expect([...(await turn.reply), ...formats[name].results(JSON.parse(JSON.stringify(calls)))]).toEqual(
      messages,
    )
  })

  test('a repeat is recognised however many calls share its id', async () => {
    const many = Array.from({ length: 40 }, (_, n) => ({ ...call, args: { n } }))
    expect((await play(name, chunksOf[name]([...many, many[0]!]))).ran).toHaveLength(40)
  })

  test.each([
    ['no id', { id: undefined }, { id: undefined }],
    ['another id', {}, { id: 'b' }],
    ['another name', {}, { name: 'write' }],
    ['other arguments', {}, { args: { path: 'a', n: 2 } }],
  ])('a like call with %s is a second call', async (_, first, second) => {
    expect(
      (
        await play(
          name,
          chunksOf[name]([
            { ...call, ...first },
            { ...call, ...second },
          ]),
        )
      ).ran,
    ).toHaveLength(2)
  })

  test('a second call with the same id is shown while it streams', async () => {
    const events = []
    for await (const event of formats[name].read(
      chunksOf[name]([call, { ...call, args: { text: 'x'.repeat(50) } }]),
    ))
      events.push(event)
    expect(events.slice(events.findLastIndex(({ type }) => type === 'start')).length).toBeGreaterThan(10)
  })
})

test('calls whose large integers differ in the last digit are two calls', async () => {
  const tool_calls = ['1', '2'].map((digit) => ({
    id: 'a',
    function: { name: 'read', arguments: `{"id":1234567890123456789${digit}}` },
  }))
  const { runs } = await play('openaiChat', {
    choices: [{ message: { tool_calls }, finish_reason: 'tool_calls' }],
  })
  expect(runs).toHaveLength(2)
})

describe.each(['openaiChat', 'openaiResponses', 'anthropic'] as const)(
  'arguments in a stream of %s',
  (name) => {
    /** One call with these deltas. Responses' closing events do not repeat the text. */
    const withPieces = (pieces: string[]): object[] =>
      chunksOf[name]([{ id: 'a', name: 'read', args: {} }]).flatMap((chunk) => {
        const json = JSON.stringify(chunk)
        const filled = (text: string) => JSON.parse(json.replaceAll('"{}"', () => JSON.stringify(text)))
        return json.includes('"{}"') && !json.includes('"read"') ? pieces.map(filled) : [filled('')]
      })
    const nested = fc.letrec((tie) => ({
      value: fc.oneof({ depthSize: 'small' }, fc.constantFrom(1, '{"a":', '{'), tie('object')),
      object: fc.dictionary(fc.constantFrom('a', '{'), tie('value'), { minKeys: 1, maxKeys: 2 }),
    })).object
    const splits = fc.tuple(nested, fc.uniqueArray(fc.integer({ min: 1, max: 24 }))).map(([value, cuts]) => {
      const text = JSON.stringify(value)
      const ends = [...cuts.filter((at) => at < text.length).sort((a, b) => a - b), text.length]
      return {
        text,
        fresh: ends.map((end, at) => text.slice(ends[at - 1], end)),
        soFar: ends.map((end) => text.slice(0, end)),
      }
    })

    test.each<[string, (split: { text: string; fresh: string[]; soFar: string[] }) => string[]]>([
      ['come once, though nested objects look like a repeat', ({ fresh }) => fresh],
      ['hold all the text so far in each piece', ({ soFar }) => soFar],
      ['come whole again at the end', ({ fresh, text }) => [...fresh, text, text]],
      ['come again piece by piece', ({ fresh }) => [...fresh, ...fresh]],
      ['grow, and then come whole again', ({ soFar, text }) => [...soFar, text]],
    ])('are read when they %s', async (_, send) => {
      const property = fc.asyncProperty(splits, async (split) => {
        expect((await play(name, withPieces(send(split)))).runs).toEqual([['read', split.text]])
      })
      await fc.assert(property, { seed: 4, numRuns: 80 })
    })

    test.each([
      [['{"a":', '{"a":', '{"a":1}}}'], '{"a":{"a":{"a":1}}}'],
      [['{"a":', '{"a":1}', '}'], '{"a":{"a":1}}'],
      [['{"a":', '{"a":1}'], '{"a":1}'],
      [['{"a":1}', '{ "a": 1 }'], '{"a":1}'],
    ])('that come as %j are %s', async (pieces, text) => {
      expect((await play(name, withPieces(pieces))).runs).toEqual([['read', text]])
    })

    test('that may be a nested object cut short do not run unless the turn finishes cleanly', async () => {
      const chunks = withPieces(['{"a":', '{"a":1}']).slice(0, name === 'anthropic' ? -2 : -1)
      expect((await play(name, chunks)).runs).toEqual([])
    })

    test('that come again with other values do not run', async () => {
      expect((await play(name, withPieces(['{"a":1}', '{"a":', '2}']))).runs).toEqual([])
    })

    test('that grow count once toward the size limit', async () => {
      const text = JSON.stringify({ a: 'x'.repeat(80) })
      const pieces = Array.from(text, (_, at) => text.slice(0, at + 1))
      const { runs } = await play(
        name,
        withPieces(pieces),
        recordingGate(['read'], { limits: { argumentSize: 100 } }),
      )
      expect(runs).toEqual([['read', text]])
    })
  },
)
