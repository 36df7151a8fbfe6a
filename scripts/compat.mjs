// `npm run test:compat [name...]`: installs each project in compat/, type-checks it and runs its tests.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { install } from './install-compat.mjs'
import { pnpm } from './pnpm.mjs'

const NODE_22 = '22.23.3'

const compat = fileURLToPath(new URL('../compat', import.meta.url))
const projects = readdirSync(compat).filter((name) => existsSync(join(compat, name, 'package.json')))
const chosen = process.argv.length > 2 ? process.argv.slice(2) : projects

const unknown = chosen.find((name) => !projects.includes(name))
if (unknown) {
  console.error(`There is no project compat/${unknown}. Choose from: ${projects.join(', ')}.`)
  process.exit(1)
}

/** A Node that a project can run on. One whose `engines` asks for 22 gets it from npm, if this Node is older. */
function nodeFor(name) {
  const { engines } = JSON.parse(readFileSync(join(compat, name, 'package.json'), 'utf8'))
  if (!engines?.node || parseInt(process.versions.node) >= 22) return process.execPath
  const args = ['exec', '--yes', `--package=node@${NODE_22}`, '--', 'node', '-p', 'process.execPath']
  const found = spawnSync('npm', args, { encoding: 'utf8', shell: process.platform === 'win32' })
  const node = found.stdout.trim()
  if (found.status !== 0 || node === process.execPath)
    throw new Error(`compat/${name} needs Node 22, and npm could not install it.\n${found.stderr}`)
  return node
}

/** Runs Vitest on a Node that comes first in the PATH, since some SDKs start Node themselves. */
function vitest(node, args) {
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH }
  const options = { cwd: join(compat, '..'), env, stdio: 'inherit' }
  return spawnSync(node, ['node_modules/vitest/vitest.mjs', 'run', '--config', ...args], options).status ?? 1
}

const failed = chosen.filter((name) => {
  console.log(`\ncompat/${name}`)
  const ownConfig = existsSync(join(compat, name, 'vitest.config.ts'))
  const tests = ownConfig
    ? [`compat/${name}/vitest.config.ts`]
    : ['compat/vitest.config.ts', `compat/${name}/`]
  return install(name) || pnpm(['exec', 'tsc', '-p', `compat/${name}`]) || vitest(nodeFor(name), tests)
})
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}`)
  process.exit(1)
}
