import { describe, expect, test, vi } from 'vitest'
import { ProviderError } from './provider-error.js'
import { formatNames, formats, play, recordingGate, responseOf } from './test-support/play.js'
import { chunksOf, eventText, wholeReply, type Step } from './test-support/replies.js'

const read = (path: string, id = path): Step => ({ id, name: 'read', args: { path } })
const errorEvents = {
  openaiChat: { error: { message: 'Overloaded' } },
  openaiResponses: {
    type: 'response.failed',
    response: { status: 'failed', error: { message: 'Overloaded' } },
  },
  anthropic: { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } },
  gemini: { error: { code: 503, message: 'Overloaded' } },
}

describe.each(formatNames)('%s', (name) => {
  const format = formats[name]
  const chunks = chunksOf[name]([{ thinking: 'Hmm, well' }, { text: 'Grüße 🌍' }, read('é🌍.txt', 'a')])
  const events = eventText(chunks)

  test.each<[string, string, number?]>([
    ['a byte at a time', events, 1],
    ['CRLF', events.replaceAll('\n', '\r\n'), 3],
    ['bare CR', events.replaceAll('\n', '\r'), 3],
    ['a BOM', `\uFEFF${events}`, 1],
    [
      'keep-alives',
      `: hello\n\n${events.replaceAll('\n\n', '\n\n: ping\n\ndata:\n\nevent: ping\ndata: ping\n\n')}`,
    ],
    ['no blank line at the end', events.trimEnd()],
    ['no space after the colon', events.replaceAll('data: ', 'data:')],
    ['one chunk a line', chunks.map((chunk) => JSON.stringify(chunk)).join('\r\n')],
    ['an array of chunks', `\uFEFF\n${JSON.stringify(chunks, null, 2)}`, 2],
  ])('reads a response with %s', async (_, text, size) => {
    expect(await play(name, responseOf(text, size))).toMatchObject({
      text: 'Grüße 🌍',
      reasoning: 'Hmm, well',
      ran: [['read', { path: 'é🌍.txt' }]],
    })
  })

  test('reads a reply that was not streamed, parsed or not', async () => {
    const reply = wholeReply[name]('{"path":"a"}')
    for (const source of [JSON.parse(reply), new Response(reply)])
      expect(await play(name, source)).toMatchObject({ text: 'Hello', ran: [['read', { path: 'a' }]] })
  })

  test('a large integer in a response keeps its digits', async () => {
    const args = '{"input":{"id":12345678901234567891},"text":"\\"args\\":{["}'
    expect((await play(name, new Response(wholeReply[name](args)))).runs).toEqual([['read', args]])
  })

  test('a key that a response gives twice fails the call, and says so', async () => {
    const { runs, calls } = await play(name, new Response(wholeReply[name]('{"path":"a","path":"b"}')))
    expect([runs, calls[0]!.error?.message]).toEqual([[], expect.stringContaining('twice')])
  })

  test('__proto__ as a key and constructor as a name are plain data', async () => {
    const step = { id: '__proto__', name: 'constructor', args: JSON.parse('{"__proto__":"x"}') }
    const { runs, messages } = await play(name, chunksOf[name]([step]), recordingGate(['constructor']))
    expect(runs).toEqual([['constructor', '{"__proto__":"x"}']])
    expect(JSON.stringify(messages).replaceAll('\\', '')).toContain('{"__proto__":"x"}')
  })

  test('an error event surfaces with its message, and nothing runs', async () => {
    const failing = [...chunks.slice(0, -1), errorEvents[name]]
    for (const source of [failing, new Response(eventText(failing))]) {
      const { error, runs, calls } = await play(name, source)
      expect(error?.cause).toBeInstanceOf(ProviderError)
      expect([error?.message, runs, calls[0]!.status]).toEqual(['Overloaded', [], 'cancelled'])
    }
  })

  test('an event that is not JSON fails the turn, since text would be missing', async () => {
    const { error, runs } = await play(name, new Response(`data: {"cut\n\n${events}`))
    expect([error?.message, runs]).toEqual([expect.stringContaining('not JSON'), []])
  })

  test.each([
    [new Response('{"error":{"message":"Bad key"}}', { status: 401 }), 'The provider answered 401: Bad key'],
    [
      new Response('[{"error":{"message":"Slow down"}}]', { status: 429 }),
      'The provider answered 429: Slow down',
    ],
    [new Response(null, { status: 502 }), 'The provider answered 502.'],
    [new Response('<!doctype html>\n<title>Home</title>'), 'Check the URL'],
    [new Response('data: {}\n\n').body, 'Pass the Response itself'],
    [chunksOf[name === 'gemini' ? 'anthropic' : 'gemini']([{ text: 'Hi' }]), `not the ${name} format`],
  ])('a source that cannot be read says why (%#)', async (source, message) => {
    expect((await play(name, source)).error?.message).toContain(message)
  })

  test('a promise that was not awaited is refused at once', () => {
    expect(() => format.read(Promise.resolve([]))).toThrow('await it first')
  })

  test('Stop releases a response that is waiting on the network, and the reply settles', async () => {
    const cancel = vi.fn()
    const stop = new AbortController()
    const start = (body: ReadableStreamDefaultController) =>
      body.enqueue(new TextEncoder().encode(eventText(chunks.slice(0, -4))))
    const recording = recordingGate()
    const played = play(name, new Response(new ReadableStream({ start, cancel })), recording, stop.signal)
    await vi.waitUntil(() => recording.gate.getCalls().length, { timeout: 30_000 })
    stop.abort()
    expect(JSON.stringify(await (await played).turn.reply)).toContain('Grüße')
    expect(cancel).toHaveBeenCalledOnce()
  })

  test('a turn that is stopped before it is read releases its response', async () => {
    const cancel = vi.fn()
    const { turn } = await play(
      name,
      new Response(new ReadableStream({ cancel })),
      recordingGate(),
      AbortSignal.abort(),
    )
    expect(await turn.reply).toEqual([])
    expect(cancel).toHaveBeenCalledOnce()
  })

  test('a call that the gate never saw still gets a result', async () => {
    const turn = format.read(JSON.parse(wholeReply[name]('{"path":"a"}')))
    const events = turn[Symbol.asyncIterator]()
    await events.next()
    await events.return!()
    expect(JSON.stringify(turn.messages([]).at(-1))).toContain('It did not run')
  })

  test('the reply can be awaited first, and the calls still run afterwards', async () => {
    const turn = format.read(chunks)
    expect(JSON.stringify(await turn.reply)).toContain('é🌍.txt')
    expect(await recordingGate().gate.ingest(turn)).toMatchObject([{ status: 'succeeded' }])
  })

  test('a call is asked as its arguments end, and the reply settles while it waits', async () => {
    const { gate } = recordingGate(['read'], { defaultMode: 'confirm' })
    const turn = format.read(
      (async function* () {
        yield* chunks.slice(0, -1)
        await vi.waitUntil(() => gate.getCalls()[0]?.status === 'pending', { timeout: 30_000 })
        yield chunks.at(-1)
      })(),
    )
    const ingested = gate.ingest(turn)
    await turn.reply
    await gate.respond(gate.getCalls()[0]!.key, { action: 'allow', args: { path: 'edited.txt' } })
    expect(JSON.stringify(turn.messages(await ingested).at(-1))).toMatch(
      /changed the arguments.*edited\.txt.*RESULT/,
    )
  })

  test('a call past the size limit is written with {}, and its neighbour runs', async () => {
    const recording = recordingGate(['read'], { limits: { argumentSize: 40 } })
    const { ran, calls, turn } = await play(
      name,
      chunksOf[name]([read('x'.repeat(99), 'a'), read('b')]),
      recording,
    )
    expect([ran, calls[0]!.error?.code]).toEqual([[['read', { path: 'b' }]], 'limit'])
    expect(JSON.stringify(await turn.reply)).not.toContain('xxx')
  })

  test('calls past the limit of a turn each get a result', async () => {
    const recording = recordingGate(['read'], { limits: { callsPerTurn: 1 } })
    const { calls } = await play(name, chunksOf[name]([read('a'), read('b'), read('c')]), recording)
    expect(calls.map((call) => call.error?.code)).toEqual([undefined, 'limit', 'limit'])
  })

  test('arguments that nest too deep to write again are written as {}', async () => {
    const reply = wholeReply[name](`{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`)
    for (const source of [JSON.parse(reply), new Response(reply)])
      expect((await play(name, source)).calls[0]!.error?.code).toBe('limit')
  })

  test("a result is cut to the gate's cap, and a child call gets none", async () => {
    const { gate } = recordingGate([], { limits: { resultSize: 100 } })
    const handler = async (_text: string, ctx: any) => (await ctx.run({ name: 'child' })).result
    gate.setTools([
      { name: 'read', handler },
      { name: 'child', handler: () => 'x'.repeat(999) },
    ])
    const { turn, messages } = await play(name, chunks, { gate, runs: [] })
    expect(
      JSON.stringify(messages)
        .match(/x{20,}/g)!
        .join('').length,
    ).toBeLessThan(100)
    expect([...(await turn.reply), ...format.results(gate.getCalls())]).toEqual(messages)
  })

  test('textOnly writes a note in place of an image', async () => {
    const result = { content: [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }] }
    const { calls } = await play(name, chunks, recordingGate(['read'], {}, result))
    expect(JSON.stringify(format.results(calls)).includes('AAAA')).toBe(name !== 'openaiChat')
    expect(JSON.stringify(format.results(calls, { textOnly: true }))).toContain(
      'An image (image/png) cannot be shown',
    )
  })

  test('a tool with no parameters is offered with an empty object schema', () => {
    expect(JSON.stringify(format.tools([{ name: 'now' }]))).toContain('{"type":"object","properties":{}}')
    expect(format.tools([])).toEqual([])
  })
})
