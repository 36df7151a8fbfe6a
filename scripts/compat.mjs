// `npm run test:compat [name...]`: installs each project in compat/, type-checks it and runs its tests.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pnpm } from './pnpm.mjs'

const compat = fileURLToPath(new URL('../compat', import.meta.url))
const projects = readdirSync(compat).filter((name) => existsSync(join(compat, name, 'package.json')))
const chosen = process.argv.length > 2 ? process.argv.slice(2) : projects

const unknown = chosen.find((name) => !projects.includes(name))
if (unknown) {
  console.error(`There is no project compat/${unknown}. Choose from: ${projects.join(', ')}.`)
  process.exit(1)
}

/** Installs a project's pinned packages, unless they are there already. Returns an exit code. */
function install(name) {
  const cwd = join(compat, name)
  const stampFile = join(cwd, 'node_modules', '.callgate-install')
  const stamp = createHash('sha256')
    .update(readFileSync(join(cwd, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return 0
  // Peers such as React come from the workspace, so that a test has one copy of each.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--legacy-peer-deps', '--no-audit', '--no-fund']
  const { status } = spawnSync('npm', args, { cwd, stdio: 'inherit', shell: process.platform === 'win32' })
  if (status === 0) writeFileSync(stampFile, stamp)
  return status ?? 1
}

const failed = chosen.filter((name) => {
  console.log(`\ncompat/${name}`)
  const ownConfig = existsSync(join(compat, name, 'vitest.config.ts'))
  const tests = ownConfig
    ? [`compat/${name}/vitest.config.ts`]
    : ['compat/vitest.config.ts', `compat/${name}/`]
  return (
    install(name) ||
    pnpm(['exec', 'tsc', '-p', `compat/${name}`]) ||
    pnpm(['exec', 'vitest', 'run', '--config', ...tests])
  )
})
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}`)
  process.exit(1)
}
