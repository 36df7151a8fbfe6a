import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { afterAll, beforeAll, describe, it, onTestFinished } from 'vitest'
import { pgliteStore, postgresStore, type AuditedStore } from '../index.js'

const CLUSTER = process.env.CALLGATE_TEST_POSTGRES

/** A suite that needs real PostgreSQL, which `npm run test:postgres` provides. */
export function describePostgres(name: string, suite: () => void): void {
  if (CLUSTER) describe(name, suite)
  else describe(name, () => it('needs PostgreSQL', ({ skip }) => skip('run `npm run test:postgres`')))
}

/** Creates an empty database in the throwaway cluster, and returns its URL. */
export async function createDatabase(): Promise<string> {
  const url = new URL(CLUSTER!)
  const name = `test_${randomUUID().replaceAll('-', '')}`
  const client = new pg.Client(CLUSTER)
  await client.connect()
  await client.query(`create database ${name}`)
  await client.end()
  url.pathname = name
  return url.href
}

/** A pool that ends with the test. */
export function testPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({ connectionString, max: 5 })
  onTestFinished(() => pool.end())
  return pool
}

/** A folder that is removed with the test. */
export function testFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'callgate-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Runs a suite on PGlite and on PostgreSQL. Its tests share one store, each finding it empty. */
export function describeStores(name: string, suite: (emptyStore: () => Promise<AuditedStore>) => void): void {
  function withStore(create: () => Promise<[AuditedStore, () => unknown]>): void {
    let store: AuditedStore
    let cleanUp: () => unknown
    beforeAll(async () => {
      ;[store, cleanUp] = await create()
      await store.open()
    })
    afterAll(async () => {
      await store.close()
      await cleanUp()
    })
    suite(async () => {
      await (
        await store.open()
      ).script('delete from callgate_conversations; delete from callgate_grants; delete from callgate_audit')
      return store
    })
  }

  describe(`${name}, on PGlite`, () =>
    withStore(async () => {
      const folder = mkdtempSync(join(tmpdir(), 'callgate-'))
      return [pgliteStore(folder), () => rmSync(folder, { recursive: true, force: true })]
    }))
  describePostgres(`${name}, on PostgreSQL`, () =>
    withStore(async () => {
      const pool = new pg.Pool({ connectionString: await createDatabase() })
      return [postgresStore(pool), () => pool.end()]
    }),
  )
}
