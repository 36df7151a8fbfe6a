// One server process: Callgate under /gate/, and a bare SQL update under /bare/, behind the same HTTP adapter.
import { randomBytes } from 'node:crypto'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createGateServer, postgresStore } from '@callgate/server'
import { getRequestListener } from '@hono/node-server'
import pg from 'pg'
import { liveHeap } from '../support/measure.js'
import { bareUpdate } from './bare-sql.js'

const pool = new pg.Pool({ connectionString: process.argv[2] })
/** Ends each `build` that is running. */
const builds = []
const tools = [
  { name: 'write', handler: () => 'done' },
  { name: 'build', parallel: true, handler: () => new Promise((resolve) => builds.push(resolve)) },
  { name: 'read', handler: (text) => randomBytes(JSON.parse(text).size / 2).toString('hex') },
]
const server = createGateServer({
  store: postgresStore(pool),
  authorize: () => ({ person: 'owner', access: 'answer' }),
  configure: () => ({ owner: 'owner', tools, modes: { read: 'always-allow' } }),
  inbox: ({ url }) => ({ person: 'owner', from: url.includes('/own') ? { owners: ['owner'] } : 'all' }),
  limits: {
    // One person gives every answer here.
    commandsPerMinute: 1_000_000,
    readsPerMinute: 1_000_000,
    // Letting go of results during a measurement would hide what stalled readers hold.
    keptResultsSize: 1_000_000_000,
  },
  idleMs: 3_600_000,
  leaseMs: 60_000,
})

async function bare(request) {
  const { key, answer } = await request.json()
  return Response.json({ accepted: await bareUpdate(pool, key, answer.revision) })
}

const callOf = (n, name) => [
  { type: 'start', ref: `${n}`, name },
  {
    type: 'end',
    ref: `${n}`,
    text: JSON.stringify({ path: `src/${n}.ts`, content: 'const n = 1\n'.repeat(16) }),
  },
]

/** Opens a turn of questions in a conversation. */
async function ask(id, count, name = 'write') {
  const chat = server.conversation(id)
  await chat.submit(Array.from({ length: count }, (_, n) => callOf(n, name)).flat())
  for (;;) {
    const calls = await chat.getCalls()
    if (calls.every((call) => call.status === 'pending'))
      return calls.map(({ key, revision }) => ({ key, revision }))
    await sleep(20)
  }
}

/** Adds ended calls with results of a size. */
async function read(id, count, size) {
  for (let n = 0; n < count; n++) await server.conversation(id).run({ name: 'read', args: { size } })
}

const endBuilds = () => builds.splice(0).forEach((end) => end('done'))

const tasks = { ask, read, endBuilds, memory: liveHeap }
process.on('disconnect', () => process.exit())
process.on('message', async ({ id, name, args }) => process.send({ id, value: await tasks[name](...args) }))
await server.start()
const route = (request) =>
  (request.url.includes('/bare/')
    ? bare
    : request.url.includes('/inbox/')
      ? server.inboxHandler
      : server.handler)(request)
const http = createServer({ keepAliveTimeout: 0 }, getRequestListener(route))
http.listen(0, '127.0.0.1', () => process.send({ id: 0, value: http.address().port }))
