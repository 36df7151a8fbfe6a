import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isEnded, type Call } from '@callgate/core'
import fc from 'fast-check'
import { expect, it, onTestFinished } from 'vitest'
import { connectGate, type RemoteGate } from './client/index.js'
import { postgresStore } from './index.js'
import { callIn, startInstance, turnOf } from './test-support/harness.js'
import { prepareProcesses, readRuns } from './test-support/processes.js'
import { createDatabase, describePostgres, testFolder, testPool } from './test-support/stores.js'

const CONVERSATIONS = 10
const CLIENTS_EACH = 5
const TURNS_EACH = 25
const CALLS_A_TURN = 4
const CALLS = CONVERSATIONS * TURNS_EACH * CALLS_A_TURN
/** One kill in each stretch of this many answers. */
const KILL_EVERY = 100
const TIME_LIMIT_MS = 280_000

const range = (length: number): number[] => Array.from({ length }, (_, n) => n)
const dice = fc.sample(fc.noBias(fc.nat(999_999)), { seed: 8, numRuns: 10_007 })
let rolls = 0
const random = (below: number): number => dice[rolls++ % dice.length]! % below

describePostgres('two instances, killed at random, and 50 clients racing to answer 1,000 calls', () => {
  it(
    'loses no acknowledged answer, runs no call twice and none unapproved',
    { timeout: TIME_LIMIT_MS + 60_000 },
    async ({ signal, annotate }) => {
      const postgres = await createDatabase()
      const options = { postgres, runLog: join(testFolder(), 'runs'), leaseMs: 1500 }
      const start = await prepareProcesses()
      const store = postgresStore(testPool(postgres))
      const settings = { tools: [{ name: 'work', handler() {} }] }

      const asker = await startInstance(store, settings)
      await Promise.all(
        range(CONVERSATIONS).map(async (n) => {
          const chat = asker.server.conversation(`chat-${n}`)
          for (const _ of range(TURNS_EACH)) {
            await chat.submit(
              turnOf(...range(CALLS_A_TURN).map((): [string, object] => ['work', { ms: random(150) }])),
            )
          }
          await callIn(chat, 'pending', TURNS_EACH * CALLS_A_TURN - 1)
        }),
      )
      await asker.server.close()

      const instances = await Promise.all([start(options), start(options)])
      const acknowledged: { key: string; action: string; who: string }[] = []
      /** Answers that were stored, or may have been, because the instance died before it replied. */
      const possible = new Set<string>()
      /** Whatever came of it, so that replies lost in a kill cannot put off the last one. */
      const tried = new Set<string>()
      const giveUpAt = Date.now() + TIME_LIMIT_MS
      const isOver = (): boolean => signal.aborted || Date.now() > giveUpAt
      let restarting: Promise<unknown> | undefined
      let kills = 0

      async function race(client: RemoteGate, who: string): Promise<void> {
        const refused = new Set<string>()
        while (!isOver() && !(client.getCalls().length > 0 && client.getCalls().every(isEnded))) {
          // The first few, so that a conversation's clients collide, and answers come out of order.
          const open = client.getCalls().filter((call) => call.status === 'pending' && !refused.has(call.key))
          const call = open[random(Math.min(open.length, 2) || 1)]
          // Answers go on through a restart, slowly, so that some are left for the later kills.
          await sleep(call && !restarting ? random(10) : 200 + random(1000))
          if (!call) continue
          const action = random(4) === 0 ? 'deny' : 'allow'
          const { accepted, code } = await client.respond(call.key, { action, revision: call.revision })
          if (accepted) acknowledged.push({ key: call.key, action, who })
          if (accepted || code === 'unavailable') possible.add(`${call.key} ${action} ${who}`)
          if (accepted || code === 'stale') refused.add(call.key)
          tried.add(call.key)
        }
      }

      async function killAtRandom(): Promise<void> {
        for (let stretch = 0; stretch < CALLS; stretch += KILL_EVERY) {
          const when = stretch + random(KILL_EVERY / 2)
          while (tried.size < when && !isOver()) await sleep(5)
          const victim = random(2)
          restarting = instances[victim]!.kill().then(async () => (instances[victim] = await start(options)))
          kills++
          await restarting
          restarting = undefined
        }
      }

      const clients = range(CONVERSATIONS * CLIENTS_EACH).map((n) => {
        const client = connectGate({
          url: `/gate/chat-${n % CONVERSATIONS}`,
          headers: { 'x-person': `client-${n}` },
          fetch: (path, init) => fetch(instances[random(2)]!.origin + path, init),
        })
        onTestFinished(client.close)
        return client
      })
      await Promise.all([killAtRandom(), ...clients.map((client, n) => race(client, `client-${n}`))])
      await Promise.all(instances.map((instance) => instance.kill()))

      const { server } = await startInstance(store, settings)
      const stored = await Promise.all(
        range(CONVERSATIONS).map((n) => server.conversation(`chat-${n}`).getCalls()),
      )
      const calls = new Map(stored.flat().map((call) => [call.key, call]))
      const runs = readRuns(options.runLog)
      const answerOf = ({ key, decision }: Call): string => `${key} ${decision?.action} ${decision?.who}`
      const withStatus = (status: string): Call[] =>
        [...calls.values()].filter((call) => call.status === status)

      expect(new Set(runs).size).toBe(runs.length)
      expect(acknowledged.map(({ key }) => answerOf(calls.get(key)!))).toEqual(
        acknowledged.map(({ key, action, who }) => `${key} ${action} ${who}`),
      )
      expect(new Set(acknowledged.map(({ key }) => key)).size).toBe(acknowledged.length)
      expect(runs.filter((key) => calls.get(key)!.decision?.action !== 'allow')).toEqual([])
      expect([...calls.values()].filter(isEnded)).toHaveLength(CALLS)
      expect([...calls.values()].filter((call) => !possible.has(answerOf(call)))).toEqual([])
      expect(withStatus('succeeded').filter(({ key }) => !runs.includes(key))).toEqual([])
      const outline = (some: Call[]): string[] =>
        some.map(({ key, status, revision }) => `${key} ${status} ${revision}`)
      clients.forEach((client, n) =>
        expect(outline(client.getCalls())).toEqual(outline(stored[n % CONVERSATIONS]!)),
      )
      // Otherwise the kills proved nothing.
      expect(withStatus('interrupted').length).toBeGreaterThan(0)
      await annotate(
        `${kills} kills, ${acknowledged.length} acknowledged, ${runs.length} run, ${withStatus('interrupted').length} interrupted`,
      )
    },
  )
})
