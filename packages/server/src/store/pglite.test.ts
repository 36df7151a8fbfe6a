import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { connectGate } from '../client/index.js'
import { pgliteStore } from '../index.js'
import { callIn, turnOf, until } from '../test-support/harness.js'
import { prepareProcesses, readRuns } from '../test-support/processes.js'
import { testFolder } from '../test-support/stores.js'
import { lockFolder } from './folder-lock.js'

it(
  'refuses a second process, and after a kill opens at once with every answer and question',
  { timeout: 180_000 },
  async () => {
    const start = await prepareProcesses()
    const options = {
      folder: join(testFolder(), 'new', 'folder'),
      runLog: join(testFolder(), 'runs'),
      leaseMs: 600_000,
    }
    let instance = await start(options)
    const client = connectGate({ url: '/chat', fetch: (path, init) => fetch(instance.origin + path, init) })
    onTestFinished(client.close)
    await expect(start(options)).rejects.toThrow(/already open.*postgresStore/)

    instance.submit(turnOf(['work', { ms: 600_000 }], ['work', { ms: 0 }], ['work', { ms: 0 }]))
    const asked = await callIn(client, 'pending', 2)
    const [first, second] = client.getCalls()
    await client.respond(first!.key, { action: 'allow' })
    await until(() => readRuns(options.runLog).length)
    expect(await client.respond(second!.key, { action: 'allow' })).toEqual({ accepted: true })
    await instance.kill()
    await until(() => client.store.getState().connection === 'offline')

    instance = await start(options)
    await callIn(client, 'succeeded', 1)
    expect(client.getCalls()).toMatchObject([{ status: 'interrupted' }, {}, asked])
    expect(asked.deadline).toBeDefined()
    expect(readRuns(options.runLog)).toEqual([first!.key, second!.key])
  },
)

it('starts over when the last process died while creating the database', { timeout: 180_000 }, async () => {
  const folder = testFolder()
  mkdirSync(join(folder, 'pgdata'))
  writeFileSync(join(folder, 'pgdata', 'PG_VERSION'), '')
  writeFileSync(join(folder, 'creating'), '')
  const store = pgliteStore(folder)
  expect(await store.claim('id')).toBe(true)
  await store.close()
  await expect(store.claim('id')).rejects.toThrow(/closed/)

  const reopened = pgliteStore(folder)
  expect(await reopened.claim('id')).toBe(false)
  await reopened.close()
})

it.each(['short', 'long'.repeat(50)])(
  'gives a folder named %s to at most one of those who ask together',
  async (name) => {
    const folder = join(testFolder(), name)
    const attempts = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)))
    const holders = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? attempt.value : []))
    expect(holders.length).toBeLessThanOrEqual(1)
    await holders[0]?.()

    const unlock = await lockFolder(folder)
    await expect(lockFolder(folder)).rejects.toThrow(/already open/)
    await unlock()
    expect(readdirSync(folder)).toEqual([])
  },
)
