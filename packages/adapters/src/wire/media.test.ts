import { checkToolCalls, patchToolCalls } from '@callgate/core'
import { describe, expect, test } from 'vitest'
import { extendedWebp, gif, jpeg, losslessWebp, lossyWebp, pdf, png } from './test-support/images.js'
import { formats, play, recordingGate } from './test-support/play.js'
import { providerFaults, type FormatName } from './test-support/provider-rules.js'
import { chunksOf } from './test-support/replies.js'
import { savedHistory } from './test-support/saved.js'

type Media = { mimeType: string; data: string }

async function live(name: FormatName, part: object, more?: object) {
  const recording = recordingGate(['read'], {}, { parts: [{ type: 'image', ...part }], ...more })
  const { messages } = await play(name, chunksOf[name]([{ id: 'a', name: 'read', args: {} }]), recording)
  expect(checkToolCalls(messages, { format: formats[name] })).toEqual([])
  return JSON.stringify(messages)
}

async function repaired(name: FormatName, results: Media[][], before: object[] = []) {
  const format = formats[name]
  const history = await patchToolCalls(
    [
      ...before,
      ...savedHistory(
        name,
        results.map((media) => ({ media })),
      ),
    ],
    { format },
  )
  expect([providerFaults[name](history), checkToolCalls(history, { format })]).toEqual([[], []])
  return JSON.stringify(history)
}

const paths = {
  'a live result': live,
  'a saved result': (name: FormatName, media: Media) => repaired(name, [[media]]),
}
const names = ['openaiResponses', 'anthropic', 'gemini'] as const
const image = png(1, 1, 101)

describe.each(
  names.flatMap((name) => Object.entries(paths).map(([path, write]) => [path, name, write] as const)),
)('%s of %s', (_path, name, write) => {
  test.each([
    ['a PNG labelled JPEG', 'image/jpeg', image, 'image/png', image],
    ['a JPEG labelled PNG', 'image/png', jpeg(), 'image/jpeg', jpeg()],
    ['a label in capitals, or with parameters', 'IMAGE/JPG; q=1', jpeg(), 'image/jpeg', jpeg()],
    ['an image labelled as any bytes', 'application/octet-stream', lossyWebp(), 'image/webp', lossyWebp()],
    ['a PDF labelled as an image', 'image/png', pdf, 'application/pdf', pdf],
    ['base64 in lines', 'image/png', image.replace(/.{20}/g, '$&\r\n'), 'image/png', image],
    ['base64 for URLs', 'image/png', Buffer.from(image, 'base64').toString('base64url'), 'image/png', image],
    ['a data URL in place of base64', 'image/png', `data:image/png;base64,${image}`, 'image/png', image],
  ])('sends %s as what it is', async (_, mimeType, data, sentType, sentData) => {
    const sent = await write(name, { mimeType, data })
    for (const text of [sentType, sentData]) expect(sent).toContain(text)
  })

  test.each([
    ['it is empty', () => ''],
    ['its data is not base64', () => '<html>Not found</html>'],
    ['its data is not of that type', () => btoa('<html>Not found</html>')],
    ['it is too large', () => png(1, 1, name === 'anthropic' ? 4_000_000 : 16_000_000)],
  ])('has a note in place of an image when %s', async (why, data) => {
    expect(await write(name, { mimeType: 'image/png', data: data() })).toContain(
      `cannot be shown here: ${why}.]`,
    )
  })
})

test.each(names)('a link that %s cannot fetch becomes a note', async (name) => {
  expect(await live(name, { mimeType: 'image/png', url: 'file:///tmp/a.png' })).toContain(
    'file:///tmp/a.png) cannot',
  )
})

test.each(names)('%s sends the data of a data URL', async (name) => {
  expect(await live(name, { mimeType: 'image/gif', url: `data:image/gif;base64,${image}` })).toContain(
    'image/png',
  )
})

test.each(Object.entries({ png, jpeg, gif, lossyWebp, losslessWebp, extendedWebp }))(
  'Anthropic gets a %s of 8000 pixels a side, and no larger one',
  async (_, make) => {
    const send = (data: string) => live('anthropic', { mimeType: 'image/png', data })
    expect(await send(make(8000, 8000))).toContain(make(8000, 8000))
    for (const data of [make(8001, 1), make(1, 8001)])
      expect(await send(data)).toContain('longer than 8000 pixels')
  },
)

test("Anthropic gets a note for an error's image", async () => {
  expect(await live('anthropic', { mimeType: 'image/png', data: image }, { isError: true })).toMatch(
    /cannot be shown.*is_error/,
  )
})

describe('where one request cannot hold all the images', () => {
  const screens = (count: number, height: number, padding = 0) =>
    Array.from({ length: count }, (_, at) => [{ mimeType: 'image/png', data: png(at + 1, height, padding) }])
  const kept = (sent: string, all: Media[][]) =>
    all.flatMap(([media], at) => (sent.includes(media!.data.slice(0, 32)) ? at : []))
  const range = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at)

  test.each([
    ['anthropic', 'small', 103, 100, 0, 3],
    ['anthropic', 'tall', 23, 2001, 0, 3],
    ['openaiResponses', 'small', 502, 100, 0, 2],
    ['gemini', 'heavy', 3, 100, 6_000_000, 1],
  ] as const)('%s keeps the newest of many %s ones', async (name, _, count, height, padding, first) => {
    const all = screens(count, height, padding)
    expect(
      providerFaults[name](
        savedHistory(
          name,
          all.map((media) => ({ media })),
        ),
      ),
    ).not.toEqual([])
    expect(kept(await repaired(name, all), all)).toEqual(range(first, count))
  })

  test("the user's own images count, and stay", async () => {
    const source = { type: 'base64', media_type: 'image/gif', data: gif(2001) }
    const all = screens(20, 100)
    const sent = await repaired('anthropic', all, [{ role: 'user', content: [{ type: 'image', source }] }])
    expect([sent.includes(source.data), kept(sent, all)]).toEqual([true, range(1, 20)])
  })
})
