import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdir, readdir, realpath, rm, symlink, unlink } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { StoreError } from './database.js'
import { digest } from './sql-text.js'

/** Unix cuts a socket's path at 104 bytes or so, and the lock's own name takes 19. */
const MAX_FOLDER_BYTES = 80
const LOCK_NAME = /^[0-9a-f]{8}\.lock\.sock$/

const inUse = (folder: string): StoreError =>
  new StoreError(
    `The PGlite folder ${folder} is already open, in another process or in this one. Stop that process, give this one another folder, or use postgresStore to run several.`,
  )

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen(path), 'listening')
  return server
}

const isListening = (path: string): Promise<boolean> =>
  new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy()
      resolve(true)
    })
    socket.on('error', ({ code }: NodeJS.ErrnoException) => {
      resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT')
    })
  })

async function lockWithPipe(folder: string): Promise<() => Promise<void>> {
  const server = await listen(`\\\\.\\pipe\\callgate-${digest(folder.toLowerCase())}`).catch(() => {
    throw inUse(folder)
  })
  return async () => void server.close()
}

async function lockWithSocket(folder: string): Promise<() => Promise<void>> {
  const token = randomBytes(4).toString('hex')
  const ownName = `${token}.lock.sock`
  const shortPath = Buffer.byteLength(folder) > MAX_FOLDER_BYTES ? join(tmpdir(), `cg-${token}`) : folder
  if (shortPath !== folder) await symlink(folder, shortPath)
  try {
    const server = await listen(join(shortPath, ownName))
    const unlock = async (): Promise<void> => {
      server.close()
      await rm(join(folder, ownName), { force: true })
    }
    // Listen first and look second: of two that start together, at least one sees the other.
    for (const name of await readdir(folder)) {
      if (name === ownName || !LOCK_NAME.test(name)) continue
      if (await isListening(join(shortPath, name))) {
        await unlock()
        throw inUse(folder)
      }
      await rm(join(folder, name), { force: true })
    }
    return unlock
  } finally {
    if (shortPath !== folder) await unlink(shortPath)
  }
}

/**
 * Takes a folder for this process alone, and returns the function that gives it back. The lock is a listening
 * socket, which the system closes however the process ends. A process id would not do: containers reuse them.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  const path = await realpath(folder)
  return process.platform === 'win32' ? lockWithPipe(path) : lockWithSocket(path)
}
