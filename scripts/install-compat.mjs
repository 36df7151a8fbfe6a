import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Installs the pinned packages of a project in compat/, unless they are there already. Returns an exit code. */
export function install(name) {
  const cwd = fileURLToPath(new URL(`../compat/${name}`, import.meta.url))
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
