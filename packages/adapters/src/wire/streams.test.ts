import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readShared } from '../../../../test-support/shared-data.js'
import { formatNames, formats, play, recordingGate, responseOf } from './test-support/play.js'
import type { FormatName } from './test-support/provider-rules.js'
import { chunksOf, eventText, wholeReply, type Step } from './test-support/replies.js'

const jsonTexts: { name: string; text: string }[] = JSON.parse(
  readShared('cases/valid-json.json') ?? '{"cases":[]}',
).cases

const ENDINGS = ['ends', 'throws', 'hangs'] as const

/** Plays the first chunks of a stream, which then ends, throws, or hangs until the user stops it. */
function playCut(name: FormatName, chunks: unknown[], ending: (typeof ENDINGS)[number], tools?: string[]) {
  const stop = new AbortController()
  async function* cut() {
    yield* chunks
    if (ending === 'throws') throw new Error('Connection reset')
    if (ending === 'hangs') await new Promise(() => stop.abort())
  }
  return play(name, cut(), recordingGate(tools), stop.signal)
}

const step: fc.Arbitrary<Step> = fc.oneof(
  fc.record({ text: fc.constantFrom('Hello, wörld 🌍', '\n\n', '') }),
  fc.record({ thinking: fc.constant('Let me think') }),
  fc.record({ search: fc.constant('tides') }),
  {
    weight: 3,
    arbitrary: fc.record({
      id: fc.constantFrom(undefined, '', 'a', 'b', 'read:0', 'long'.repeat(20)),
      name: fc.constantFrom('read', 'write'),
      args: fc.dictionary(
        fc.constantFrom('path', 'n'),
        fc.oneof(fc.nat(999), fc.constantFrom('', 'a "b" }\\ 🌍')),
      ),
    }),
  },
)
const anySteps = fc.array(step, { maxLength: 5 })
const callsOf = (steps: Step[]) =>
  steps.flatMap((each, at) => {
    if (!('name' in each)) return []
    const plain = (call: Step) => JSON.parse(JSON.stringify(call))
    const isRepeat =
      each.id && steps.slice(0, at).some((earlier) => isDeepStrictEqual(plain(earlier), plain(each)))
    return isRepeat ? [] : [[each.name, { ...each.args }]]
  })

describe.each(formatNames)('a stream of %s', (name) => {
  test('runs exactly its calls, whatever their ids', async () => {
    const property = fc.asyncProperty(anySteps, async (steps) => {
      const { ran, turn, calls, messages } = await play(name, chunksOf[name](steps))
      expect(ran).toEqual(callsOf(steps))
      expect(turn.continues).toBe(ran.length > 0)
      expect([...(await turn.reply), ...formats[name].results(JSON.parse(JSON.stringify(calls)))]).toEqual(
        messages,
      )
    })
    await fc.assert(property, { seed: 4, numRuns: 150 })
  })

  test('cut at any chunk leaves a valid history, and runs no call that it had not finished', async () => {
    const property = fc.asyncProperty(anySteps, fc.constantFrom(...ENDINGS), async (steps, ending) => {
      const chunks = chunksOf[name](steps)
      for (let length = 0; length <= chunks.length; length++) {
        const { ran, turn, calls, messages, error } = await playCut(name, chunks.slice(0, length), ending)
        expect(error?.message).toBe(ending === 'throws' ? 'Connection reset' : undefined)
        const finished = ending === 'ends' ? callsOf(steps) : []
        for (const run of ran) expect(finished).toContainEqual(run)
        expect(calls.filter((call) => call.status !== 'succeeded' && !call.error)).toEqual([])
        expect([...(await turn.reply), ...formats[name].results(calls)]).toEqual(messages)
      }
    })
    await fc.assert(property, { seed: 4, numRuns: 40 })
  })

  test('with one chunk a line is read with any line ends, may just end, and names a line that is damaged', async () => {
    const lines = chunksOf[name]([{ id: 'a', name: 'read', args: { n: 12 } }]).map((chunk) =>
      JSON.stringify(chunk),
    )
    for (const text of [lines.join('\r'), lines.join('\r\n'), `${lines.join('\n')}\n{"usa`])
      expect((await play(name, new Response(text))).ran).toEqual([['read', { n: 12 }]])
    const { ran, error } = await play(name, new Response(lines.with(1, '{oops').join('\n')))
    expect([ran, error?.message]).toEqual([[], 'Chunk 2 of the stream is not JSON: {oops'])
  })

  test('with its indexes as text runs its calls', async () => {
    const text = eventText(chunksOf[name]([{ id: 'a', name: 'read', args: {} }])).replace(
      /index":(\d+)/g,
      'index":"$1"',
    )
    expect((await play(name, new Response(text))).ran).toEqual([['read', {}]])
  })

  test('cut at any byte leaves a valid history', async () => {
    const text = eventText(chunksOf[name]([{ id: 'a', name: 'read', args: { n: 12 } }]))
    for (let length = 0; length < text.length; length++) {
      const { ran, error } = await play(name, new Response(text.slice(0, length)))
      expect(error).toBeUndefined()
      expect([[], [['read', { n: 12 }]]]).toContainEqual(ran)
    }
  })
})

const recordings: any[] = JSON.parse(readShared('streams/expected.json') ?? '{"cases":[]}').cases

describe.skipIf(recordings.length === 0)('a recorded stream', () => {
  const load = (file: string): object[] =>
    readShared(`streams/recorded/${file}`)!
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))

  test.each(recordings)(
    '$file gives its calls, from chunks and from a response',
    async ({ file, format, calls }) => {
      const names = [...new Set<string>(calls.map((call: any) => call.name))]
      for (const source of [load(file), responseOf(eventText(load(file)), 61)]) {
        const played = await play(format, source, recordingGate(names))
        expect(played.calls).toMatchObject(
          calls.map(({ asks, ...call }: any) => ({ ...call, status: asks ? 'allowed' : 'succeeded' })),
        )
        expect(played.ran).toEqual(
          calls.flatMap((call: any) => (call.remote ? [] : [[call.name, call.args]])),
        )
      }
    },
  )

  test.each(recordings)(
    '$file, cut at any chunk, leaves a valid history',
    async ({ file, format, calls }) => {
      const chunks = load(file)
      for (const ending of ENDINGS)
        for (let length = 0; length <= chunks.length; length++) {
          const { ran } = await playCut(format, chunks.slice(0, length), ending, [calls[0].name])
          expect(ran).toEqual(calls.slice(0, ran.length).map((call: any) => [call.name, call.args]))
        }
    },
  )
})

describe.each(['openaiChat', 'openaiResponses', 'anthropic'] as const)('a made-up name in %s', (name) => {
  const nameIn = (message: any): string =>
    message.tool_calls?.[0].function.name ?? message.name ?? message.content[0].name

  test.each([
    ['multi_tool_use.parallel', 'multi_tool_use_parallel'],
    ['functions.read', 'functions_read'],
    ['read<|channel|>commentary', 'read__channel__commentary'],
    ['read the file. '.repeat(20), 'read_the_file__'.repeat(20).slice(0, 64)],
    ['files.read', 'files.read'],
  ])('%s does not run, and goes back as %s', async (given, written) => {
    const { ran, calls, messages } = await play(name, chunksOf[name]([{ id: 'a', name: given, args: {} }]))
    expect([ran, calls[0]!.name, nameIn(messages[0])]).toEqual([[], given, written])
  })
})

describe.skipIf(jsonTexts.length === 0)('every valid JSON text, split anywhere', () => {
  const withPieces = (chunks: object[], pieces: string[]): object[] =>
    chunks.flatMap((chunk) => {
      const json = JSON.stringify(chunk)
      const filled = (text: string) => JSON.parse(json.replaceAll('"{}"', () => JSON.stringify(text)))
      // A chunk with no name is a delta. The others repeat the whole text.
      return json.includes('"{}"') && !json.includes('"read"')
        ? pieces.map(filled)
        : [filled(pieces.join(''))]
    })

  // One text gives a key twice with different values, which is refused.
  const cases = jsonTexts.filter(({ name }) => name !== 'y_object_duplicated_key.json')

  test.each(['openaiChat', 'openaiResponses', 'anthropic'] as const)(
    'reaches the tool through %s',
    async (name) => {
      const chunks = chunksOf[name]([{ id: 'a', name: 'read', args: {} }])
      for (const { text } of cases)
        for (let at = 1; at <= text.length; at++) {
          const { calls, runs } = await play(name, withPieces(chunks, [text.slice(0, at), text.slice(at)]))
          expect(runs.map(([, argString]) => JSON.parse(argString))).toEqual([JSON.parse(text)])
          expect(calls[0]!.args).toEqual(JSON.parse(text))
        }
    },
  )

  test.each(formatNames)('reaches the tool through a response of %s', async (name) => {
    for (const { text } of cases) {
      const args = `{"value":${text}}`
      const { ran } = await play(name, responseOf(wholeReply[name](args), 1))
      expect(ran).toEqual([['read', JSON.parse(args)]])
    }
  })
})
