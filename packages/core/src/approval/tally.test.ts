import { expect, test } from 'vitest'
import type { GateOptions } from '../index.js'
import { gateWith, idle, start, statuses } from '../test-support/gates.js'
import { createWorkspace } from '../workspace/index.js'

const checkAutoAction = (text: string): any =>
  JSON.parse(text).cents > 1000 ? { action: 'ask', approvers: 2 } : undefined
const desk = (options: GateOptions = {}) =>
  gateWith({ identifiesPeople: true, ...options }, { checkAutoAction })
const allow = (whoId: string, more = {}) => ({
  action: 'allow' as const,
  whoId,
  who: whoId.toUpperCase(),
  ...more,
})

test('two different people must allow it, from the card that both were shown', async () => {
  const { gate, handler } = desk()
  const { key, revision } = await start(gate, { cents: 2000 })
  expect(await gate.respond(key, allow('agent', { revision }))).toEqual({ accepted: true })
  expect(await gate.respond(key, allow('agent'))).toMatchObject({ code: 'locked' })
  expect(await gate.respond(key, { action: 'allow' })).toMatchObject({ code: 'invalid' })
  await idle()
  expect(gate.getCalls()).toMatchObject([
    { status: 'pending', approvers: 2, approvals: [{ id: 'agent', who: 'AGENT' }] },
  ])
  await gate.respond(key, allow('lead', { revision }))
  expect(await gate.settled()).toMatchObject([{ approvals: [{ id: 'agent' }, { id: 'lead' }] }])
  expect(handler).toHaveBeenCalledTimes(1)
})

test('one denial ends it', async () => {
  const { gate } = desk()
  const { key } = await start(gate, { cents: 2000 })
  await gate.respond(key, allow('agent'))
  await gate.respond(key, { action: 'deny', whoId: 'lead' })
  expect(gate.getCalls()).toMatchObject([{ status: 'denied', decision: { whoId: 'lead' } }])
})

test('an edit clears earlier approvals, and answers to the old card', async () => {
  const { gate } = desk()
  const { key, revision } = await start(gate, { cents: 2000 })
  await gate.respond(key, allow('agent'))
  await gate.respond(key, allow('lead', { args: { cents: 9000 } }))
  expect(gate.getCalls()).toMatchObject([
    { status: 'pending', args: { cents: 9000 }, approvals: [{ id: 'lead' }] },
  ])
  expect(await gate.respond(key, allow('agent', { revision }))).toMatchObject({ code: 'stale' })
  await gate.respond(key, allow('agent'))
  expect(await gate.settled()).toMatchObject([{ status: 'succeeded', args: { cents: 9000 } }])
})

test('a small call that is edited into a large one needs the second person', async () => {
  const { gate } = desk()
  await gate.respond((await start(gate, { cents: 5 })).key, allow('agent', { args: { cents: 2000 } }))
  await idle()
  expect(gate.getCalls()).toMatchObject([{ status: 'pending', approvers: 2, scopes: ['once'] }])
})

test('a handler that asked one person is not enough', async () => {
  const { gate } = desk({ handlers: [() => ({ kind: 'approved', human: true })] })
  expect((await start(gate, { cents: 2000 })).status).toBe('pending')
})

test('a gate that cannot tell people apart never runs it, and says why', async () => {
  const { gate } = desk({ identifiesPeople: false })
  expect((await start(gate, { cents: 2000 })).error?.message).toMatch(/needs 2 different people/)
  const { key } = await start(gate, { cents: 5 })
  expect(await gate.respond(key, allow('agent', { args: { cents: 2000 } }))).toMatchObject({ code: 'denied' })
  expect(statuses(gate)).toEqual(['denied', 'pending'])
})

test.each([0, 1.5, NaN, '2'])('approvers: %j denies, as one person might be too few', async (approvers) => {
  const { gate } = gateWith(
    { identifiesPeople: true },
    { checkAutoAction: (): any => ({ action: 'ask', approvers }) },
  )
  expect((await start(gate)).status).toBe('denied')
})

test('the second person is shown what the edit touches, not what the original did', async () => {
  const { gate } = gateWith(
    { identifiesPeople: true, workspace: createWorkspace({ root: '/app' }) },
    { kind: 'write', checkAutoAction: () => ({ action: 'ask', approvers: 2 }) },
  )
  const { key, touches } = await start(gate, { path: '/tmp/notes.md' })
  expect(touches).toMatchObject([{ target: '/tmp/notes.md' }])
  await gate.respond(key, allow('agent', { args: { path: '.env' } }))
  expect(gate.getCalls()).toMatchObject([
    { status: 'pending', touches: [{ target: '.env', protected: true }] },
  ])
})
