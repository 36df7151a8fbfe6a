import { convertToModelMessages, streamText, tool, type UIMessage } from 'ai'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { describeTool, gateRoute, gateTools } from './index.js'
import { createRoute, startChat, toolParts, type RouteOptions } from './test-support/app.js'
import { scriptedModel } from './test-support/model.js'

const long = (length: number) => `START${'x'.repeat(length - 8)}END`
const CUT = /START[^]*characters were cut[^]*END/
const replies = [[{ name: 'dump', input: {} }]]

function routeWith(fields: object, options: RouteOptions = {}) {
  const dump = { ...tool({ inputSchema: z.object({}) }), ...fields }
  return createRoute(replies, { tools: { dump }, defaultMode: 'always-allow', repaired: false, ...options })
}

const lengthRead = (route: ReturnType<typeof createRoute>) => route.results()[0]!.length

test.each<[string, RouteOptions, object, number]>([
  ['by default', {}, {}, 2_000_000],
  ['as the route says', { limits: { resultSize: 500 } }, {}, 500],
  ['as the tool says', { limits: { resultSize: 500 } }, describeTool({}, { resultSize: 900 }), 900],
])('a result is cut %s for the model, and the page gets all of it', async (_, options, traits, size) => {
  const route = routeWith({ execute: async () => ({ rows: long(2_100_000) }), ...traits }, options)
  const page = await startChat(route)
  const [card] = await page.shows('succeeded')
  expect(lengthRead(route)).toBeCloseTo(size, -1)
  expect([CUT.test(route.results()[0]!), (card!.result as any).rows.length]).toEqual([true, 2_100_000])
})

test("a tool's own toModelOutput still decides what is cut", async () => {
  const image = { type: 'image-data', data: 'A'.repeat(400), mediaType: 'image/png' }
  const toModelOutput = ({ output }: any) => ({
    type: 'content',
    value: [{ type: 'text', text: output }, image],
  })
  const route = routeWith({ execute: async () => long(900), toModelOutput, resultSize: 100 })
  await startChat(route)
  expect(JSON.parse(route.results()[0]!)).toMatchObject([
    { text: expect.stringMatching(CUT) },
    { mediaType: 'image/png' },
  ])
})

test.each([
  ['a result', async () => long(900)],
  ['an error', () => Promise.reject(new Error(long(900)))],
])("the middleware holds %s to its tool's cap in later requests too", async (_, execute) => {
  const route = routeWith({ execute, resultSize: 100 }, { repaired: true })
  const page = await startChat(route)
  await page.says('Done.')
  await page.chat.sendMessage({ text: 'More.' })
  expect([route.prompts.length, lengthRead(route) <= 100, route.results()[0]]).toEqual([
    3,
    true,
    expect.stringMatching(CUT),
  ])
})

test('the middleware leaves whole what a tool with no cap returns', async () => {
  const route = routeWith({ execute: async () => long(2_100_000), resultSize: Infinity }, { repaired: true })
  await startChat(route)
  expect(lengthRead(route)).toBe(2_100_000)
})

test("a tool that runs in the page is held to its gate's cap", async () => {
  const route = routeWith({})
  const tools = [{ name: 'dump', handler: () => long(900) }]
  const page = await startChat(route, { tools, defaultMode: 'always-allow', limits: { resultSize: 100 } })
  await page.says('Done.')
  expect([toolParts(page.chat.messages)[0].output, page.cards()[0]!.result]).toEqual([
    expect.stringMatching(CUT),
    long(900),
  ])
  expect(lengthRead(route)).toBeLessThanOrEqual(100)
})

test('a cap that is not a number is refused at once', () => {
  const dump = tool({ inputSchema: z.object({}) })
  expect(() => gateTools({ dump }, { limits: { resultSize: NaN } })).toThrow('resultSize must be a number')
})

test('saved messages that are converted with the gated tools are cut', async () => {
  const tools = gateTools({ dump: tool({ inputSchema: z.object({}) }) }, { limits: { resultSize: 100 } })
  const part = {
    type: 'tool-dump',
    toolCallId: 'a',
    state: 'output-available',
    input: {},
    output: long(900),
  } as const
  const messages = await convertToModelMessages([{ role: 'assistant', parts: [part] }], { tools })
  expect(JSON.stringify(messages)).toMatch(CUT)
})

test.each([
  { state: 'output-available', output: long(900) },
  { state: 'output-error', errorText: long(900) },
])('gateRoute holds an earlier $state to the cap', async (ending) => {
  const { model, results } = scriptedModel([])
  const parts = [{ type: 'tool-dump', toolCallId: 'a', input: {}, ...ending }] as UIMessage['parts']
  const tools = { dump: tool({ inputSchema: z.object({}) }) }
  await streamText({
    ...gateRoute({ model, tools, limits: { resultSize: 100 } }),
    messages: await convertToModelMessages([{ role: 'assistant', parts }]),
  }).consumeStream()
  expect([results()[0], results()[0]!.length <= 100]).toEqual([expect.stringMatching(CUT), true])
})

test("gateRoute refuses a model's id, which no middleware can wrap", () => {
  expect(() => gateRoute({ model: 'openai/gpt-5-mini' as never, tools: {} })).toThrow('Pass gateway(id)')
})
