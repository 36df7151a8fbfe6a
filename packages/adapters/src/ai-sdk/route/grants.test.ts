import { createWorkspace } from '@callgate/core/workspace'
import { jsonSchema, tool } from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { createRoute, drain, startChat, write, type RouteOptions } from '../test-support/app.js'

it("offers the workspace's grant to a page that has no workspace, and honours it inside alone", async () => {
  const replies = [[write('src/a.ts')], [write('/project/b.ts')], [write('/etc/c')]]
  const route = createRoute(replies, {
    workspace: createWorkspace({ root: '/project' }),
    write: { kind: 'write' },
  })
  const page = await startChat(route)
  const [first] = await page.shows('pending')
  const { rules } = first!.suggestions![0]!
  expect(rules).toEqual([{ action: 'allow', tool: '*', workspace: { root: '/project', effect: 'write' } }])
  await page.gate.respond(first!.key, { action: 'allow', scope: 'session', rule: rules })
  const [, , outside] = await page.shows('succeeded', 'succeeded', 'pending')
  expect(outside!.touches).toEqual([{ effect: 'write', target: '/etc/c', outside: true }])
})

it('judges a glob in the first request', async () => {
  const rules = [{ action: 'deny', tool: 'write', match: { path: { glob: '**/*.lock' } } }] as const
  const route = createRoute([[write('a/b.lock'), write('a/b.ts')]], { rules, defaultMode: 'always-allow' })
  await (await startChat(route)).shows('denied', 'succeeded')
})

const ASK_FOR_ETC = { action: 'ask', tool: 'write', match: { path: { path: 'etc' } } } as const

describe.each([true, false])('with describeCalls: %s', (described) => {
  it.each<[string, RouteOptions, string]>([
    ['an ask rule', { rules: [ASK_FOR_ETC] }, 'etc/a'],
    [
      'a protected path',
      { workspace: createWorkspace({ root: '/project' }), write: { kind: 'write' } },
      '.env',
    ],
  ])(
    "%s of the route's waits for a person, whatever the route and the page allow",
    async (_what, options, path) => {
      const route = createRoute([[write('a'), write(path)]], {
        ...options,
        described,
        defaultMode: 'always-allow',
      })
      const page = await startChat(route, { modes: { write: 'always-allow' } })
      const [, asked] = await page.shows('succeeded', 'pending')
      await page.gate.setMode('write', 'always-allow')
      await drain()
      expect(route.written).toEqual(['a'])
      await page.gate.respond(asked!.key, { action: 'allow' })
      await page.shows('succeeded', 'succeeded')
    },
  )

  it("an ask rule of the route's holds for a tool that runs in the page", async () => {
    const handler = vi.fn(() => 'wrote')
    const options = { rules: [ASK_FOR_ETC], described, write: { execute: undefined } }
    const gate = { tools: [{ name: 'write', handler }], defaultMode: 'always-allow' as const }
    const page = await startChat(createRoute([[write('etc/a')]], options), gate)
    await page.shows('pending')
    await page.gate.setMode('write', 'always-allow')
    await drain()
    expect(handler).not.toHaveBeenCalled()
  })
})

it('without describeCalls, a grant covers later calls, but no other that waits and no ask rule', async () => {
  const replies = [[write('a'), write('etc/a')], [write('b')], [write('etc/b')]]
  const route = createRoute(replies, { rules: [ASK_FOR_ETC], described: false })
  const page = await startChat(route)
  const [first, second] = await page.shows('pending', 'pending')
  expect(await page.gate.respond(first!.key, { action: 'allow', scope: 'always' })).toMatchObject({
    accepted: true,
  })
  await drain()
  expect(page.gate.getCalls()[1]!.status).toBe('pending')
  await page.gate.respond(second!.key, { action: 'deny' })
  await page.shows('succeeded', 'denied', 'succeeded', 'pending')
  expect(route.written).toEqual(['a', 'b'])
})

it("a request's choices cannot widen the workspace, or reach a protected path", async () => {
  const rules = ['/', '/project'].map((root) => ({
    action: 'allow',
    tool: '*',
    workspace: { root, effect: 'write' },
  }))
  const route = createRoute([[write('a'), write('/etc/b'), write('.git/config')]], {
    workspace: createWorkspace({ root: '/project' }),
    write: { kind: 'write' },
    choices: { rules },
  })
  await (await startChat(route)).shows('succeeded', 'pending', 'pending')
})

const declaring = (...names: string[]) =>
  jsonSchema({
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  })

it.each([
  ['a JSON Schema declares', declaring('command', 'cwd'), 'succeeded'],
  ['a JSON Schema does not declare', declaring('command'), 'pending'],
  ['a Zod schema declares', z.object({ command: z.string(), cwd: z.string() }), 'succeeded'],
  ['a Zod schema drops', z.object({ command: z.string() }), 'pending'],
  ['a Zod schema only lets through', z.looseObject({ command: z.string() }), 'pending'],
] as const)(
  'a path is read from a cwd only if the tool heeds it: one that %s',
  async (_how, inputSchema, status) => {
    const bash = {
      ...tool({ inputSchema: inputSchema as never, execute: async () => 'ok' } as never),
      kind: 'shell',
    }
    const route = createRoute([[{ name: 'bash', input: { command: 'cat ../a', cwd: 'src' } }]], {
      tools: { bash },
      workspace: createWorkspace({ root: '/project' }),
      rules: [{ action: 'allow', tool: '*', workspace: { root: '/project', effect: 'read' } }],
    })
    const { cards } = await startChat(route)
    expect(cards().map((call) => call.status)).toEqual([status])
  },
)
