// Installs dependencies when the lockfile has changed since the last install.
// Heavy projects are left out unless named: `node scripts/setup.mjs next-example`.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { pnpm } from './pnpm.mjs'

const HEAVY_PROJECTS = ['next-example', 'bench']

const stampFile = new URL('../node_modules/.callgate-install', import.meta.url)
const lockfile = createHash('sha256')
  .update(readFileSync(new URL('../pnpm-lock.yaml', import.meta.url)))
  .digest('hex')
const installed = existsSync(stampFile) ? JSON.parse(readFileSync(stampFile, 'utf8')) : { heavy: [] }
const heavy = [...new Set([...installed.heavy, ...process.argv.slice(2)])]

if (installed.lockfile !== lockfile || heavy.length > installed.heavy.length) {
  const leftOut = HEAVY_PROJECTS.filter((name) => !heavy.includes(name))
  const status = pnpm([
    'install',
    '--frozen-lockfile',
    '--prod=false',
    '--config.confirmModulesPurge=false',
    ...leftOut.map((name) => `--filter=!${name}`),
  ])
  if (status !== 0) process.exit(status)
  writeFileSync(stampFile, JSON.stringify({ lockfile, heavy }))
}
