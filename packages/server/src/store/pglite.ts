import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import type { Database, Listener } from './database.js'
import { lockFolder } from './folder-lock.js'
import { migrate } from './migrate.js'
import { createStore, type AuditedStore } from './store.js'

const VACUUM_EVERY = 10_000

async function openFolder(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite')
  const data = join(folder, 'pgdata')
  // A process that dies while creating the database leaves half of one, with nothing in it yet.
  const unfinished = join(folder, 'creating')
  if (existsSync(unfinished)) await rm(data, { recursive: true, force: true })
  if (!existsSync(data)) await writeFile(unfinished, '')
  const pglite = await PGlite.create(data)
  await rm(unfinished, { force: true })
  return pglite
}

async function connect(folder: string): Promise<Database> {
  const unlock = await lockFolder(folder)
  let pglite: PGlite | undefined
  const close = async (): Promise<void> => {
    try {
      await pglite?.close()
    } finally {
      await unlock()
    }
  }
  try {
    const opened = (pglite = await openFolder(folder))
    const listeners = new Set<Listener>()
    // Started anywhere, so that a process that is restarted often vacuums too.
    let queries = randomInt(VACUUM_EVERY)
    const database: Database = {
      async query<Row>(sql: string, params?: unknown[]) {
        // PGlite has no autovacuum. If this one fails, the next does its work.
        if (++queries % VACUUM_EVERY === 0) await opened.exec('vacuum analyze').catch(() => {})
        return (await opened.query<Row>(sql, params)).rows
      },
      script: async (sql) => void (await opened.exec(sql)),
      notify: async (payload) => listeners.forEach((listener) => listener.onMessage(payload)),
      listen(listener) {
        listeners.add(listener)
        return () => void listeners.delete(listener)
      },
      close,
    }
    await migrate(database)
    // Holding the folder proves that earlier instances are dead, so there is no lease to wait out.
    await database.query('delete from callgate_instances')
    return database
  } catch (error) {
    await close()
    throw error
  }
}

/** A store embedded in this process, kept in `folder`. One process at a time can open it. */
export function pgliteStore(folder: string = '.callgate'): AuditedStore {
  if (typeof folder !== 'string' || !folder) {
    throw new TypeError(`pgliteStore takes the path of a folder, such as pgliteStore('.callgate').`)
  }
  const path = resolve(folder)
  return createStore(() => connect(path))
}
