import { expect, test } from 'vitest'
import { readShared } from '../../../../test-support/shared-data.js'
import { setUpDemo, type DemoPage } from '../test-support/demo-page.js'
import { fakeProvider, refuses, stalls, streams } from '../test-support/fake-provider.js'
import { FORECAST, jsonLines, windowsEvents } from '../test-support/recordings.js'
import { chatEvents, textEvents } from './scripted/events.js'
import { refusalOf } from './scripted/provider-rules.js'
import { event } from './paced-response.js'

const { open } = setUpDemo()
const KEY = 'test-key-0123456789'
const WRITE = chatEvents('', [
  { name: 'write_file', args: { path: 'a.txt', content: 'A long enough line of text' } },
])

/** Notes each status that a card shows, however briefly. */
async function watchStatuses({ page }: DemoPage): Promise<() => Promise<unknown[]>> {
  const seen = await page.evaluateHandle(() => {
    const statuses = new Set<string | null | undefined>()
    const note = () =>
      statuses.add(document.querySelector('[data-cg-part=tool-call]')?.getAttribute('data-cg-status'))
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true })
    return statuses
  })
  return () => seen.evaluate((statuses) => [...statuses])
}

test.for([
  [
    'a real OpenAI-compatible recording',
    'openaiChat',
    readShared('streams/recorded/deepseek-tool-call.chunks.txt'),
  ],
  [
    'a real Anthropic recording',
    'anthropic',
    readShared('streams/recorded/anthropic-json-other-tool.1.chunks.txt'),
  ],
  ['JSON lines', 'openaiChat', jsonLines(FORECAST.openaiChat)],
  ['events with a BOM and CRLF', 'openaiResponses', windowsEvents(FORECAST.openaiResponses)],
] as const)(
  'replaying %s, the call streams, waits, is allowed and runs once, and the next history is valid',
  async ([, format, text], { skip }) => {
    if (!text) return skip()
    const demo = await open()
    const statuses = await watchStatuses(demo)
    await demo.replay('stream.txt', text)
    await demo.asked()
    await demo.sees('Demo stand-in')
    expect(await statuses()).toEqual(expect.arrayContaining(['streaming', 'pending']))
    expect(await demo.files()).not.toContain('stand-in-runs.log')

    await demo.press('Allow')
    await demo.sees('That was the whole recording')
    expect(await demo.read('stand-in-runs.log')).toMatch(
      /^(weather|forecast) \{.*"(San Francisco|Oslo)"\}\n$/,
    )
    const history = await demo.lastRequest()
    expect(refusalOf(format, history)).toBeUndefined()
    expect(JSON.stringify(history.at(-1))).toContain('Stand-in result')
  },
)

test('a recording’s open question outlasts a reload', async () => {
  const demo = await open()
  await demo.replay('stream.txt', jsonLines(FORECAST.gemini))
  await demo.asked()
  await demo.page.reload()
  await demo.press('Allow')
  await demo.sees('That was the whole recording')
  expect(await demo.read('stand-in-runs.log')).toBe('forecast {"city":"Oslo"}\n')
})

test('Stop in the middle of arguments runs nothing, and the next message is answered', async () => {
  const provider = await fakeProvider(stalls(WRITE.slice(0, 6)), streams(chatEvents('Still here.')))
  const demo = await open()
  await demo.connect('OpenAI-compatible', `${provider.url}/v1/`)
  await demo.say('Write it')
  await demo.cards('streaming').waitFor()
  await demo.press('Stop')
  await demo.cards('cancelled').waitFor()
  await demo.say('Hello?')
  await demo.sees('Still here.')

  const [stopped, next] = provider.requests
  await expect.poll(() => stopped!.response.closed).toBe(true)
  expect(next!.url).toBe('/v1/chat/completions')
  expect(next!.body.messages.map(({ role }: any) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'user',
  ])
  expect(refusalOf('openaiChat', next!.body.messages)).toBeUndefined()
  expect(await demo.files()).not.toContain('a.txt')
})

test('a 401, a 429 and a dropped connection are each shown with Retry, and the key is never stored', async () => {
  const provider = await fakeProvider(
    refuses(401, `Incorrect key: ${KEY}`),
    refuses(429, 'Slow down'),
    stalls(WRITE.slice(0, 6)),
    streams(WRITE.slice(0, 6)),
    streams(WRITE),
    streams(chatEvents('All written.')),
  )
  const demo = await open()
  const stored = () =>
    demo.page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))
  await demo.connect('OpenAI-compatible', provider.url, KEY)
  await demo.say('Write it')
  await demo.sees(/401.*Check the API key/s)
  await expect.poll(stored).toContain('Incorrect key')
  expect(await stored()).not.toContain(KEY)
  await demo.press('Retry')
  await demo.sees(/429: Slow down/)
  await demo.press('Retry')
  await demo.cards('streaming').waitFor()
  provider.requests[2]!.response.destroy()
  await demo.sees('The reply broke off')
  await demo.press('Retry')
  await demo.sees('The connection dropped')
  await demo.press('Retry')
  await demo.asked()

  await demo.page.reload()
  await demo.press('Allow')
  await demo.sees('The API key is never stored')
  await demo.connect('OpenAI-compatible', provider.url, KEY)
  await demo.press('Retry')
  await demo.sees('All written.')
  const { headers, body } = provider.requests.at(-1)!
  expect(headers.authorization).toBe(`Bearer ${KEY}`)
  expect(body.messages.map(({ role }: any) => role)).toEqual(['system', 'user', 'assistant', 'tool'])
  expect(await stored()).not.toContain(KEY)
})

test('a chat moves from the scripted model to Anthropic, which gets a history in its own format', async () => {
  const listing = FORECAST.anthropic.map((chunk) => event(chunk).replace('forecast', 'list_files'))
  const provider = await fakeProvider(streams(listing), streams(textEvents('anthropic', 'Seven files.')))
  const demo = await open()
  await demo.say('Read src/cart.js')
  await demo.sees('holds:')
  await demo.connect('Anthropic', `${provider.url}/v1`, KEY)
  await demo.say('How many files?')
  await demo.sees('Seven files.')

  const { url, headers, body } = provider.requests[1]!
  expect([url, headers['x-api-key'], body.model]).toEqual(['/v1/messages', KEY, 'test-model'])
  expect(body.tools[0]).toHaveProperty('input_schema')
  expect(JSON.stringify(body.messages[1])).toContain('It called read_file')
  expect(body.messages.at(-1).content[0]).toMatchObject({ type: 'tool_result', tool_use_id: 'toolu_1' })
  expect(refusalOf('anthropic', body.messages)).toBeUndefined()
})
