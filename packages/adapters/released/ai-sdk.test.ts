import { expect, test } from 'vitest'
import { createRoute, openPage, until } from '../src/ai-sdk/test-support/app.js'
import saved from './ai-sdk.json'

const reopen = (messages: any, route = createRoute([])) =>
  openPage(route, {}, { messages: structuredClone(messages) })

// This comes first, since a new message over the question uses up its approval.
test('a question in released messages can be allowed, and runs once', async () => {
  const route = createRoute([])
  const page = reopen(saved['a question'].messages, route)
  const [call] = await page.shows('pending')
  await page.gate.respond(call!.key, { action: 'allow' })
  await page.shows('succeeded')
  expect(route.written).toEqual(['a.txt'])
})

test.each(Object.entries(saved))(
  'released messages with %s open to the same card, and the chat goes on',
  async (_, { messages, card }) => {
    const route = createRoute([])
    const page = reopen(messages, route)
    await until(() => expect(page.cards()).toMatchObject([card]))
    expect(page.saved()).toMatchObject(messages)
    await page.chat.sendMessage({ text: 'Go on.' })
    await page.says('Done.')
    expect(route.results()).toHaveLength(1)
    expect(route.written).toEqual([])
  },
)
