// Runs the pinned pnpm through npm, so that nobody has to install it first.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))

/** Runs pnpm in the repository root and returns its exit code. */
export function pnpm(args, { quiet = false } = {}) {
  const command = ['exec', '--yes', '--prefer-offline', `--package=${packageManager}`, '--', 'pnpm', ...args]
  const stdio = ['inherit', quiet ? 'ignore' : 'inherit', 'inherit']
  const options = { stdio, cwd: fileURLToPath(new URL('..', import.meta.url)) }
  // Under `npm run`, npm names its own script, which spares Windows a shell.
  const npmScript = process.env.npm_execpath?.endsWith('npm-cli.js') && process.env.npm_execpath
  const { status, error } = npmScript
    ? spawnSync(process.execPath, [npmScript, ...command], options)
    : spawnSync('npm', command, { ...options, shell: process.platform === 'win32' })
  if (error) console.error(`Could not run npm to fetch ${packageManager}: ${error.message}`)
  return status ?? 1
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(pnpm(process.argv.slice(2)))
