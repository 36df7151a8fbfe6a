import { createWorkspace } from '@callgate/core/workspace'
import { expect, it } from 'vitest'
import { createRoute, startChat, write } from '../test-support/app.js'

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
