import { expect, it } from 'vitest'
import { callIn, recorder, startInstance, turnOf, until } from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

const writesGrant = (sql: string): boolean => /(into|delete from) callgate_grants/.test(sql)
const readsGrants = (sql: string): boolean => sql.includes('select data from callgate_grants')

describeStores('a standing choice, when the database fails', (emptyStore) => {
  const tools = [recorder('write').tool]

  it('is stored through a blip', async () => {
    const store = await emptyStore()
    const { connect, link } = await startInstance(store, { tools })
    let writes = 0
    link.refuses = (sql) => writesGrant(sql) && ++writes === 1

    expect(await connect().setMode('write', 'disabled')).toEqual({ accepted: true })
    expect(writes).toBe(2)
    expect(await (await startInstance(store, { tools })).chat.getTools()).toEqual([])
  })

  it('is refused, and has no effect, when it cannot be stored', async () => {
    const { chat, connect, link } = await startInstance(await emptyStore(), { tools })
    link.refuses = writesGrant
    expect(await connect().setMode('write', 'always-allow')).toMatchObject({ code: 'unavailable' })

    link.refuses = undefined
    await chat.submit(turnOf(['write', {}]))
    await callIn(chat, 'pending')
  })

  it('is reported as unsaved when its answer was stored without it', async () => {
    const { chat, connect, link } = await startInstance(await emptyStore(), { tools })
    const client = connect()
    await chat.submit(turnOf(['write', {}]))
    const { key } = await callIn(client, 'pending')
    link.refuses = writesGrant

    expect(await client.respond(key, { action: 'allow', scope: 'always' })).toEqual({ accepted: true })
    await callIn(client, 'succeeded')
    await until(() => client.store.getState().storageError && client.store.getState().grants.length === 0)
    await chat.getCalls()
    const later = connect()
    await callIn(later, 'succeeded')
    expect([client, later].map(({ store }) => store.getState().storageError?.operation)).toEqual([
      'write',
      'write',
    ])
  })

  it('can be taken back on another instance, though it could not be read back here', async () => {
    const store = await emptyStore()
    const [a, b] = [await startInstance(store, { tools }), await startInstance(store, { tools })]
    await a.chat.getCalls()
    a.link.refuses = readsGrants
    await a.connect().setMode('write', 'always-allow')
    a.link.refuses = undefined
    await b.connect().setMode('write', 'disabled')

    await until(async () => (await a.chat.getTools()).length === 0)
    expect(await a.chat.run({ name: 'write' })).toMatchObject({ status: 'denied' })
  })
})
