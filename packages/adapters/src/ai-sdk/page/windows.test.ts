import { tool } from 'ai'
import { z } from 'zod'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { createRoute, drain, openPage, startChat, toolParts, until, write } from '../test-support/app.js'

type Page = ReturnType<typeof openPage>
const answer = (page: Page, action: 'allow' | 'deny', more = {}, index = 0) =>
  page.gate.respond(page.cards()[index]!.key, { action, ...more })

beforeEach(() => {
  for (const level of ['warn', 'error'] as const) vi.spyOn(console, level).mockImplementation(() => {})
})
afterEach(() => void vi.restoreAllMocks())

function sharedClaim() {
  const used = new Set<string>()
  return async (id: string) => !used.has(id) && !!used.add(id)
}

/** Two windows that show the same question. */
async function twoWindows(options?: Parameters<typeof createRoute>[1]) {
  const route = createRoute([[write('a')]], options)
  const first = await startChat(route)
  await first.shows('pending')
  return { route, first, second: openPage(route, {}, { messages: first.saved() }) }
}

describe.each([
  ['the default claim', () => undefined],
  ["the host's claim", sharedClaim],
])('with %s', (_name, claim) => {
  it('a denial is final, and the window that allows too late says that the call did not run', async () => {
    const { route, first, second } = await twoWindows({ claim: claim() })
    await answer(first, 'deny')
    await first.says('Done.')
    await answer(second, 'allow')
    await second.says('Done.')
    await second.shows('denied')
    expect(route.written).toEqual([])
    expect(route.results()).toEqual([expect.stringContaining('did not run')])
  })

  it('Stop uses up the approval with the next message, even after a reload', async () => {
    const { route, first, second } = await twoWindows({ claim: claim() })
    await first.chat.stop()
    await openPage(route, {}, { messages: first.saved() }).chat.sendMessage({ text: 'Never mind.' })
    await answer(second, 'allow')
    await second.shows('denied')
    expect(route.written).toEqual([])
  })

  it('a denial that comes after the run never tells the model that the call did not run', async () => {
    const { route, first, second } = await twoWindows({ claim: claim(), hidesErrors: true })
    await answer(first, 'allow')
    await first.says('Done.')
    await answer(second, 'deny')
    await second.says('Done.')
    await second.shows('interrupted')
    await openPage(route, {}, { messages: second.saved() }).shows('interrupted')
    expect(route.results()).toEqual([expect.stringContaining('may have taken effect')])
    expect(JSON.stringify(route.prompts)).not.toContain('did not run')
    expect(route.written).toEqual(['a'])
  })

  it('a denial that is sent twice is still a denial', async () => {
    const { route, first, second } = await twoWindows({ claim: claim() })
    for (const page of [first, second]) {
      await answer(page, 'deny')
      await page.says('Done.')
      await page.shows('denied')
    }
    expect(route.results()).toEqual([expect.stringContaining('did not run')])
  })
})

it('a denial that cannot be recorded offers Retry', async () => {
  const claim = vi.fn(async () => true).mockRejectedValueOnce(new Error('The database is away.'))
  const { route, first } = await twoWindows({ claim })
  await answer(first, 'deny')
  await until(() => expect(first.cards()[0]!.delivery?.status).toBe('failed'))
  expect(route.prompts).toHaveLength(1)
  await first.gate.retry(first.cards()[0]!.key)
  await first.says('Done.')
  expect(claim).toHaveBeenCalledTimes(2)
})

it.each([true, false])(
  'questions signed with an old secret have expired (describeCalls: %s)',
  async (described) => {
    const messages = (await startChat(createRoute([[write('a'), write('b')]]))).saved()
    const stream = { experimental_toolApprovalSecret: 'another secret' }
    const route = createRoute([], { stream, described, hidesErrors: described })
    const page = openPage(route, {}, { messages })
    await Promise.all([answer(page, 'allow'), answer(page, 'allow', {}, 1)])
    await page.says('Done.')
    const expired = Array(2).fill(expect.stringContaining('has expired'))
    for (const shown of [page, openPage(route, {}, { messages: page.saved() })])
      expect((await shown.shows('failed', 'failed')).map(({ error }) => error!.message)).toEqual(expired)
    expect([route.results(), route.written]).toEqual([expired, []])
  },
)

describe('saved messages', () => {
  it('say who allowed a call, and keep a grant for this chat until it is taken back', async () => {
    const route = createRoute((turn) => (turn % 2 ? ['Done.'] : [write('a')]))
    const first = await startChat(route)
    await first.shows('pending')
    await answer(first, 'allow', { scope: 'session', who: 'The editor' })
    await first.says('Done.')

    const second = await startChat(route, {}, { messages: first.saved() })
    const [byPerson] = await second.shows('succeeded', 'succeeded')
    expect(byPerson!.decision).toMatchObject({ by: 'person', scope: 'session', who: 'The editor' })
    await second.gate.setMode('write', null)
    await drain()
    await (
      await startChat(route, {}, { messages: second.saved() })
    ).shows('succeeded', 'succeeded', 'pending')
  })

  it('say how each call ended by a code, whatever their words are', async () => {
    const route = createRoute([[write('a'), write('b'), write('etc/c')]], {
      rules: [{ action: 'deny', tool: 'write', match: { path: { path: 'etc' } } }],
    })
    const page = await startChat(route)
    await page.shows('pending', 'pending', 'denied')
    await answer(page, 'deny')
    await until(() => expect(toolParts(page.chat.messages)[0].state).toBe('approval-responded'))
    await page.chat.stop()
    const messages = JSON.parse(JSON.stringify(page.saved()).replace(/The call was [^"]*/g, 'Nein.'))
    const calls = await openPage(route, {}, { messages }).shows('denied', 'cancelled', 'denied')
    expect(calls.map(({ decision }) => decision?.by)).toEqual(['person', undefined, 'rule'])
  })

  it.each([
    { state: 'thinking' },
    { state: 'approval-requested' },
    { state: 'input-available', toolCallId: undefined },
  ])('with a part like %j report it, run nothing, and leave no card open', async (fields) => {
    const handler = vi.fn()
    const part = { type: 'tool-echo', toolCallId: 'a', input: {}, ...fields }
    const messages = [{ id: 'm', role: 'assistant' as const, parts: [part as never] }]
    const gate = { tools: [{ name: 'echo', handler }], defaultMode: 'always-allow' as const }
    await openPage(createRoute([]), gate, { messages }).shows('failed')
    expect(console.error).toHaveBeenCalledTimes(1)
    expect(handler).not.toHaveBeenCalled()
  })
})

it('asks again about an allow whose grant was taken back before it left', async () => {
  const other = tool({ inputSchema: z.object({}), execute: () => 'ran' })
  const route = createRoute([[write('a'), { name: 'other' }]], { tools: { other } })
  const page = await startChat(route)
  await page.shows('pending', 'pending')
  await page.gate.setMode('write', 'always-allow')
  await until(() => expect(toolParts(page.chat.messages)[0].state).toBe('approval-responded'))
  await page.gate.setMode('write', null)
  await answer(page, 'allow', {}, 1)
  await page.shows('pending', 'allowed')
  await until(() => expect(toolParts(page.chat.messages)[0].state).toBe('approval-requested'))
  await answer(page, 'deny')
  await page.says('Done.')
  expect(route.written).toEqual([])
})
