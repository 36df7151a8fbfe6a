// A throwaway PostgreSQL cluster on loopback, for tests and the benchmark. It touches no other cluster.
import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'

const HOW_TO_INSTALL = `PostgreSQL's initdb and postgres were not found. Install version 13 or later:
  Debian, Ubuntu   apt-get install postgresql
  conda-forge      micromamba install -c conda-forge postgresql
  macOS            brew install postgresql@17
or set POSTGRES_BIN to the folder that holds them.`

function findBinaries() {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : []
  const folders = process.env.POSTGRES_BIN
    ? [process.env.POSTGRES_BIN]
    : [
        ...versions.map((version) => join(debian, version, 'bin')),
        ...(process.env.PATH ?? '').split(delimiter),
      ]
  const folder = folders.find((each) => ['initdb', 'postgres'].every((name) => existsSync(join(each, name))))
  if (!folder) throw new Error(HOW_TO_INSTALL)
  return dirname(realpathSync(join(folder, 'initdb')))
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

function whenReady(postgres) {
  let log = ''
  return new Promise((resolve, reject) => {
    postgres.stderr.on('data', (text) => {
      log = (log + text).slice(-4000)
      if (log.includes('ready to accept connections')) resolve()
    })
    postgres.on('error', reject).on('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)))
  })
}

/** Starts a cluster with PostgreSQL's default durability. Resolves to its URL, its version and `stop`. */
export async function startCluster() {
  const binaries = findBinaries()
  const user = unprivilegedUser()
  const folder = mkdtempSync(join(user ? '/tmp' : tmpdir(), 'callgate-postgres-'))
  function removeFolder(tries = 5) {
    try {
      rmSync(folder, { recursive: true, force: true })
    } catch (error) {
      // A cluster that is still quitting may add or take away a file meanwhile.
      if (tries === 1) throw error
      removeFolder(tries - 1)
    }
  }
  // Without the caller's PG* variables, which may point at a cluster of theirs.
  const how = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } }
  const run = (name, args) => execFileSync(join(binaries, name), args, { ...how, encoding: 'utf8' })
  try {
    const password = randomUUID()
    writeFileSync(join(folder, 'password'), password)
    if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid)
    run('initdb', [
      '-D',
      'data',
      '-U',
      'callgate',
      '--pwfile=password',
      '--auth=scram-sha-256',
      '-E',
      'UTF8',
      '-N',
    ])

    const port = await freePort()
    const postgres = spawn(
      join(binaries, 'postgres'),
      ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', ''],
      {
        ...how,
        stdio: ['ignore', 'ignore', 'pipe'],
      },
    )
    const exited = new Promise((resolve) => postgres.on('close', resolve))
    const stopNow = () => {
      postgres.kill('SIGQUIT')
      removeFolder()
    }
    process.on('exit', stopNow)
    await whenReady(postgres)
    return {
      url: `postgres://callgate:${password}@127.0.0.1:${port}/postgres`,
      version: /\d+(\.\d+)?/.exec(run('postgres', ['--version']))[0],
      async stop() {
        process.off('exit', stopNow)
        postgres.kill('SIGINT')
        await exited
        removeFolder()
      },
    }
  } catch (error) {
    removeFolder()
    throw error
  }
}
