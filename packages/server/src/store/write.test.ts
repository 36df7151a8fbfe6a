import type { Call } from '@callgate/core'
import { expect, it } from 'vitest'
import { createJournal } from '../session/journal.js'
import { StoredCalls } from '../session/stored-calls.js'
import { describeStores } from '../test-support/stores.js'
import { createBatches } from './batches.js'
import { openConversation } from './conversation.js'
import type { CallWrite, Write } from './write.js'

/** It takes a number and changes nothing, so a commit that comes with it is not alone. */
const COMPANY: Write = { type: 'release', turn: 'none' }
const NO_GRANTS = '0:0'

function commit(revision: number, fields: Partial<Call>, more: Partial<CallWrite> = {}): CallWrite {
  const call = { key: 'key\0', turn: 'turn', revision, ...fields } as Call
  return { type: 'call', call, data: JSON.stringify(call), ...more }
}

const ASKING = commit(0, { status: 'pending', deadline: 5 }, { args: { text: '{}', parses: true } })

describeStores('a commit that is alone in its request', (emptyStore) => {
  async function open(conversation: string) {
    const database = await (await emptyStore()).open()
    const rows = await openConversation(database, createBatches(database), {
      conversation,
      owner: 'o',
      instance: 'i',
    })
    await rows.write([ASKING])
    const stored = () =>
      Promise.all(
        [
          '* from callgate_calls',
          'key, question from callgate_questions',
          'conversation, data from callgate_audit',
        ].map((what) => database.query(`select ${what}`)),
      )
    return { rows, stored }
  }

  it.each([
    ['a denial', commit(1, { status: 'denied' }, { audit: '{"who":"\\u0000"}' })],
    ['a new decision', commit(1, { status: 'deciding', deadline: 7.5 })],
    ['a claim', commit(1, { status: 'running' })],
    ['a large result', commit(1, { status: 'succeeded' }, { brief: '{}' })],
    ['a late answer', commit(2, { status: 'denied' }, { audit: '{}' })],
    ['an unknown call', commit(1, { key: 'other', status: 'denied' }, { audit: '{}' })],
  ])('stores what it would among others: %s', async (_, write) => {
    async function outcome(writes: Write[]) {
      const { rows, stored } = await open('chat')
      const { base, won, grantsStamp } = (await rows.write(writes))!
      return [base, won[0], grantsStamp, await stored()]
    }
    expect(await outcome([write])).toEqual(await outcome([write, COMPANY]))
  })

  const claim = (revision: number, seq: number, grantsStamp = NO_GRANTS): Write =>
    commit(revision, { status: 'running' }, { withClaim: { seq, grantsStamp } })

  it.each([
    [true, 'nothing has changed', claim(2, 1)],
    [false, 'the grants have', claim(2, 1, '1:1')],
    [false, 'the conversation has', claim(2, 0)],
    [false, 'the call is at another revision', claim(1, 1)],
  ])('with a claim wins (%s) when %s', async (wins, _, write) => {
    const { rows, stored } = await open('chat')
    const { won } = (await rows.write([write]))!
    const [calls, questions] = await stored()
    expect([won, calls, questions!.length]).toMatchObject(
      wins ? [[true], [{ revision: 2, worker: 'i' }], 0] : [[false], [{ revision: 0, worker: null }], 1],
    )
  })

  it('keeps its conditions when it is queued between other writes', async () => {
    const { rows } = await open('chat')
    const ignore = () => {}
    const journal = createJournal({
      rows,
      storedCalls: new StoredCalls(),
      instance: 'i',
      needsResults: () => false,
      onGrantsStamp: ignore,
      onChanges: ignore,
      onWritten: ignore,
      onGone: () => new Error('gone'),
    })
    const writes = [COMPANY, claim(2, 2, '1:1'), claim(2, 3), COMPANY]
    expect(await Promise.all(writes.map(journal.write))).toEqual([true, false, true, true])
  })
})
