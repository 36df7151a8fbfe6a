// An instance in a process of its own, for tests that kill it. It reports its port, or why it could not start.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Tool } from '@callgate/core'
import { getRequestListener } from '@hono/node-server'
import pg from 'pg'
import { createGateServer, pgliteStore, postgresStore } from '../index.js'
import type { ProcessOptions } from './processes.js'

const { folder, postgres, runLog, questionLog, leaseMs } = JSON.parse(process.argv[2]!) as ProcessOptions

const work: Tool = {
  name: 'work',
  checkAutoAction: (text) => (JSON.parse(text).large ? { action: 'ask', approvers: 2 } : undefined),
  async handler(text, { key }) {
    // Written before anything else, and outside the database, so that a kill cannot hide a run.
    appendFileSync(runLog, `${key}\n`)
    await sleep(JSON.parse(text).ms)
    return 'done'
  },
}

const server = createGateServer({
  store: postgres ? postgresStore(new pg.Pool({ connectionString: postgres })) : pgliteStore(folder),
  authorize: (request) => ({ person: request.headers.get('x-person') ?? 'owner', access: 'answer' }),
  configure: () => ({ owner: 'owner', tools: [work], timeoutMs: 3_600_000 }),
  inbox: (request) => ({ person: request.headers.get('x-person')!, from: 'all' }),
  onQuestion: questionLog
    ? async ({ call }) => {
        // Long enough for a kill to fall between the claim and the message.
        await sleep(100)
        appendFileSync(questionLog, `${call.key}\n`)
      }
    : undefined,
  onError() {},
  leaseMs,
})

process.on('disconnect', () => process.exit())
process.on('message', (events: never) => void server.conversation('chat').submit(events))
server.start().then(
  () => {
    const route = (request: Request): Promise<Response> =>
      new URL(request.url).pathname === '/inbox' ? server.inboxHandler(request) : server.handler(request)
    const http = createServer(getRequestListener(route))
    http.listen(0, '127.0.0.1', () => process.send!({ port: (http.address() as AddressInfo).port }))
  },
  (error: Error) => process.send!({ error: error.message }),
)
