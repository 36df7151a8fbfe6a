// Answers a second and answer-to-screen delay on real PostgreSQL, beside a bare SQL update over HTTP.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { connectGate } from '@callgate/server/client'
import pg from 'pg'
import { quantile } from '../support/measure.js'
import { figure, paragraphs, table, verdict } from '../support/report.js'
import { addBareRows, createBareTable } from './bare-sql.js'
import { startInstance, until } from './remote.js'

const OPEN_QUESTIONS = [1000, 10_000]
const PER_CHAT = 10
const AT_ONCE = 16
const CHATS_A_ROUND = 32
const WARM_UPS = 3
const ROUNDS = 9
const DELAY_CHATS = 6
/** Long enough for what followed the last answer to be over. */
const PAUSE_MS = 15
const GOAL = 3

async function inParallel(count, task) {
  const results = []
  let next = 0
  const work = async () => {
    for (let n = next++; n < count; n = next++) results[n] = await task(n)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return results
}

/** What is measured. `open` gives a chat of fresh questions, so that answering them leaves the number open as it was. */
function contenders(pool, instance, other) {
  const bare = (answer) => ({
    open: async () => ({
      questions: await addBareRows(pool, PER_CHAT),
      answer,
      shown() {},
      finish() {},
      close() {},
    }),
  })
  const callgate = (action, goal, { watched = instance, tool = 'write' } = {}) => ({
    async open() {
      const id = randomUUID()
      const questions = await instance.ask(id, PER_CHAT, tool)
      const screen = connectGate({ url: `${watched.origin}/gate/${id}` })
      await until(screen, (state) => state.connection === 'online')
      const untilAll = (isMet) =>
        until(screen, ({ calls }) => questions.every(({ key }) => isMet(calls[key])))
      return {
        questions,
        answer: (question) => instance.answer(`/gate/${id}`, question, action),
        shown: ({ key }) => until(screen, ({ calls }) => calls[key].decision),
        finish: () => untilAll(({ status }) => status === goal),
        async close() {
          await instance.endBuilds()
          await untilAll(({ endedAt }) => endedAt)
          screen.close()
        },
      }
    },
  })
  return {
    'Bare SQL update, over HTTP': bare((question) => instance.answer('/bare/', question, 'deny')),
    'Callgate: deny': callgate('deny', 'denied'),
    'Callgate: deny, seen on a second instance': callgate('deny', 'denied', { watched: other }),
    'Callgate: allow, claim and start': callgate('allow', 'running', { tool: 'build' }),
    'Callgate: allow, claim, run, store the result': callgate('allow', 'succeeded'),
  }
}

async function answersASecond({ open }) {
  const chats = await inParallel(CHATS_A_ROUND, open)
  const began = performance.now()
  await inParallel(chats.length, async (n) => {
    for (const question of chats[n].questions) assert(await chats[n].answer(question))
  })
  await Promise.all(chats.map((chat) => chat.finish()))
  const seconds = (performance.now() - began) / 1000
  await Promise.all(chats.map((chat) => chat.close()))
  return (CHATS_A_ROUND * PER_CHAT) / seconds
}

async function delays({ open }) {
  const chat = await open()
  const samples = []
  for (const question of chat.questions) {
    await sleep(PAUSE_MS)
    const began = performance.now()
    const answering = chat.answer(question)
    await (chat.shown(question) ?? answering)
    samples.push(performance.now() - began)
    assert(await answering)
  }
  await chat.finish()
  await chat.close()
  return samples
}

/** Contenders take turns, so that a slow spell falls on all of them. */
async function inTurns(entries, rounds, measure) {
  const samples = entries.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [n, entry] of entries.entries()) samples[n].push(...[await measure(entry)].flat())
  }
  return samples
}

async function measure(named, open) {
  const entries = Object.values(named)
  const rates = (await inTurns(entries, ROUNDS, answersASecond)).map((samples) => quantile(samples, 0.5))
  const waits = await inTurns(entries, DELAY_CHATS, delays)
  const medians = waits.map((samples) => quantile(samples, 0.5))
  const ratios = (...values) =>
    `${values.map((value) => `${value.toFixed(1)}×`).join(' / ')}, ${verdict(Math.max(...values) <= GOAL)}`
  const rows = Object.keys(named).map((name, n) => [
    name,
    figure(rates[n]),
    `${figure(medians[n])} (${figure(quantile(waits[n], 0.95))})`,
    n === 0 ? '' : ratios(rates[0] / rates[n], medians[n] / medians[0]),
  ])
  return table(
    [
      `${figure(open)} open questions`,
      'Answers a second',
      'Delay, ms (95th percentile)',
      'Against the bare update: rate / delay',
    ],
    rows,
  )
}

export async function answers(url) {
  const pool = new pg.Pool({ connectionString: url })
  const instances = []
  try {
    await createBareTable(pool)
    instances.push(await startInstance(url), await startInstance(url))
    const named = contenders(pool, ...instances)
    await inTurns(Object.values(named), WARM_UPS, answersASecond)

    const tables = []
    let open = 0
    for (const target of OPEN_QUESTIONS) {
      await inParallel((target - open) / PER_CHAT, () => instances[0].ask(randomUUID(), PER_CHAT))
      await addBareRows(pool, target - open)
      await pool.query('vacuum analyze')
      const { rows } = await pool.query(
        `select count(*)::int from callgate_calls where open_status = 'pending'`,
      )
      assert.equal((open = rows[0].count), target)
      tables.push(await measure(named, open))
    }
    return paragraphs(
      `Questions are ${PER_CHAT} to a conversation, and each conversation being answered has a connected client. The rate is with ${AT_ONCE} answers in flight, until that client has seen every call denied, started or finished, as the row says. The delay is for one answer at a time, from sending it until the client's store shows it; for the bare update, until its reply. The goal is within ${GOAL} times the bare update over HTTP.`,
      ...tables,
    )
  } finally {
    await Promise.all([...instances.map((instance) => instance.stop()), pool.end()])
  }
}
