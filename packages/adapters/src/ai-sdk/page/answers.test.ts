import { shellMatcher } from '@callgate/core/shell'
import { dynamicTool, tool } from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { createRoute, drain, openPage, startChat, toolParts, until, write } from '../test-support/app.js'
import { latch } from '../test-support/model.js'

describe.each([true, false])('with describeCalls: %s', (described) => {
  it('asks, runs the call once allowed, and lets the model go on', async () => {
    const route = createRoute([['Sure.', write('a')]], { described })
    const page = await startChat(route)
    const answers = vi.spyOn(page.chat, 'addToolApprovalResponse')
    const [call] = await page.shows('pending')
    expect(call).toMatchObject({ name: 'write', args: { path: 'a' }, group: page.chat.lastMessage!.id })
    expect(call!.editable).toBeFalsy()
    expect(await page.gate.respond(call!.key, { action: 'allow', args: { path: 'b' } })).toMatchObject({
      accepted: false,
    })

    await Promise.all([1, 2].map(() => page.gate.respond(call!.key, { action: 'allow' })))
    await page.says('Done.')
    expect(page.cards()).toMatchObject([{ key: call!.key, result: 'wrote a', decision: { by: 'person' } }])
    expect(route.written).toEqual(['a'])
    expect(answers).toHaveBeenCalledTimes(1)
    expect(route.requests).toHaveLength(2)
  })

  it('tells the model why the person said no, and remembers it after a reload', async () => {
    const route = createRoute([[write('a')]], { described })
    const page = await startChat(route)
    await page.gate.respond((await page.shows('pending'))[0]!.key, { action: 'deny', reason: 'Use b.' })
    await page.says('Done.')
    expect(route.results()).toEqual(['The call was denied by the user and did not run. Reason: Use b.'])
    expect(route.written).toEqual([])
    expect(openPage(route, {}, { messages: page.saved() }).cards()).toMatchObject([
      { status: 'denied', decision: { by: 'person', reason: 'Use b.' } },
    ])
  })

  it('needs no round trip for later calls after "always allow"', async () => {
    const route = createRoute([[write('src/a')], [write('src/b')], [write('lib/c')]], { described })
    const page = await startChat(route)
    const [call] = await page.shows('pending')
    await page.gate.respond(call!.key, {
      action: 'allow',
      scope: 'always',
      rule: call!.suggestions![0]!.rules,
    })
    await page.shows('succeeded', 'succeeded', 'pending')
    expect(route.requests).toHaveLength(2)
  })

  it("shows the route's denial as a denial", async () => {
    const page = await startChat(
      createRoute([[write('a')]], { described, rules: [{ action: 'deny', tool: 'write' }] }),
    )
    expect(await page.shows('denied')).toMatchObject([{ decision: { by: 'rule' } }])
  })

  it("leaves a call that needs a human to the person, whatever the page's policy is", async () => {
    const rules = [{ action: 'deny' as const, tool: 'write', match: { path: { command: 'rm' } } }]
    for (const policy of [{ managed: { ask: ['write'] } }, { rules }]) {
      const route = createRoute([[write('a')]], { described, ...policy })
      const page = await startChat(route, { defaultMode: 'always-allow' })
      await page.shows('pending')
      expect(route.written).toEqual([])
    }
  })

  it("carries a tool's kind and warning to the card", async () => {
    const page = await startChat(
      createRoute([[write('a')]], { described, write: { kind: 'write', confirmAlwaysAllow: 'Careful' } }),
    )
    const [call] = await page.shows('pending')
    expect(call).toMatchObject({ kind: 'write', warning: 'Careful' })
    expect(await page.gate.respond(call!.key, { action: 'allow', scope: 'always' })).toMatchObject({
      accepted: false,
    })
  })
})

it("offers the route's command grants and label to a page that has no shell matcher", async () => {
  const shell = {
    ...tool({ inputSchema: z.object({ command: z.string() }), execute: () => 'clean' }),
    getArgumentsShortLabel: (text: string) => ({ label: `$ ${JSON.parse(text).command}`, hasMore: false }),
  }
  const run = (command: string) => [{ name: 'shell', input: { command } }]
  const route = createRoute([run('git status'), run('git status -s'), run('git status | sh')], {
    tools: { shell },
    matchers: [shellMatcher],
  })
  const page = await startChat(route)
  const [first] = await page.shows('pending')
  const { rules } = first!.suggestions![0]!
  expect(rules).toEqual([
    { action: 'allow', tool: 'shell', match: { command: { command: 'git status' } }, closed: true },
  ])
  await page.gate.respond(first!.key, { action: 'allow', scope: 'session', rule: rules })
  const [, second, third] = await page.shows('succeeded', 'succeeded', 'pending')
  expect(second).toMatchObject({ label: { label: '$ git status -s' }, decision: { by: 'rule', rules } })
  expect(third!.uncovered).toEqual([{ argument: 'command', start: 13, end: 15 }])
})

it('waits for every answer of a step, then sends one request with the same options', async () => {
  const route = createRoute([[write('a'), write('b'), write('c')]])
  const page = openPage(route)
  await page.chat.sendMessage({ text: 'Go.' }, { body: { tone: 'dry' } })
  const [a, b, c] = await page.shows('pending', 'pending', 'pending')
  await page.gate.respond(c!.key, { action: 'allow' })
  await drain()
  expect(route.requests).toHaveLength(1)
  await Promise.all([
    page.gate.respond(a!.key, { action: 'allow' }),
    page.gate.respond(b!.key, { action: 'deny' }),
  ])
  await page.says('Done.')
  await page.shows('succeeded', 'denied', 'succeeded')
  expect(route.requests.map((request) => request.tone)).toEqual(['dry', 'dry'])
})

it('keeps an answer given while the reply is still arriving', async () => {
  const rest = latch()
  const route = createRoute([[write('a'), rest.opened, 'More.']])
  const page = openPage(route)
  void page.chat.sendMessage({ text: 'Go.' })
  await until(() => expect(page.cards()[0]?.status).toBe('pending'))
  await page.gate.respond(page.cards()[0]!.key, { action: 'allow' })
  await until(() => expect(toolParts(page.chat.messages)[0].state).toBe('approval-responded'))
  rest.open()
  await page.says('Done.')
  expect(route.written).toEqual(['a'])
})

it('shows a tool that the route does not gate as running, without asking', async () => {
  const finish = latch()
  const route = createRoute([[write('a')]], { gated: false, finishes: finish.opened })
  const page = openPage(route, { modes: { write: 'disabled' } })
  void page.chat.sendMessage({ text: 'Go.' })
  await until(() => expect([route.written, page.cards()[0]?.status]).toEqual([['a'], 'running']))
  finish.open()
  expect((await page.shows('succeeded'))[0]!.decision).toBeUndefined()
})

it('shows a dynamic tool and its progress', async () => {
  const finish = latch()
  const index = dynamicTool({
    inputSchema: z.object({}),
    async *execute() {
      yield 'Half way'
      await finish.opened
      yield 'Indexed'
    },
  })
  const page = await startChat(createRoute([[{ name: 'index' }]], { tools: { index } }))
  await page.gate.respond((await page.shows('pending'))[0]!.key, { action: 'allow' })
  await until(() =>
    expect(page.cards()).toMatchObject([{ status: 'running', progress: { message: 'Half way' } }]),
  )
  finish.open()
  expect(await page.shows('succeeded')).toMatchObject([{ name: 'index', result: 'Indexed' }])
})

it('shows input that failed validation, and asks nobody', async () => {
  const page = await startChat(createRoute([[{ name: 'write', input: { path: 7 } }]]))
  expect(await page.shows('failed')).toMatchObject([{ args: { path: 7 } }])
})

it.each(['allow', 'deny'] as const)(
  'passes %s on to a provider that asks about its own tool',
  async (action) => {
    const call = { toolCallId: 'mcp_1', toolName: 'mcp.search', providerExecuted: true, dynamic: true }
    const route = createRoute([
      [
        { raw: { type: 'tool-call', ...call, input: '{}' } },
        { raw: { type: 'tool-approval-request', approvalId: 'q', toolCallId: 'mcp_1' } },
      ],
      action === 'allow' ? [{ raw: { type: 'tool-result', ...call, result: 'found' } }, 'Done.'] : ['Done.'],
    ])
    const page = await startChat(route)
    await page.gate.respond((await page.shows('pending'))[0]!.key, { action })
    await page.says('Done.')
    await page.shows(action === 'allow' ? 'succeeded' : 'denied')
    expect(route.prompts[1]!.at(-1).content).toContainEqual(
      expect.objectContaining({
        type: 'tool-approval-response',
        approvalId: 'q',
        approved: action === 'allow',
      }),
    )
  },
)

describe('a call id that recurs', () => {
  it('gets a new card and a new question in each step', async () => {
    const route = createRoute([[write('a', 'same')], [write('b', 'same')]])
    const page = await startChat(route)
    await page.gate.respond((await page.shows('pending'))[0]!.key, { action: 'allow' })
    const [, second] = await page.shows('succeeded', 'pending')
    expect(route.written).toEqual(['a'])
    await page.gate.respond(second!.key, { action: 'allow' })
    await page.says('Done.')
    expect(page.cards().map((call) => call.result)).toEqual(['wrote a', 'wrote b'])
  })

  it('is shown, asked and answered twice within one reply', async () => {
    const route = createRoute([[write('a', 'same'), write('b', 'same')]])
    const page = await startChat(route)
    const [a, b] = await page.shows('pending', 'pending')
    await page.gate.respond(a!.key, { action: 'deny' })
    await page.gate.respond(b!.key, { action: 'allow' })
    await page.says('Done.')
    expect(route.written).toEqual(['b'])
  })

  it('withdraws the first question when the SDK writes the second call over it', async () => {
    const second = latch()
    const route = createRoute([[write('a', 'same'), second.opened, write('b', 'same')]], { repaired: false })
    const page = openPage(route)
    void page.chat.sendMessage({ text: 'Go.' })
    await until(() => expect(page.cards()[0]?.status).toBe('pending'))
    const first = page.cards()[0]!
    second.open()
    await until(() => expect(page.cards()).toMatchObject([{ status: 'pending', args: { path: 'b' } }]))
    expect(await page.gate.respond(first.key, { action: 'allow' })).toMatchObject({ accepted: false })
  })
})

describe('automatic answers', () => {
  const forEver = (turn: number) => [write(`file ${turn}`)]

  it.each(['always-allow', 'disabled'] as const)(
    'stop at the cap under %s, until a person answers',
    async (defaultMode) => {
      const route = createRoute(forEver, { gated: false, write: { needsApproval: true } })
      const page = await startChat(route, { defaultMode })
      const ended = Array(20).fill(defaultMode === 'disabled' ? 'denied' : 'succeeded')
      const calls = await page.shows(...ended, 'pending')
      await page.gate.respond(calls.at(-1)!.key, { action: 'deny' })
      await page.shows(...ended, 'denied', ...ended, 'pending')
    },
  )

  it('leave alone a question that the server answers itself', async () => {
    const part = {
      type: 'tool-write',
      toolCallId: 'a',
      input: {},
      state: 'approval-requested',
      approval: { id: 'q', isAutomatic: true },
    }
    const route = createRoute([])
    const page = openPage(
      route,
      { defaultMode: 'always-allow' },
      { messages: [{ id: 'm', role: 'assistant', parts: [part as never] }] },
    )
    await drain()
    expect(page.cards()[0]!.status).not.toBe('pending')
    expect(toolParts(page.chat.messages)).toEqual([part])
    expect(route.requests).toEqual([])
  })
})
