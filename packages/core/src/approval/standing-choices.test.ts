import { expect, test, vi } from 'vitest'
import type { Rule } from '../index.js'
import { gateWith, idle, memoryStorage, start, statuses } from '../test-support/gates.js'

const inSrc: Rule = { action: 'allow', tool: 't', match: { path: { path: 'src' } } }

test('once is not remembered, session holds for one gate, and always for the next', async () => {
  const storage = memoryStorage()
  const seen = []
  for (const scope of ['once', 'session', 'always'] as const) {
    const { gate } = gateWith({ storage })
    await gate.respond((await start(gate)).key, { action: 'allow', scope })
    seen.push([(await start(gate)).status, (await start(gateWith({ storage }).gate)).status])
  }
  expect(seen).toEqual([
    ['pending', 'pending'],
    ['succeeded', 'pending'],
    ['succeeded', 'succeeded'],
  ])
})

test('a rule is remembered as narrowly as it was given, until it is revoked', async () => {
  const { gate } = gateWith()
  const call = await start(gate, { path: 'src/a.ts' })
  expect(call.suggestions).toEqual([{ rules: [{ ...inSrc, closed: true }] }])
  await gate.respond(call.key, { action: 'allow', scope: 'always', rule: inSrc })
  expect(await start(gate, { path: 'src/b.ts' })).toMatchObject({
    status: 'succeeded',
    decision: { by: 'rule', rules: [inSrc] },
  })
  expect((await start(gate, { path: 'docs/b.md' })).status).toBe('pending')
  await gate.revoke({ match: inSrc.match, tool: 't', action: 'allow' })
  expect((await start(gate, { path: 'src/b.ts' })).status).toBe('pending')
})

test('revoking a rule for the whole tool undoes an always-allow answer', async () => {
  const { gate } = gateWith()
  await gate.respond((await start(gate)).key, { action: 'allow', scope: 'always' })
  await gate.revoke({ action: 'allow', tool: 't' })
  expect((await start(gate)).status).toBe('pending')
})

test('a suggested rule binds every place that a call names', async () => {
  const { gate } = gateWith()
  const { suggestions } = await start(gate, { source: 'src/a', destination: 'out/a' })
  expect(suggestions![0]!.rules[0]!.match).toEqual({ source: { path: 'src' }, destination: { path: 'out' } })
})

test('a folder argument is offered as itself, not as its parent', async () => {
  const { suggestions } = await start(gateWith().gate, { dir: 'src/lib' })
  expect(suggestions![0]!.rules[0]!.match).toEqual({ dir: { path: 'src/lib' } })
})

test('a tool can offer its own suggestions, but none for another tool', async () => {
  const own = { label: 'sources', rules: [inSrc] }
  const { gate } = gateWith(
    {},
    { suggestRules: () => [own, { rules: [{ action: 'allow', tool: 'shell' }] }] },
  )
  expect((await start(gate)).suggestions).toEqual([own])
})

test('a standing denial disables the tool, and hides it from the model', async () => {
  const { gate } = gateWith()
  await gate.respond((await start(gate)).key, { action: 'deny', scope: 'session' })
  expect((await start(gate)).status).toBe('denied')
  expect(gate.getTools()).toEqual([])
})

test('a standing choice decides pending calls again, without the handlers or any need for a human', async () => {
  const permission = vi.fn(() => ({ kind: 'no-result' as const }))
  const { gate } = gateWith({ handlers: [permission] })
  const { key } = await start(gate)
  await start(gate)
  void gate.run({ name: 't', managedApprovalRequired: true })
  await idle()
  await gate.respond(key, { action: 'allow', scope: 'session' })
  await idle()
  expect(statuses(gate)).toEqual(['succeeded', 'succeeded', 'pending'])
  expect(permission).toHaveBeenCalledTimes(3)
})

test('a call that needs a human offers and takes no standing allow', async () => {
  const { gate } = gateWith({ managed: { ask: ['t'] } })
  const call = await start(gate)
  expect(call.scopes).toEqual(['once'])
  expect(await gate.respond(call.key, { action: 'allow', scope: 'always' })).toMatchObject({ code: 'locked' })
  expect(await gate.setMode('t', 'always-allow')).toMatchObject({ code: 'locked' })
  expect(statuses(gate)).toEqual(['pending'])
})

test('every road to a standing allow for a dangerous tool needs its warning acknowledged', async () => {
  const { gate } = gateWith({}, { confirmAlwaysAllow: 'Deletes files' })
  const { key, warning } = await start(gate, { path: 'src/a' })
  expect(warning).toBe('Deletes files')
  for (const receipt of [
    await gate.respond(key, { action: 'allow', scope: 'session' }),
    await gate.respond(key, { action: 'allow', scope: 'always', rule: inSrc }),
    await gate.setMode('t', 'always-allow'),
  ]) {
    expect(receipt).toMatchObject({ accepted: false, code: 'needs-acknowledgement' })
  }
  await gate.setMode(null, 'always-allow')
  await idle()
  expect(statuses(gate)).toEqual(['pending'])
  await gate.respond(key, { action: 'allow', scope: 'always', acknowledged: true })
  expect((await start(gate)).status).toBe('succeeded')
})

test.each([{ confirmAlwaysAllow: true }, { fingerprint: 'v2' }])(
  'a standing allow lapses when its tool becomes %j',
  async (change) => {
    const { gate, handler } = gateWith({}, { fingerprint: 'v1' })
    await gate.setMode('t', 'always-allow')
    gate.setTools([{ name: 't', handler, fingerprint: 'v1', ...change }])
    expect((await start(gate)).status).toBe('pending')
    expect(await gate.getChoices()).toEqual({ modes: { t: 'confirm' }, rules: [] })
  },
)

test("the latest choice wins, a forgotten one falls back, and the host's disabled cannot be lifted", async () => {
  const { gate } = gateWith({ modes: { t: 'always-allow', off: 'disabled' } })
  await gate.setMode('t', 'confirm')
  await gate.respond((await start(gate)).key, { action: 'allow', scope: 'session' })
  await gate.setMode('t', 'disabled')
  expect((await start(gate)).status).toBe('denied')
  await gate.setMode('t', null)
  expect((await start(gate)).status).toBe('succeeded')
  expect((await gate.setMode('off', 'confirm')).accepted).toBe(false)
})

test('decisions, ends and choices are audited in order', async () => {
  const { gate, events } = gateWith({ sessionId: 'chat' })
  await gate.respond((await start(gate)).key, { action: 'allow', scope: 'session', who: 'owner' })
  await idle()
  expect(events.map((event) => event.type).sort()).toEqual(['decision', 'end', 'grant'])
  expect(events[0]).toMatchObject({
    sessionId: 'chat',
    call: { name: 't' },
    decision: { by: 'person', scope: 'session', who: 'owner' },
  })
})
