import { checkToolCalls, patchToolCalls } from '@callgate/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { deepFreeze } from './test-support/histories.js'
import { gif, jpeg, pdf, png } from './test-support/images.js'
import { formatNames, formats, play, userSays } from './test-support/play.js'
import { providerFaults, type FormatName } from './test-support/provider-rules.js'
import { chunksOf } from './test-support/replies.js'
import { savedHistory, type Saved } from './test-support/saved.js'

const LONG = `call_${'7f3a'.repeat(20)}`
const STRICT_ID = /^[a-zA-Z0-9]{9}$/

async function repair(name: FormatName, history: any[]) {
  const format = formats[name]
  const repaired = await patchToolCalls(deepFreeze(history), { format })
  expect(providerFaults[name](JSON.parse(JSON.stringify(repaired)))).toEqual([])
  expect(checkToolCalls(repaired, { format })).toEqual([])
  return repaired
}

const callsIn = (name: FormatName, history: any[]) =>
  history.flatMap((message, at) => formats[name].callsIn(message, at, history))

const anySaved: fc.Arbitrary<Saved> = fc.record(
  {
    id: fc.constantFrom('a', '', 'k7Qm2abcd', LONG, `${LONG}0`, 'x.y', undefined),
    name: fc.constantFrom(
      'read',
      ' read\n',
      '',
      null,
      undefined,
      'functions.read',
      'read it',
      'n'.repeat(300),
    ),
    args: fc.constantFrom('{"n":1}', '{"text":"eggs, mi', '', '[1]', 'null', { n: 1 }, [1], null, undefined),
    output: fc.constantFrom(
      'RESULT',
      '',
      ' ',
      'cut \ud83c',
      { rows: 2 },
      { rows: [{ $ref: '#/a' }] },
      ['x.txt'],
      7,
      null,
      undefined,
    ),
    media: fc.array(
      fc.record({
        mimeType: fc.constantFrom('image/png', 'image/jpg', 'IMAGE/GIF', 'image/svg+xml', 'application/pdf'),
        data: fc.constantFrom(
          png(),
          png(9000),
          jpeg(),
          gif(),
          pdf,
          '',
          'not base64!',
          btoa('<html>'),
          `${png()}\n`,
        ),
      }),
      { maxLength: 2 },
    ),
    isError: fc.boolean(),
    indirect: fc.boolean(),
  },
  { requiredKeys: [] },
)

describe.each(formatNames)('repair of %s', (name) => {
  test('cures any saved calls and results in one pass, wherever the history was trimmed', async () => {
    const property = fc.asyncProperty(
      fc.array(anySaved, { maxLength: 4 }),
      fc.nat(1),
      async (calls, trimmed) => {
        const history = savedHistory(name, calls).slice(trimmed)
        const repaired = await repair(name, history)
        const count = (messages: unknown) => JSON.stringify(messages).match(/RESULT|\brows|x\.txt/g)?.length
        expect(count(repaired)).toBe(count(history))
      },
    )
    await fc.assert(property, { seed: 4, numRuns: 400 })
  })

  test.each<[string, Saved]>([
    ['arguments that were cut short', { args: '{"text":"eggs, mi' }],
    ['arguments that are a list', { args: name.startsWith('openai') ? '[1]' : [1] }],
    ['a call with no name', { name: '' }],
    ['half of a character', { output: name === 'gemini' ? { output: 'cut \ud83c' } : 'cut \ud83c' }],
  ])('cures %s, which the provider refuses, and reports it', async (_, saved) => {
    const history = savedHistory(name, [saved])
    expect(providerFaults[name](history)).not.toEqual([])
    expect(checkToolCalls(history, { format: formats[name] })).toContainEqual(
      expect.objectContaining({ type: 'mended' }),
    )
    expect(await repair(name, history)).toHaveLength(2)
  })

  test.each([['{"n":1}'], [{ n: 1 }]])('keeps arguments that were saved as %j', async (args) => {
    const repaired = await repair(name, savedHistory(name, [{ args }]))
    expect(callsIn(name, repaired)).toMatchObject([{ argString: '{"n":1}' }])
  })

  test('cuts the middle of a saved result that no request can hold', async () => {
    const text = `START${'x'.repeat(11_000_000)}END`
    const repaired = await repair(
      name,
      savedHistory(name, [{ output: name === 'gemini' ? { output: text } : text }]),
    )
    expect(JSON.stringify(repaired).replace(/x{9,}/g, '')).toMatch(/START.*characters were cut.*END/)
  })
})

describe.each(['openaiChat', 'openaiResponses', 'anthropic'] as const)('ids in %s', (name) => {
  test('that are too long are shortened, stay apart, and stay the same as the history grows', async () => {
    const history = savedHistory(name, [{ id: LONG }, { id: `${LONG}0` }])
    expect(providerFaults[name](history)).not.toEqual([])
    const repaired = await repair(name, history)
    const ids = callsIn(name, repaired).map(({ id }) => id)
    expect([...new Set(ids)]).toEqual([expect.stringMatching(STRICT_ID), expect.stringMatching(STRICT_ID)])
    expect(await repair(name, history.slice(0, 2))).toEqual(repaired.slice(0, 2))
  })

  test('that Callgate makes in a turn have nine letters and digits', async () => {
    const steps = [undefined, '', LONG, 'k7Qm2abcd', 'k7Qm2abcd'].map((id, n) => ({
      id,
      name: 'read',
      args: { n },
    }))
    const { messages } = await play(name, chunksOf[name](steps))
    expect(callsIn(name, messages).map(({ id }) => id)).toEqual(
      steps.map(() => expect.stringMatching(STRICT_ID)),
    )
  })

  test('that repair makes have nine letters and digits', async () => {
    const repaired = await repair(name, savedHistory(name, [{ id: '' }, { id: undefined }]))
    for (const { id } of callsIn(name, repaired)) expect(id).toMatch(STRICT_ID)
  })
})

describe.each(['openaiChat', 'openaiResponses'] as const)('a name with a dot in %s', (name) => {
  test('is cured if the model made it up', async () => {
    const { messages } = await play(name, chunksOf[name]([{ id: 'a', name: 'browser.open', args: {} }]))
    expect(callsIn(name, await repair(name, [userSays(name, 'hi'), ...messages]))).toMatchObject([
      { name: 'browser_open' },
    ])
  })

  test("stays if it is a real tool's", async () => {
    const history = savedHistory(name, [{ name: 'files.read' }])
    expect(await repair(name, history)).toBe(history)
  })
})

test.each(formatNames)(
  'a padded name in %s reaches its tool, and goes back without the padding',
  async (name) => {
    const { ran, messages } = await play(name, chunksOf[name]([{ id: 'a', name: ' read\n', args: { n: 1 } }]))
    expect([ran, callsIn(name, messages)[0]!.name]).toEqual([[['read', { n: 1 }]], 'read'])
  },
)

test('a Responses item loses an id that is too long, in a turn and in repair', async () => {
  const output = [
    { type: 'reasoning', id: `${LONG}0`, summary: [], encrypted_content: 'thought' },
    { type: 'function_call', id: `${LONG}1`, call_id: 'a', name: 'read', arguments: '{}' },
  ]
  const { messages } = await play('openaiResponses', { output })
  const saved = [...output, messages.at(-1)]
  expect(providerFaults.openaiResponses(saved)).not.toEqual([])
  expect(await repair('openaiResponses', saved)).toEqual(messages)
  expect(messages).toMatchObject([{ encrypted_content: 'thought' }, { call_id: 'a' }, { call_id: 'a' }])
})

test("a saved Gemini result that holds a schema's $ref becomes text, and one that names its own image stays", async () => {
  const output = { schema: { $ref: '#/$defs/Cookie' } }
  const saved = savedHistory('gemini', [{ output }])
  expect(providerFaults.gemini(saved)).not.toEqual([])
  const [, answer] = await repair('gemini', saved)
  expect(answer.parts[0].functionResponse.response).toEqual({ output: JSON.stringify(output) })
  const media = [{ mimeType: 'image/png', data: png(), displayName: 'a.png' }]
  const sound = savedHistory('gemini', [{ output: { $ref: 'a.png' }, media }])
  expect(await repair('gemini', sound)).toBe(sound)
})

test("an image in a saved chat result follows the turn's results, with its true type", async () => {
  const saved = savedHistory('openaiChat', [{ media: [{ mimeType: 'image/jpeg', data: png() }] }])
  expect(providerFaults.openaiChat(saved)).toContain('1: a tool message is not text')
  const image = { type: 'image_url', image_url: { url: `data:image/png;base64,${png()}` } }
  const heading = { type: 'text', text: expect.stringContaining('not written by the user') }
  expect((await repair('openaiChat', saved)).slice(1)).toEqual([
    { role: 'tool', tool_call_id: 'call_0', content: 'RESULT\n[An image follows the results.]' },
    { role: 'user', content: [heading, image] },
  ])
  expect((await repair('openaiChat', saved.slice(1)))[0].content).toContainEqual(image)
})
