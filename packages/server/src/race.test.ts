import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isEnded, type Call } from '@callgate/core'
import fc from 'fast-check'
import { expect, it, onTestFinished } from 'vitest'
import { connectGate, connectInbox, type RemoteGate, type RemoteInbox } from './client/index.js'
import { postgresStore } from './index.js'
import { findOpenTurns } from './store/turns.js'
import { callIn, startInstance, turnOf, until } from './test-support/harness.js'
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

describePostgres('two instances, killed at random, and people who answer only from their inboxes', () => {
  const LARGE_CALLS = 200

  it(
    'runs nothing on one approval, misses no question, and audits every answer',
    { timeout: TIME_LIMIT_MS + 60_000 },
    async ({ signal, annotate }) => {
      const postgres = await createDatabase()
      const [runLog, questionLog] = ['runs', 'questions'].map((name) => join(testFolder(), name)) as [
        string,
        string,
      ]
      const options = { postgres, runLog, questionLog, leaseMs: 1500 }
      const start = await prepareProcesses()
      const store = postgresStore(testPool(postgres))
      const checkAutoAction = () => ({ action: 'ask', approvers: 2 }) as const
      const settings = { tools: [{ name: 'work', checkAutoAction, handler() {} }] }
      const instances = await Promise.all([start(options), start(options)])
      const giveUpAt = Date.now() + TIME_LIMIT_MS
      const acknowledged: string[] = []
      const seen = new Set<string>()
      const answerable = new Set<string>()
      let isDone = false
      let asked = 0
      let kills = 0
      const isOver = (): boolean => isDone || signal.aborted || Date.now() > giveUpAt

      /** Questions arrive while instances die. The asker closes before its questions are answered, and so runs none. */
      async function ask(): Promise<void> {
        for (; asked < LARGE_CALLS && !isOver(); asked += CALLS_A_TURN * 5) {
          const { server } = await startInstance(store, settings)
          const chat = server.conversation(`chat-${asked}`)
          await chat.submit(
            turnOf(
              ...range(CALLS_A_TURN * 5).map((): [string, object] => [
                'work',
                { ms: random(50), large: true },
              ]),
            ),
          )
          await until(async () => (await chat.getCalls()).every(({ status }) => status !== 'deciding'))
          await server.close()
          answerable.add(`chat-${asked}`)
          await sleep(1000)
        }
      }

      /** Answers only what `onQuestion` has told of, so a question that it misses never ends. */
      async function work(inbox: RemoteInbox, person: string): Promise<void> {
        while (!isOver()) {
          await sleep(random(40))
          const told = new Set(readRuns(questionLog))
          const { questions } = inbox.getState()
          for (const { key } of questions) seen.add(key)
          const ready = questions.filter(
            ({ key, conversation }) => told.has(key) && answerable.has(conversation),
          )
          // Those that this person has approved too, since a second approval from them must not count.
          const question = ready[random(Math.min(ready.length, 3) || 1)]
          if (!question) continue
          const action = random(12) === 0 ? 'deny' : 'allow'
          const { accepted } = await question.gate.respond(question.key, { action })
          if (accepted) acknowledged.push(`${question.key} ${action} ${person}`)
        }
      }

      async function killAtRandom(): Promise<void> {
        while (!isOver()) {
          await sleep(500 + random(1500))
          const victim = random(2)
          await instances[victim]!.kill()
          instances[victim] = await start(options)
          kills++
        }
      }

      async function watch(): Promise<void> {
        while (!isOver()) {
          await sleep(200)
          isDone = asked >= LARGE_CALLS && (await findOpenTurns(await store.open())).length === 0
        }
      }

      // Each person has two windows.
      const people = ['first', 'second', 'third', 'first', 'second', 'third'].map((person) => {
        const inbox = connectInbox({
          url: '/inbox',
          headers: { 'x-person': person },
          fetch: (path, init) => fetch(instances[random(2)]!.origin + path, init),
        })
        onTestFinished(inbox.close)
        return work(inbox, person)
      })
      await Promise.all([ask(), killAtRandom(), watch(), ...people])

      const { server } = await startInstance(store, settings)
      const chats = range(LARGE_CALLS / (CALLS_A_TURN * 5)).map((n) => `chat-${n * CALLS_A_TURN * 5}`)
      const calls = (await Promise.all(chats.map((id) => server.conversation(id).getCalls()))).flat()
      const answers = (await store.audit({ limit: 1000 })).flatMap((record) =>
        record.type === 'approval'
          ? `${record.call.key} allow ${record.approval.id}`
          : record.type === 'decision'
            ? `${record.call.key} ${record.decision.action} ${record.decision.whoId}`
            : [],
      )
      const runs = readRuns(runLog)
      const approversOf = (key: string): number =>
        new Set(answers.filter((answer) => answer.startsWith(`${key} allow`))).size

      expect(calls.filter(isEnded)).toHaveLength(LARGE_CALLS)
      expect(calls.filter(({ key }) => !seen.has(key))).toEqual([])
      expect(new Set(runs).size).toBe(runs.length)
      expect(runs.filter((key) => approversOf(key) !== 2)).toEqual([])
      expect(runs.filter((key) => answers.some((answer) => answer.startsWith(`${key} deny`)))).toEqual([])
      expect(acknowledged.filter((answer) => !answers.includes(answer))).toEqual([])
      expect(new Set(answers).size).toBe(answers.length)
      expect(Math.min(kills, runs.length)).toBeGreaterThan(3)
      await annotate(`${kills} kills, ${acknowledged.length} acknowledged, ${runs.length} run`)
    },
  )
})
