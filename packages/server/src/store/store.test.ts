import { expect, it } from 'vitest'
import { callIn, CHAT_URL, recorder, startInstance, turnOf, until } from '../test-support/harness.js'
import { describeStores } from '../test-support/stores.js'
import { migrate } from './migrate.js'
import { MIGRATIONS } from './migrations.js'
import { readNotices, sendNotices, type Notice } from './notices.js'

describeStores('the store', (emptyStore) => {
  const tools = [recorder('write').tool]

  it('gives a claim to one caller, whatever the id', async () => {
    const { claim } = await emptyStore()
    for (const id of ['a', 'a\0', '\ud800', '\ud801', 'x'.repeat(100_000)]) {
      expect((await Promise.all([claim(id), claim(id), claim(id)])).filter(Boolean)).toEqual([true])
    }
    await expect(claim(undefined as never)).rejects.toThrow(/approval id/)
  })

  it('keeps awkward text exactly, in names, arguments, results and grants', async () => {
    const store = await emptyStore()
    const text = `\0 \ud800 '"\\ \\u0000 \u2028 😀 $1 {,}`
    const settings = { owner: text, tools: [{ name: text, handler: () => ({ [text]: text }) }] }
    const options = { authorize: () => ({ person: text, access: 'answer' as const }) }
    const a = await startInstance(store, settings, options)
    const argsText = `{ "b": 12345678901234567890, "a": ${JSON.stringify(text)} }`
    const chat = a.server.conversation(text)
    const running = chat.run({ name: text, args: argsText, group: text })
    const { key } = await callIn(chat, 'pending')
    expect(await a.server.openTurns()).toEqual([{ conversation: text, group: text }])
    await chat.respond(key, { action: 'allow', scope: 'session' })
    const ended = await running

    const { server } = await startInstance(store, settings, options)
    expect(ended).toMatchObject({ argsText, result: { [text]: text } })
    expect(await server.conversation(text).getCalls()).toEqual([ended])
    expect(await server.conversation(text).run({ name: text })).toMatchObject({ status: 'succeeded' })
    expect(await server.conversation(text.replace('\ud800', '\ud801')).getCalls()).toEqual([])
  })

  it('carries long arguments to a client on another instance', async () => {
    const store = await emptyStore()
    const args = { text: 'line "one"\n'.repeat(200_000) }
    const client = (await startInstance(store, { tools })).connect()
    await (await startInstance(store, { tools })).chat.submit(turnOf(['write', args]))
    expect((await callIn(client, 'pending')).argsText === JSON.stringify(args)).toBe(true)
  })

  it('deletes a conversation: its waiters get results, its clients empty, and its session grants go', async () => {
    const store = await emptyStore()
    const { chat, connect } = await startInstance(store, { tools: [...tools, recorder('other').tool] })
    const client = connect()
    const turn = chat.ingest(turnOf(['write', {}], ['other', {}]))
    await client.respond((await callIn(client, 'pending')).key, { action: 'allow', scope: 'session' })
    await callIn(client, 'succeeded')
    await client.setMode('kept', 'disabled')

    expect([await store.deleteConversation('chat'), await store.deleteConversation('none')]).toEqual([
      true,
      false,
    ])
    expect(await turn).toMatchObject([{ status: 'succeeded' }, { status: 'cancelled' }])
    await until(() => client.getCalls().length === 0)
    expect(client.store.getState().grants).toMatchObject([{ tool: 'kept' }])
    expect(await (await store.open()).query('select from callgate_calls')).toEqual([])
    await chat.submit(turnOf(['write', {}]))
    await callIn(client, 'pending')
  })

  it('treats a conversation as new straight after deleting it, before any notice', async () => {
    const store = await emptyStore()
    const { chat, link, post, errors } = await startInstance(store, { tools }, { leaseMs: 600_000 })
    link.deaf = true
    async function askAndDelete(): Promise<{ key: string; revision: number }> {
      await chat.submit(turnOf(['write', {}]))
      const call = await callIn(chat, 'pending')
      await store.deleteConversation('chat')
      return call
    }

    await askAndDelete()
    expect(await chat.getCalls()).toEqual([])
    await askAndDelete()
    expect(await post({ type: 'cancel' })).toEqual({ status: 200, accepted: true })
    await askAndDelete()
    await chat.remove({ group: 'any' })
    const { key, revision } = await askAndDelete()
    expect(await post({ type: 'respond', key, answer: { action: 'allow', revision } })).toMatchObject({
      status: 200,
      code: 'stale',
    })
    expect(errors).toEqual([])
  })

  it('prunes a submitted turn that no instance continues, and keeps one that is being continued', async () => {
    const store = await emptyStore()
    const before = new Date(Date.now() + 86_400_000)
    const plain = await startInstance(store, { tools })
    await plain.chat.submit([])
    expect(await store.prune({ before })).toBe(1)

    const onTurnEnd = (): Promise<never> => Promise.reject(new Error('Not yet.'))
    const { chat, errors } = await startInstance(store, { tools }, { onTurnEnd })
    await chat.submit([])
    await until(() => errors.length)
    expect(await store.prune({ before })).toBe(0)
  })

  it('prunes old conversations, and unfinished ones only when told to', async () => {
    const store = await emptyStore()
    const { server } = await startInstance(store, { tools })
    for (const id of ['old', 'recent']) await server.conversation(id).run({ name: 'unknown' })
    await server.conversation('asking').submit(turnOf(['write', {}]))
    await callIn(server.conversation('asking'), 'pending')
    const database = await store.open()
    await database.script(`insert into callgate_conversations (id) select generate_series(1, 450);
      update callgate_conversations set updated_at = now() - interval '2 days' where id <> 'recent'`)
    const before = new Date(Date.now() - 86_400_000)

    expect(await store.prune({ before })).toBe(451)
    expect(await server.openTurns()).toEqual([{ conversation: 'asking' }])
    expect(await store.prune({ before, includeOpen: true })).toBe(1)
    expect(await database.query('select id from callgate_conversations')).toEqual([{ id: 'recent' }])
    await expect(store.prune({ before: 30 } as never)).rejects.toThrow(/takes a date/)
  })

  it('removes a group everywhere, and does not continue its turn', async () => {
    const store = await emptyStore()
    const groups: unknown[] = []
    const a = await startInstance(store, { tools }, { onTurnEnd: ({ group }) => void groups.push(group) })
    const client = a.connect('owner', { url: new URL(CHAT_URL) })
    await a.chat.submit(turnOf(['write', {}]), { group: 'regenerated' })
    await callIn(client, 'pending')
    await (await startInstance(store, { tools })).chat.remove({ group: 'regenerated' })
    await until(() => client.getCalls().length === 0)
    await a.chat.submit([], { group: 'next' })
    await until(() => groups.length)
    expect(groups).toEqual(['next'])
  })

  it('splits notices to fit a notification', async () => {
    const database = await (await emptyStore()).open()
    const notices = Array.from({ length: 100 }, (_, n): Notice => ['c', `${n}${'\0'.repeat(190)}`])
    const payloads: string[] = []
    const notify = (payload: string) => (payloads.push(payload), database.notify(payload))
    await sendNotices({ ...database, notify }, 'a', notices)
    expect(payloads.flatMap((payload) => readNotices(payload, 'b'))).toEqual(notices)
    expect(Math.max(...payloads.map((payload) => Buffer.byteLength(payload)))).toBeLessThan(8000)
  })

  it('applies each migration once and whole, and refuses a newer schema', async () => {
    const database = await (await emptyStore()).open()
    const newer = MIGRATIONS.length + 1
    const second = 'create table callgate_second (id int);'
    await expect(migrate(database, [...MIGRATIONS, `${second} select 1 / 0;`])).rejects.toThrow(/division/)
    await Promise.all([1, 2, 3].map(() => migrate(database, [...MIGRATIONS, second])))
    await expect(migrate(database)).rejects.toThrow(new RegExp(`schema version ${newer}.*Upgrade`))
    await database.script(
      `drop table callgate_second; delete from callgate_migrations where version = ${newer}`,
    )
  })
})
