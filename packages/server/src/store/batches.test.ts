import { expect, it } from 'vitest'
import { faultyStore } from '../test-support/faulty-store.js'
import { describeStores } from '../test-support/stores.js'
import { createBatches } from './batches.js'
import { openConversation } from './conversation.js'
import type { Write } from './write.js'

const HOLD: Write = { type: 'hold', turn: 'turn' }

describeStores('conversations that read or write together', (emptyStore) => {
  async function open(...ids: string[]) {
    const { store, link } = faultyStore(await emptyStore())
    const database = await store.open()
    const batches = createBatches(database)
    const chats = await Promise.all(
      ids.map((conversation) =>
        openConversation(database, batches, { conversation, owner: 'o', instance: 'i' }),
      ),
    )
    return { store, link, chats }
  }

  it('share a statement, and each hears how its own writes went', async () => {
    const { store, link, chats } = await open('c', 'deleted', 'a')
    await store.deleteConversation('deleted')
    await chats[0]!.write([HOLD])
    let statements = 0
    link.refuses = () => ++statements < 0

    const lost: Write = { type: 'delta', key: 'unknown', start: 0, text: '' }
    expect(
      await Promise.all(chats.map((chat, n) => chat.write(n === 0 ? [lost, HOLD] : [HOLD]))),
    ).toMatchObject([{ base: 1, won: [false, true] }, undefined, { base: 0, won: [true] }])
    expect(statements).toBe(1)
  })

  it('share a statement to read, and each gets its own changes', async () => {
    const { store, link, chats } = await open('c', 'deleted', 'a')
    await store.deleteConversation('deleted')
    await chats[2]!.write([HOLD])
    let statements = 0
    link.refuses = () => ++statements < 0
    const changes = await Promise.all(chats.map((chat) => chat.read(0)))
    expect([changes.map((each) => each?.held.size), statements]).toEqual([[0, undefined, 1], 1])
  })

  it('do not wait for a statement that is held up', async () => {
    const query = async (_: string, [json]: string[]) =>
      json!.includes('slow') ? new Promise(() => {}) : [{ n: 1 }]
    const { write } = createBatches({ query } as never)
    void write({ chat: 'slow' }, false)
    await new Promise(setImmediate)
    expect(await write({ chat: 'quick' }, false)).toHaveLength(1)
  })

  it('try again apart, when one of them cannot be stored', async () => {
    const { chats } = await open('faulty', 'sound')
    const overflowing: Write = {
      type: 'progress',
      call: { key: 'key', revision: 2 ** 40 } as never,
      data: '',
    }
    const attempt = async (): Promise<string[]> => {
      const results = await Promise.allSettled([chats[0]!.write([overflowing]), chats[1]!.write([HOLD])])
      return results.map(({ status }) => status)
    }
    await chats[0]!.write([
      { type: 'call', call: { key: 'key', turn: 't', revision: 0 } as never, data: '{}' },
    ])

    expect(await attempt()).toEqual(['rejected', 'rejected'])
    expect(await attempt()).toEqual(['rejected', 'fulfilled'])
  })
})
