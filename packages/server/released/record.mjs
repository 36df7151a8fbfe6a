// Prints stored.json. Run it in packages/server of a built release: `node --input-type=module < record.mjs`.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createGateServer, pgliteStore } from '@callgate/server'
import { connectGate } from '@callgate/server/client'
import { PGlite } from '@electric-sql/pglite'
import { MIGRATIONS } from './dist/store/migrations.js'

const TABLES = ['migrations', 'conversations', 'calls', 'deltas', 'turns', 'grants', 'instances', 'claims']
const PEOPLE = {
  owner: { person: 'owner', name: 'Owner', access: 'answer' },
  viewer: { person: 'viewer', access: 'view' },
}
const URL = 'http://localhost/api/gate/chat-1'
const never = () => new Promise(() => {})
const pause = () => new Promise((resolve) => setTimeout(resolve, 1000))
const folder = mkdtempSync(join(tmpdir(), 'callgate-'))

function handler(text) {
  const { does } = JSON.parse(text)
  if (does === 'throw') throw new Error('The disk is full.')
  return does === 'hang' ? never() : 'done'
}
const tools = [{ name: 'read', handler }, { name: 'write', kind: 'write', handler }, { name: 'question' }]
const serve = (name) =>
  createGateServer({
    store: pgliteStore(join(folder, name)),
    authorize: (request) => PEOPLE[request.headers.get('authorization')],
    configure: () => ({
      owner: 'owner',
      tools,
      modes: { read: 'always-allow', question: 'always-allow' },
      onEvent() {},
    }),
    onTurnEnd() {},
  })
const events = (ref, name, args) => [
  { type: 'start', ref, id: ref, name },
  { type: 'end', ref, text: JSON.stringify(args) },
]
const folderRule = (path) => ({ action: 'allow', tool: 'write', match: { path: { path } } })

/** A database as a process that was killed in mid-work leaves it. */
async function dump() {
  const server = serve('first')
  const chat = server.conversation('chat-1')
  async function run(id, name, args, answer) {
    void chat.run({ id, name, args, group: id }).catch(() => {})
    await pause()
    if (answer) await chat.respond((await chat.getCalls()).at(-1).key, answer)
  }
  await server.start()
  await run('failed', 'read', { does: 'throw' })
  await run('denied', 'write', { path: 'é\u0000.txt' }, { action: 'deny', reason: 'Not yet.', who: 'Owner' })
  await run(
    'always',
    'write',
    { path: 'src/a.ts' },
    { action: 'allow', scope: 'always', rule: folderRule('src') },
  )
  await run(
    'session',
    'write',
    { path: 'docs/a.md' },
    { action: 'allow', scope: 'session', rule: folderRule('docs') },
  )
  await run('removed', 'read', {})
  await chat.remove({ group: 'removed' })
  await run('to-cancel', 'write', { path: 'c.txt' })
  await run('to-complete', 'question', {})
  await run('running', 'read', { does: 'hang' })
  const reply = [{ role: 'assistant', content: 'Writing.' }]
  await chat.submit(Object.assign(events('to-allow', 'write', { path: 'b.txt' }), { reply }), {
    group: 'submitted',
  })
  async function* unfinished() {
    yield { type: 'start', ref: 'streaming', id: 'streaming', name: 'write' }
    await pause()
    yield { type: 'delta', ref: 'streaming', text: '{"path":"hal' }
    await never()
  }
  void chat.ingest(unfinished()).catch(() => {})
  await server.store.claim('approval-1')
  await pause()
  await pause()

  const database = await server.store.open()
  const rows = {}
  for (const table of TABLES.map((name) => `callgate_${name}`))
    rows[table] = (await database.query(`select row_to_json(t) as row from ${table} t`)).map(({ row }) => row)
  await server.close({ graceMs: 0 })
  const schema = `create table callgate_migrations (version integer primary key, applied_at timestamptz not null default now());${MIGRATIONS[0]}`
  return { schema: schema.split('\n'), rows }
}

/** What a server on that database and its client say to each other. */
async function converse({ schema, rows }) {
  const pglite = await PGlite.create(join(folder, 'pgdata'))
  await pglite.exec(schema.join('\n'))
  for (const [table, data] of Object.entries(rows))
    await pglite.query(`insert into ${table} select * from json_populate_recordset(null::${table}, $1)`, [
      data,
    ])
  await pglite.exec(`select setval('callgate_grants_seq_seq', max(seq)) from callgate_grants`)
  await pglite.close()
  const server = serve('.')
  await server.start()
  await pause()

  async function firstEvent(headers) {
    const response = await server.handler(
      new Request(URL, { headers: { authorization: 'owner', ...headers } }),
    )
    const reader = response.body.getReader()
    const { value } = await reader.read()
    await reader.cancel()
    return new TextDecoder().decode(value)
  }
  const exchanges = []
  async function fetch(url, init) {
    const request = new Request(url, init)
    const response = await server.handler(request)
    if (request.method !== 'GET') {
      const { method, body } = init
      exchanges.push({
        method,
        headers: Object.fromEntries(request.headers),
        body,
        status: response.status,
        receipt: await response.clone().json(),
      })
    }
    return response
  }

  const opening = await firstEvent()
  const gate = connectGate({ url: URL, fetch, headers: { authorization: 'owner' } })
  await pause()
  const call = (id) => gate.getCalls().find((one) => one.id === id)
  const commands = [
    ['respond', call('to-allow').key, { action: 'allow', revision: call('to-allow').revision }],
    ['complete', call('to-complete').key, { colour: 'green' }],
    ['cancel', call('to-cancel').key],
    ['setMode', 'read', 'disabled'],
    ['revoke', folderRule('docs')],
  ]
  for (const [method, ...args] of commands) await gate[method](...args)
  await pause()
  const { body, headers } = exchanges[0]
  for (const change of [
    {},
    { headers: { ...headers, authorization: 'viewer' } },
    { headers: { ...headers, authorization: 'stranger' } },
    { headers: { ...headers, 'content-type': 'text/plain' } },
    { body: '{"version":1,"type":"respond"}' },
    { method: 'PUT' },
  ])
    await fetch(URL, { method: 'POST', headers, body, ...change })
  const resumed = await firstEvent({ 'last-event-id': /^id: (.*)/.exec(opening)[1] })
  const statuses = gate.getCalls().map(({ id, status }) => `${id} ${status}`)
  gate.close()
  await server.close()
  return { opening, commands, exchanges, resumed, statuses }
}

const sql = await dump()
console.log(JSON.stringify({ sql, http: await converse(sql) }))
rmSync(folder, { recursive: true })
