import { StoreError, type Database } from './database.js'
import { MIGRATIONS } from './migrations.js'

/** "callgate" in ASCII. Instances that start together take turns. */
const LOCK = `select pg_advisory_xact_lock(x'63616c6c67617465'::bigint);`

async function readVersion(database: Database): Promise<number> {
  const [table] = await database.query<{ name: string | null }>(
    `select to_regclass('callgate_migrations')::text as name`,
  )
  if (!table?.name) return 0
  const [row] = await database.query<{ version: number | null }>(
    'select max(version) as version from callgate_migrations',
  )
  return row?.version ?? 0
}

/** Brings the schema up to date, each version whole or not at all. Leaves a newer schema untouched. */
export async function migrate(database: Database, migrations: readonly string[] = MIGRATIONS): Promise<void> {
  let version = await readVersion(database)
  while (version < migrations.length) {
    const next = version + 1
    try {
      await database.script(`${LOCK}
        create table if not exists callgate_migrations (
          version integer primary key, applied_at timestamptz not null default now()
        );
        insert into callgate_migrations (version) values (${next});
        ${migrations[version]}`)
      version = next
    } catch (error) {
      // The insert fails when another instance got there first.
      version = await readVersion(database)
      if (version < next) throw error
    }
  }
  if (version > migrations.length) {
    throw new StoreError(
      `The database has Callgate schema version ${version}, and this @callgate/server knows versions up to ${migrations.length}. Upgrade @callgate/server. The data is untouched.`,
    )
  }
}
