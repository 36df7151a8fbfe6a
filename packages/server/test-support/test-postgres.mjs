// `npm run test:postgres`: runs the server's tests with a throwaway PostgreSQL cluster beside PGlite.
// Further arguments go to Vitest.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { startCluster } from './postgres-cluster.mjs'

const root = new URL('../../../', import.meta.url)
const given = process.argv.slice(2)
const filter = given.some((argument) => !argument.startsWith('-')) ? [] : ['packages/server']

const cluster = await startCluster().catch((error) => {
  console.error(error.message)
  process.exit(1)
})
console.log(`Started a throwaway PostgreSQL ${cluster.version}.`)

const vitest = spawn(
  process.execPath,
  [fileURLToPath(new URL('node_modules/vitest/vitest.mjs', root)), 'run', ...filter, ...given],
  { cwd: root, stdio: 'inherit', env: { ...process.env, CALLGATE_TEST_POSTGRES: cluster.url } },
)
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => vitest.kill(signal))
const [status] = await once(vitest, 'exit')
await cluster.stop()
process.exitCode = status ?? 1
