import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isEnded, type Call, type Status } from './call.js'
import { timedOut } from './outcomes.js'
import { decided, reduce, stopped, type Change } from './reduce.js'

const NOW = 1000
const ALLOW = decided({ action: 'allow', by: 'person' })
const DENY = decided({ action: 'deny', by: 'person', reason: 'Not today.' })
const CHANGES: Record<Exclude<Status, 'streaming'>, Change> = {
  deciding: { status: 'deciding' },
  pending: { status: 'pending' },
  allowed: ALLOW,
  running: { status: 'running' },
  succeeded: { status: 'succeeded', result: 'ok' },
  failed: { status: 'failed', error: { code: 'tool-error', message: 'It broke.' } },
  denied: DENY,
  cancelled: { status: 'cancelled' },
  interrupted: { status: 'interrupted' },
}

const callAt = (status: Status, fields: object = {}) =>
  ({
    ...{ key: 'k', id: 'c', ref: 'r', turn: 'u', name: 't', toolId: 't' },
    ...{ revision: 3, argsText: '{}', args: {}, argsVersion: 1, status },
    ...fields,
  }) as Call
const reachable = (call: Call) =>
  Object.entries(CHANGES).flatMap(([status, change]) => (reduce(call, change, NOW) ? status : []))

describe('a call that runs here', () => {
  test.each<[Status, Status[]]>([
    ['streaming', ['allowed', 'running', 'succeeded']],
    ['deciding', ['running', 'succeeded']],
    ['pending', ['running', 'succeeded']],
    ['allowed', ['allowed', 'succeeded']],
    ['running', ['deciding', 'pending', 'allowed', 'running', 'denied', 'cancelled']],
  ])('goes from %s to anything but %j', (from, barred) => {
    expect(reachable(callAt(from))).toEqual(
      Object.keys(CHANGES).filter((to) => !barred.includes(to as Status)),
    )
  })

  test('runs at most once, only after an allow, and never changes after its end', () => {
    const changes = fc.array(fc.tuple(fc.constantFrom(...Object.values(CHANGES)), fc.nat(9)), {
      size: 'medium',
    })
    const property = fc.property(changes, (steps) => {
      let call = callAt('streaming')
      let runs = 0
      for (const [change, roll] of steps) {
        const next = reduce(Object.freeze(call), roll ? change : { ...change, reported: true }, NOW)
        if (isEnded(call)) expect(next).toBeUndefined()
        if (!next || (next.reported && !isEnded(next))) continue
        expect(next.revision).toBe(call.revision + 1)
        expect(JSON.parse(JSON.stringify(next))).toStrictEqual(next)
        if (next.status === 'running') expect([call.status, ++runs]).toEqual(['allowed', 1])
        call = next
      }
    })
    fc.assert(property, { seed: 7, numRuns: 150 })
  })
})

describe('a remote call', () => {
  test('may run without a question, and be asked about afterwards', () => {
    expect(reachable(callAt('streaming', { remote: true }))).toContain('running')
    expect(reachable(callAt('running', { remote: true }))).toContain('deciding')
  })

  test("takes the backend's result after it was cancelled here, but only one", () => {
    const cancelled = reduce(callAt('pending', { remote: true }), CHANGES.cancelled, NOW)!
    const reported = reduce(cancelled, { ...CHANGES.succeeded, reported: true }, NOW)!
    expect([reported.status, reported.result, reported.error]).toEqual(['succeeded', 'ok', undefined])
    expect(reduce(reported, { ...CHANGES.failed, reported: true }, NOW)).toBeUndefined()
  })

  test("keeps the person's reason when the backend echoes the denial", () => {
    const denied = reduce(callAt('pending', { remote: true }), DENY, NOW)!
    expect(reduce(denied, { ...CHANGES.failed, reported: true }, NOW)).toMatchObject({
      status: 'denied',
      error: { message: expect.stringContaining('Not today.') },
    })
  })
})

test('an allow at or after the deadline is a denial, unless the backend has it already', () => {
  const call = callAt('pending', { deadline: NOW, remote: true })
  expect(reduce(call, ALLOW, NOW - 1)?.status).toBe('allowed')
  expect(reduce(call, ALLOW, NOW)).toMatchObject({ status: 'denied', decision: { by: 'timeout' } })
  expect(reduce(call, { ...ALLOW, delivery: { status: 'sent' } }, NOW)?.status).toBe('allowed')
})

test('a deadline changes only a call that waits for a decision', () => {
  expect(timedOut(callAt('pending'))?.status).toBe('denied')
  expect(timedOut(callAt('running'))).toBeUndefined()
})

test('Stop interrupts a call that may have begun, and cancels any other', () => {
  const calls = [callAt('running'), callAt('allowed', { delivery: { status: 'sending' } }), callAt('allowed')]
  expect(calls.map((call) => stopped(call).status)).toEqual(['interrupted', 'interrupted', 'cancelled'])
})

test('offers go with the question, and a decision goes when the call is asked again', () => {
  const allowed = reduce(
    callAt('pending', { scopes: ['once'], suggestions: [], deadline: 2 * NOW }),
    ALLOW,
    NOW,
  )!
  expect(allowed).toStrictEqual(
    callAt('allowed', { revision: 4, decision: { action: 'allow', by: 'person' } }),
  )
  expect(reduce(allowed, CHANGES.pending, NOW)).toStrictEqual(callAt('pending', { revision: 5 }))
})

test('new arguments raise argsVersion', () => {
  expect(reduce(callAt('pending'), { ...ALLOW, argsText: '[]', args: [] }, NOW)?.argsVersion).toBe(2)
})
