import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createGateServer, pgliteStore, type Access, type EndedTurn, type GateServer } from '@callgate/server'
import { connectGate } from '@callgate/server/client'
import { PGlite } from '@electric-sql/pglite'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { http, sql } from './stored.json'

const URL = 'http://localhost/api/gate/chat-1'
const PEOPLE: Record<string, Access> = {
  owner: { person: 'owner', name: 'Owner', access: 'answer' },
  viewer: { person: 'viewer', access: 'view' },
}
const folder = mkdtempSync(join(tmpdir(), 'callgate-'))
const handler = vi.fn((_text: string) => 'done')
const endedTurns: EndedTurn[] = []
let server: GateServer

const until = <T>(check: () => T): Promise<T> => vi.waitFor(check, 20_000)
const statuses = (calls: { id: string; status: string }[]) => calls.map(({ id, status }) => `${id} ${status}`)
const updateIn = (event: string) => JSON.parse(/^data: (.*)/m.exec(event)![1]!)
const opening = updateIn(http.opening)

/** What an old page needs of an update. Times, and the grants on offer, may differ from run to run. */
const lasting = (update: object): object =>
  JSON.parse(
    JSON.stringify(update, (key, value) => (/^(at|\w+At|suggestions)$/.test(key) ? undefined : value)),
  )

async function firstEvent(headers = {}): Promise<string> {
  const response = await server.handler(new Request(URL, { headers: { authorization: 'owner', ...headers } }))
  expect(response.headers.get('content-type')).toMatch(/^text\/event-stream/)
  const reader = response.body!.getReader()
  const { value } = await reader.read()
  await reader.cancel()
  return new TextDecoder().decode(value)
}

beforeAll(async () => {
  const pglite = await PGlite.create(join(folder, 'pgdata'))
  await pglite.exec(sql.schema.join('\n'))
  for (const [table, rows] of Object.entries(sql.rows))
    await pglite.query(`insert into ${table} select * from json_populate_recordset(null::${table}, $1)`, [
      rows,
    ])
  await pglite.exec(`select setval('callgate_grants_seq_seq', max(seq)) from callgate_grants`)
  await pglite.close()
  server = createGateServer({
    store: pgliteStore(folder),
    authorize: (request) => PEOPLE[request.headers.get('authorization')!],
    configure: () => ({
      owner: 'owner',
      tools: [{ name: 'read', handler }, { name: 'write', kind: 'write', handler }, { name: 'question' }],
      modes: { read: 'always-allow', question: 'always-allow' },
      onEvent() {},
    }),
    onTurnEnd: (turn) => endedTurns.push(turn),
  })
  await server.start()
})
afterAll(async () => {
  await server?.close()
  rmSync(folder, { recursive: true })
})

// The first two tests share one database, in this order.
test('a released database opens whole, and nothing in it runs', async () => {
  await until(async () => expect(updateIn(await firstEvent())).toMatchObject(lasting(opening)))
  expect(await server.store.claim('approval-1')).toBe(false)
  expect(handler).not.toHaveBeenCalled()
})

test("a released page's requests get the responses that they got, and its turn goes on", async () => {
  const seen = /^id: (.*)/.exec(await firstEvent())![1]
  for (const { status, receipt, ...init } of http.exchanges) {
    const response = await server.handler(new Request(URL, init))
    const { accepted, code } = await response.json()
    expect([response.status, accepted, code], init.body).toEqual([status, receipt.accepted, receipt.code])
  }
  const chat = server.conversation('chat-1')
  await until(async () => expect(statuses(await chat.getCalls())).toEqual(http.statuses))
  const resumed = updateIn(await firstEvent({ 'last-event-id': seen }))
  expect(resumed).toMatchObject(lasting(updateIn(http.resumed)))
  expect(resumed.reset).toBeUndefined()
  await until(() =>
    expect(endedTurns).toMatchObject([{ group: 'submitted', reply: [{ content: 'Writing.' }] }]),
  )
  expect(handler.mock.calls.map(([text]) => text)).toEqual(['{"path":"b.txt"}'])
})

test("today's client follows a released server, and sends it the commands that it knows", async () => {
  const bodies: unknown[] = []
  let output: ReadableStreamDefaultController<Uint8Array>
  const send = (event: string): void => output.enqueue(new TextEncoder().encode(event))
  const gate = connectGate({
    url: URL,
    async fetch(_, { body }) {
      if (body) return Response.json(http.exchanges[bodies.push(JSON.parse(body as string)) - 1]!.receipt)
      const stream = new ReadableStream({ start: (controller) => void (output = controller) })
      send(http.opening)
      return new Response(stream, { headers: { 'content-type': 'text/event-stream' } })
    },
  })
  onTestFinished(() => gate.close())
  await until(() =>
    expect(gate.getCalls()).toMatchObject(
      opening.calls.map(({ head, args, append = '' }: any) => ({ ...head, argsText: args.text + append })),
    ),
  )
  expect(gate.store.getState()).toMatchObject(opening.settings)
  for (const [method, ...args] of http.commands) await (gate as any)[method as string](...args)
  expect(bodies).toMatchObject(
    http.exchanges.slice(0, http.commands.length).map(({ body }) => JSON.parse(body)),
  )
  send(http.resumed)
  await until(() => expect(statuses(gate.getCalls())).toEqual(http.statuses))
})
