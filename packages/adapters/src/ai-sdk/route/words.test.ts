import { MASK, maskCall } from '@callgate/core/adapter'
import { createWorkspace } from '@callgate/core/workspace'
import { tool } from 'ai'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { refundTool } from '../../../examples/ai-sdk/refund.js'
import { describeTool, type ToolTraits } from '../index.js'
import { createRoute, openPage, startChat, until, write } from '../test-support/app.js'
import { latch } from '../test-support/model.js'

type Input = { cents: number; key: string }
const KEY = 'sk-not-for-the-screen'

function setUp(traits: ToolTraits<Input>, cents = 9900) {
  const execute = vi.fn((_input: Input) => 'Refunded')
  const refund = describeTool(
    tool({ inputSchema: z.object({ cents: z.number(), key: z.string() }), execute }),
    traits,
  )
  return {
    execute,
    route: createRoute([[{ name: 'refund', input: { cents, key: KEY } }]], { tools: { refund } }),
  }
}

it("brings a route tool's words and preview to the card, and keeps them after the run and a reload", async () => {
  const { route, execute } = setUp({
    title: 'Refund an order',
    describe: ({ cents, key }) => `Refund €${cents / 100} with ${key}`,
    fields: { cents: { label: 'Amount', format: (cents) => `€${cents / 100}` }, key: { sensitive: true } },
    preview: async ({ cents }) => ({ text: `The balance falls by ${cents}.` }),
  })
  const page = await startChat(route)
  const [asked] = await page.shows('pending')
  const words = {
    title: 'Refund an order',
    summary: `Refund €99 with ${MASK}`,
    fields: { cents: { label: 'Amount', text: '€99' }, key: { sensitive: true } },
  }
  expect(asked).toMatchObject({ ...words, preview: { text: 'The balance falls by 9900.' } })
  expect(JSON.stringify(maskCall(asked!))).not.toContain(KEY)

  await page.gate.respond(asked!.key, { action: 'allow' })
  await page.says('Done.')
  expect(execute.mock.calls[0]![0].key).toBe(KEY)
  for (const shown of [page, openPage(route, {}, { messages: page.saved() })]) {
    expect(shown.cards()).toMatchObject([{ ...words, status: 'succeeded' }])
    expect(JSON.stringify(shown.cards())).not.toContain(KEY)
  }
})

it("asks in the guide's words about a large refund, and not about a small one", async () => {
  const calls = [900, 9900].map((cents) => ({ name: 'refund', input: { order: '1182', cents } }))
  const page = await startChat(createRoute([calls], { tools: { refund: refundTool(() => 'Refunded') } }))
  expect((await page.shows('succeeded', 'pending'))[1]!.summary).toBe('Refund €99.00 to order 1182')
})

it('masks a sensitive value while it streams', async () => {
  const half = [
    { raw: { type: 'tool-input-start', id: 'a', toolName: 'write' } },
    { raw: { type: 'tool-input-delta', id: 'a', delta: `{"key":"${KEY}` } },
  ]
  const page = openPage(
    createRoute([[...half, latch().opened]], { write: { fields: { key: { sensitive: true } } } }),
  )
  void page.chat.sendMessage({ text: 'Go.' })
  await until(() => expect(maskCall(page.cards()[0]!).args).toEqual({ key: MASK }))
  await page.chat.stop()
})

it('asks with plain arguments when the hooks that describe fail', async () => {
  const { route } = setUp({
    describe: () => JSON.parse('{'),
    preview: () => Promise.reject(new Error('No ledger')),
  })
  const [asked] = await (await startChat(route)).shows('pending')
  expect([asked!.summary, asked!.preview]).toEqual([undefined, { error: 'No ledger' }])
})

it("follows the tool's policy, whose ask beats every mode", async () => {
  const policy = ({ cents }: Input) =>
    cents < 5000 ? 'allow' : { action: 'ask' as const, reason: 'Over €50' }
  await (await startChat(setUp({ policy }, 100).route)).shows('succeeded')
  const page = openPage(setUp({ policy }).route, { defaultMode: 'always-allow' })
  await page.gate.setMode('refund', 'always-allow')
  await page.chat.sendMessage({ text: 'Go.' })
  expect(await page.shows('pending')).toMatchObject([{ askReason: 'Over €50', scopes: ['once'] }])
})

it('says in plain words why an input failed validation', async () => {
  const [failed] = await (await startChat(setUp({}, 'all' as never).route)).shows('failed')
  expect(failed!.error!.message).toBe('cents: Invalid input: expected number, received string')
})

it('labels an input that failed validation by its fields, without its hooks or its secrets', async () => {
  const describe = vi.fn(() => 'Refund')
  const { route } = setUp(
    { describe, fields: { cents: { label: 'Amount' }, key: { sensitive: true } } },
    'all' as never,
  )
  const [failed] = await (await startChat(route)).shows('failed')
  expect(failed!.label).toEqual({ label: 'Amount: all', hasMore: true })
  expect(describe).not.toHaveBeenCalled()
})

it('never runs a call that needs two people, and says why', async () => {
  const { route, execute } = setUp({ policy: () => ({ action: 'ask', approvers: 2 }) })
  const [denied] = await (await startChat(route)).shows('denied')
  for (const text of [denied!.error!.message, route.results()[0]])
    expect(text).toContain('cannot tell people apart')
  expect(execute).not.toHaveBeenCalled()
})

it('offers and heeds no standing allow for a tool that is allowed only once', async () => {
  const page = openPage(setUp({ scopes: ['once'] }).route)
  await page.gate.setMode('refund', 'always-allow')
  await page.chat.sendMessage({ text: 'Go.' })
  const [asked] = await page.shows('pending')
  expect(asked).toMatchObject({ scopes: ['once'], suggestions: [] })
  expect(await page.gate.respond(asked!.key, { action: 'allow', scope: 'always' })).toMatchObject({
    accepted: false,
  })
})

it("asks about a workspace's protected path whatever the mode", async () => {
  const options = { workspace: createWorkspace({ root: '/project' }), defaultMode: 'always-allow' as const }
  const route = createRoute([[write('src/a.ts'), write('.env')]], { ...options, write: { kind: 'write' } })
  await (await startChat(route, { defaultMode: 'always-allow' })).shows('succeeded', 'pending')
})

it('shows a long input as it arrives, though the chat is spared it', async () => {
  const content = 'x'.repeat(100_000)
  const deltas = [`{"content":"${content}`, content, 'END'].map((delta) => ({
    raw: { type: 'tool-input-delta', id: 'a', delta },
  }))
  const [started, rest] = [latch(), latch()]
  const start = { raw: { type: 'tool-input-start', id: 'a', toolName: 'write' } }
  const page = openPage(createRoute([[start, started.opened, ...deltas, rest.opened]]))
  void page.chat.sendMessage({ text: 'Go.' })
  await until(() => expect(page.cards()).toHaveLength(1))
  started.open()
  await until(() => expect(page.gate.getCalls()[0]!.args).toEqual({ content: `${content}${content}END` }))
  await page.chat.stop()
})
