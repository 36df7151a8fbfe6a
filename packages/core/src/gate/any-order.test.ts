import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { createGate, isEnded, type Call, type CallEvent, type Mode } from '../index.js'
import { createWorld } from '../test-support/any-order-world.js'
import { deferred, handFed, idle } from '../test-support/gates.js'

const index = fc.nat(3)
const action = fc.oneof(
  { weight: 8, arbitrary: fc.record({ do: fc.constant('feed'), count: fc.integer({ min: 1, max: 6 }) }) },
  {
    weight: 5,
    arbitrary: fc.record({
      do: fc.constant('answer'),
      index,
      allow: fc.boolean(),
      scope: fc.constantFrom('once', 'session'),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      do: fc.constant('mode'),
      mode: fc.constantFrom('always-allow', 'confirm', 'disabled'),
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      do: fc.constant('handler'),
      index,
      kind: fc.constantFrom('approved', 'rejected', 'no-result', 'no-result', 'throw', 'junk'),
    }),
  },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('return'), index, fails: fc.boolean() }) },
  fc.record({ do: fc.constantFrom('cancel', 'timeout', 'replace'), index }),
  { weight: 8, arbitrary: fc.constant({ do: 'idle' }) },
)

afterEach(() => vi.useRealTimers())

test('in any order of events, nothing runs without permission or twice, and each call ends once', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  let runsSeen = 0
  const property = fc.asyncProperty(
    fc.array(action, { minLength: 10, maxLength: 60, size: 'max' }),
    fc.boolean(),
    fc.boolean(),
    async (actions, parallel, withHandler) => {
      // The oracle: what this test itself has permitted, kept apart from the gate's own records.
      const permitted = new Set<number>()
      const faulted = new Set<number>()
      const byPerson = new Set<number>()
      const refused = new Set<number>()
      let everAllowedAll = false
      let streamEnded = false
      const violations: string[] = []
      const runs = new Map<number, ReturnType<typeof deferred>>()
      const asked = new Map<number, ReturnType<typeof deferred<any>>>()
      const ends: Call[] = []

      const handler = (text: string) => {
        const { n } = JSON.parse(text)
        const automatic = (permitted.has(n) || everAllowedAll) && !faulted.has(n)
        if (!(byPerson.has(n) || automatic) || refused.has(n)) violations.push(`${n} ran without permission`)
        if (runs.has(n)) violations.push(`${n} ran twice`)
        if (!streamEnded) violations.push(`${n} ran before the stream ended`)
        runsSeen++
        return runs.set(n, deferred()).get(n)!.promise
      }
      const gate = createGate({
        tools: [{ name: 't', parallel, handler }],
        timeoutMs: 1000,
        handlers: withHandler ? [({ args }: any) => asked.set(args.n, deferred()).get(args.n)!.promise] : [],
        onEvent: (event) => event.type === 'end' && ends.push(event.call),
      })
      const stream = handFed()
      const turn = gate.ingest(stream.source)
      const script = [0, 1, 2, 3].flatMap((n): CallEvent[] => [
        { type: 'start', ref: `${n}`, id: 'same', name: 't' },
        { type: 'delta', ref: `${n}`, text: '{"n":' },
        { type: 'delta', ref: `${n}`, text: `${n}}` },
        { type: 'end', ref: `${n}` },
      ])

      for (const step of actions as any[]) {
        const call = gate.getCalls()[step.index]
        if (step.do === 'idle') await idle()
        if (step.do === 'timeout') vi.advanceTimersByTime(600)
        if (step.do === 'feed' && script.length) void stream.send(...script.splice(0, step.count * 2))
        else if (step.do === 'feed' && !streamEnded) [streamEnded] = [true, stream.close()]
        if (step.do === 'replace') {
          gate.setTools([{ name: 't', parallel, handler }])
          asked.clear()
          faulted.clear()
        }
        if (step.do === 'mode') {
          everAllowedAll ||= step.mode === 'always-allow'
          void gate.setMode('t', step.mode as Mode)
        }
        if (step.do === 'cancel' && call) {
          refused.add(step.index)
          void gate.cancel(call.key)
        }
        if (step.do === 'answer' && call?.status === 'pending') {
          if (step.allow) byPerson.add(step.index)
          else if (!byPerson.has(step.index)) refused.add(step.index)
          everAllowedAll ||= step.allow && step.scope === 'session'
          void gate.respond(call.key, { action: step.allow ? 'allow' : 'deny', scope: step.scope })
        }
        if (step.do === 'handler' && asked.has(step.index)) {
          if (step.kind === 'approved') permitted.add(step.index)
          if (step.kind === 'throw' || step.kind === 'junk') faulted.add(step.index)
          if (step.kind === 'throw') asked.get(step.index)!.reject(new Error('fault'))
          else asked.get(step.index)!.resolve({ kind: step.kind })
          asked.delete(step.index)
        }
        if (step.do === 'return') runs.get(step.index)?.[step.fails ? 'reject' : 'resolve']('result')
      }
      await idle()
      await gate.cancel()
      const calls = await turn
      for (const run of runs.values()) run.resolve('late')
      await idle()

      expect(violations).toEqual([])
      expect(calls.every(isEnded)).toBe(true)
      expect(gate.getCalls()).toEqual(calls)
      expect(ends.map((call) => call.key).sort()).toEqual(calls.map((call) => call.key).sort())
      gate.dispose()
      expect(vi.getTimerCount()).toBe(0)
    },
  )
  await fc.assert(property, { seed: 20_240, numRuns: 600 })
  expect(runsSeen).toBeGreaterThan(100)
})

const weighted = (weight: number, fields: Record<string, fc.Arbitrary<unknown>>) => ({
  weight,
  arbitrary: fc.record(fields),
})
const answer = weighted(10, {
  do: fc.constant('answer'),
  index,
  allow: fc.constantFrom(true, true, true, false),
  scope: fc.constantFrom('once', 'once', 'session'),
  cents: fc.constantFrom(undefined, undefined, 50, 500),
})
const fromSubscriber = fc.oneof(
  answer,
  weighted(10, { do: fc.constantFrom('cancel', 'stop', 'throw', 'grant', 'replace', 'report'), index }),
)
const worldStep = fc.oneof(
  answer,
  weighted(8, { do: fc.constant('feed'), count: fc.integer({ min: 1, max: 6 }) }),
  weighted(12, { do: fc.constant('idle') }),
  weighted(4, { do: fc.constant('return'), index }),
  weighted(3, { do: fc.constantFrom('grant', 'revoke') }),
  weighted(2, { do: fc.constant('correct'), index, over: fc.boolean() }),
  weighted(3, { do: fc.constantFrom('cancel', 'replace', 'report', 'restore', 'restore', 'timeout'), index }),
  weighted(2, { do: fc.constant('subscriber'), skip: fc.nat(4), step: fromSubscriber }),
  weighted(4, {
    do: fc.constant('ledger'),
    how: fc.constantFrom('slow', 'release', 'release', 'heal', 'fail'),
  }),
)

test('the same holds with remote calls, edits, restores, subscribers that act, and a ledger that lags or fails', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  const totals: Record<string, number> = {}
  const property = fc.asyncProperty(
    fc.array(worldStep, { minLength: 10, maxLength: 70, size: 'max' }),
    fc.record({
      remote: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
      parallel: fc.boolean(),
      durable: fc.boolean(),
    }),
    async (steps, setting) => {
      vi.clearAllTimers()
      const world = createWorld(setting)
      for (const step of steps) {
        if (step.do === 'timeout') vi.advanceTimersByTime(600)
        else await world.take(step)
      }
      await world.finish()

      expect(world.violations).toEqual([])
      expect(
        world
          .gate()
          .getCalls()
          .filter((call) => !isEnded(call)),
      ).toEqual([])
      // A backend's report may replace an end made here, so those are counted apart.
      const ends = world.ends.map((call) => `${call.key} ${!!call.reported}`)
      expect(ends).toEqual([...new Set(ends)])
      world.gate().dispose()
      expect(vi.getTimerCount()).toBe(0)
      for (const [name, count] of Object.entries(world.seen)) totals[name] = (totals[name] ?? 0) + count
    },
  )
  await fc.assert(property, { seed: 20_241, numRuns: 800 })
  for (const name of ['runs', 'deliveries', 'edits', 'afterRestore'])
    expect(totals[name], name).toBeGreaterThan(10)
})
