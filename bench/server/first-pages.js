// From connecting until a client has something to show, with 100 entries and with 10,000.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { connectGate, connectInbox } from '@callgate/server/client'
import pg from 'pg'
import { summarize } from '../support/measure.js'
import { figure, paragraphs, spread, table, verdict } from '../support/report.js'
import { startInstance, until } from './remote.js'

const SIZES = [100, 10_000]
const ROUNDS = 11
const WARM_UPS = 2
const PER_CHAT = 10
const PAGE = 50
const PAUSE_MS = 50
const GOAL = 2

/** Fills conversations with copies of the one call that a real gate stored in `model`. */
async function copy(pool, model, { prefix, conversations, calls }) {
  const ids = Array.from({ length: conversations }, (_, n) => `${prefix}-${n}`)
  await pool.query('insert into callgate_conversations (id, seq) select unnest($1::text[]), $2', [ids, calls])
  await pool.query(
    `insert into callgate_calls (conversation, key, position, seq, revision, turn, open_status, data, args, args_seq)
     select id, key || '_' || n, n, n, revision, turn, open_status, replace(data, key, key || '_' || n), args, n
     from callgate_calls, unnest($2::text[]) as id, generate_series(1, $3) as n where conversation = $1`,
    [model, ids, calls],
  )
  await pool.query(
    `insert into callgate_questions (conversation, key, question, revision, owner_id)
     select conversation, key, revision, revision, 'owner' from callgate_calls
     where conversation = any($1) and open_status = 'pending'`,
    [ids],
  )
}

async function prepare(url, size) {
  const instance = await startInstance(url)
  const pool = new pg.Pool({ connectionString: url })
  await Promise.all([instance.ask('question', 1), instance.read('ended', 1, 500)])
  await copy(pool, 'question', { prefix: 'asking', conversations: size / PER_CHAT, calls: PER_CHAT })
  // One for each round, since only the first reader finds it out of memory.
  await copy(pool, 'ended', { prefix: 'long', conversations: WARM_UPS + ROUNDS, calls: size })
  await pool.query('vacuum analyze')
  await pool.end()
  return { ...instance, size }
}

const inbox =
  (path) =>
  async ({ origin }) => {
    const began = performance.now()
    const client = connectInbox({ url: `${origin}/inbox/${path}` })
    await until(client, ({ questions }) => questions.length === PAGE)
    const ms = performance.now() - began
    client.close()
    return ms
  }

async function conversation({ origin, size }, round) {
  const began = performance.now()
  const client = connectGate({ url: `${origin}/gate/long-${round}` })
  await until(client, ({ changed }) => changed.length >= PAGE)
  const ms = performance.now() - began
  assert(client.getCalls().at(-1).key.endsWith(`_${size}`))
  await until(client, ({ connection }) => connection === 'online')
  assert.equal(client.getCalls().length, size)
  client.close()
  return ms
}

const MEASURES = {
  'Inbox over every conversation': inbox('all'),
  "Inbox over one owner's conversations": inbox('own'),
  'Conversation that is not in memory': conversation,
  'Conversation that is in memory': conversation,
}

export async function firstPages(newDatabase) {
  const instances = []
  try {
    for (const size of SIZES) instances.push(await prepare(await newDatabase(), size))
    const rows = []
    for (const [name, measure] of Object.entries(MEASURES)) {
      const samples = SIZES.map(() => [])
      for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
        for (const [n, instance] of instances.entries()) {
          globalThis.gc()
          await sleep(PAUSE_MS)
          const ms = await measure(instance, round)
          if (round >= WARM_UPS) samples[n].push(ms)
        }
      }
      const [few, many] = samples.map(summarize)
      const ratio = many.median / few.median
      rows.push([name, spread(few), spread(many), `${ratio.toFixed(1)}×, ${verdict(ratio <= GOAL)}`])
    }
    return paragraphs(
      `The first page is the time from connecting until the client holds an inbox's oldest ${PAGE} questions, or a conversation's newest ${PAGE} calls. The rest of a conversation follows, in time that grows with its length. The goal is at most ${GOAL} times the cost for 100 times the entries.`,
      table(['First page, ms (quartiles)', ...SIZES.map((size) => `${figure(size)} entries`), 'Ratio'], rows),
    )
  } finally {
    await Promise.all(instances.map((instance) => instance.stop()))
  }
}
