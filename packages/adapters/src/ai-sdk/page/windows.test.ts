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
afterEach(() => void vi.restoreAllMocks().unstubAllGlobals())

/** What follows happens in another browser, which has a `localStorage` of its own. */
function switchBrowser(): void {
  const items = new Map<string, string>()
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) })
}
beforeEach(switchBrowser)

function sharedClaim() {
  const used = new Set<string>()
  return async (id: string) => !used.has(id) && !!used.add(id)
}

/** Two windows that show the same questions. */
async function twoWindows(options?: Parameters<typeof createRoute>[1], paths = ['a']) {
  const route = createRoute([paths.map((path) => write(path))], options)
  const first = await startChat(route)
  await first.shows(...paths.map(() => 'pending' as const))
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
    switchBrowser()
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
    switchBrowser()
    await answer(second, 'allow')
    await second.shows('denied')
    expect(route.written).toEqual([])
  })

  it.each(['with', 'without'])('Stop holds at once in a browser %s storage', async (has) => {
    if (has === 'without') vi.stubGlobal('localStorage', undefined)
    const { route, first, second } = await twoWindows({ claim: claim() })
    await first.chat.stop()
    await answer(second, 'allow')
    await second.shows('denied')
    expect(route.written).toEqual([])
  })

  it("a denial that waits for the step's other answers holds in another tab", async () => {
    const { route, first, second } = await twoWindows({ claim: claim() }, ['a', 'b'])
    await answer(first, 'deny')
    await drain()
    await Promise.all([answer(second, 'allow'), answer(second, 'allow', {}, 1)])
    await second.shows('denied', 'succeeded')
    expect(route.written).toEqual(['b'])
  })

  it.each<[string, (page: Page) => Promise<unknown>]>([
    ['Stop', (page) => page.chat.stop()],
    ['a new message', async () => {}],
    ['a denial that has not left', (page) => answer(page, 'deny').then(drain)],
  ])('%s after the run never tells the model that the calls did not run', async (_what, close) => {
    const options = { claim: claim(), hidesErrors: true, namesReplies: true }
    const { route, first, second } = await twoWindows(options, ['a', 'b'])
    await Promise.all([answer(first, 'allow'), answer(first, 'allow', {}, 1)])
    await first.says('Done.')
    await close(second)
    await second.chat.sendMessage({ text: 'Never mind.' })
    await second.says('Done.')
    await second.shows('interrupted', 'interrupted')
    await openPage(route, {}, { messages: second.saved() }).shows('interrupted', 'interrupted')
    expect(second.saved().map(({ role }) => role)).toEqual(['user', 'assistant', 'user', 'assistant'])
    expect(route.results()).toEqual(Array(2).fill(expect.stringContaining('may have taken effect')))
    expect(JSON.stringify(route.prompts)).not.toContain('did not run')
    expect([route.prompts.length, route.written.sort()]).toEqual([3, ['a', 'b']])
  })

  it('a late Stop of one call is corrected when the answer to another is sent', async () => {
    const { route, first, second } = await twoWindows({ claim: claim() }, ['a', 'b'])
    await Promise.all([answer(first, 'allow'), answer(first, 'deny', {}, 1)])
    await first.says('Done.')
    await second.gate.cancel(second.cards()[0]!.key)
    await answer(second, 'deny', {}, 1)
    await second.says('Done.')
    await second.shows('interrupted', 'denied')
    expect(route.results()[0]).toContain('may have taken effect')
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
