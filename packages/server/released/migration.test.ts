import { expect, it } from 'vitest'
import type { AskedQuestion, GateStore } from '../src/index.js'
import { migrate } from '../src/store/migrate.js'
import { callIn, recorder, startInstance, until } from '../src/test-support/harness.js'
import { describeStores } from '../src/test-support/stores.js'
import { sql } from './stored.json'

/** Gives a store the released schema and rows, and migrates them. */
async function upgrade(store: GateStore): Promise<void> {
  const database = await store.open()
  await database.script(`drop schema public cascade; create schema public; ${sql.schema.join('\n')}`)
  for (const [table, rows] of Object.entries(sql.rows)) {
    await database.query(
      `insert into ${table} select * from json_populate_recordset(null::${table}, $1::text::json)`,
      [JSON.stringify(rows)],
    )
  }
  await database.script(`select setval('callgate_grants_seq_seq', max(seq)) from callgate_grants`)
  await migrate(database)
}

describeStores('a database with the released schema', (emptyStore) => {
  const released = sql.rows.callgate_calls
  const asking = released.filter((row) => row.open_status === 'pending').map(({ key }) => key)

  it('keeps every call as it was, and its open questions reach the inbox, onQuestion and the audit trail', async () => {
    const store = await emptyStore()
    await upgrade(store)
    const database = await store.open()
    const texts = (rows: { key: string; data: string | null; args: string | null }[]) =>
      rows.map(({ key, data, args }) => JSON.stringify([key, data, args])).sort()
    expect(texts(await database.query('select * from callgate_calls'))).toEqual(texts(released))

    const told: AskedQuestion[] = []
    const { server, connectInbox } = await startInstance(
      store,
      { tools: [recorder('write', { kind: 'write' }).tool] },
      {
        inbox: () => ({ person: 'owner', from: { owners: ['owner'] } }),
        onQuestion: (question) => told.push(question),
      },
    )
    const inbox = connectInbox()
    const { conversation, key, gate } = await until(() =>
      inbox.getState().questions.find((each) => each.key === asking[0]),
    )
    await until(() => told.some(({ call }) => call.key === key))
    expect(await gate.respond(key, { action: 'deny' })).toEqual({ accepted: true })

    const index = (await server.conversation(conversation).getCalls()).findIndex((call) => call.key === key)
    await callIn(server.conversation(conversation), 'denied', index)
    expect(
      (await store.audit()).filter((record) => 'call' in record && record.call.key === key),
    ).toMatchObject([{ conversation, decision: { action: 'deny', whoId: 'owner' } }])
  })

  it('keeps the inbox right while a released instance still writes to it', async () => {
    const store = await emptyStore()
    await upgrade(store)
    const database = await store.open()
    const [{ id, generation }] = sql.rows.callgate_conversations as [
      (typeof sql.rows.callgate_conversations)[0],
    ]
    async function isListedAfter(revision: number, openStatus?: string): Promise<boolean> {
      const writes = [
        { type: 'call', key: 'new', turn: 'turn', revision, openStatus, data: '{}', args: '{}' },
      ]
      await database.query(`select callgate_write($1, $2, 'owner', 'old', $3::text::jsonb)`, [
        id,
        generation,
        JSON.stringify(writes),
      ])
      return (
        (await database.query(`select from callgate_questions where key = 'new' and owner_id = 'owner'`))
          .length > 0
      )
    }
    expect([
      await isListedAfter(0, 'streaming'),
      await isListedAfter(1, 'pending'),
      await isListedAfter(2),
    ]).toEqual([false, true, false])
  })
})
