import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { onTestFinished } from 'vitest'

/** Runs Node in the demo's folder for the length of one test, and resolves once it has printed its address. */
export async function startProcess(args: string[], env: Record<string, string>) {
  const cwd = fileURLToPath(new URL('../..', import.meta.url))
  const child = spawn(process.execPath, args, { cwd, env: { PATH: process.env.PATH, ...env } })
  const exited = once(child, 'exit')
  const stop = async (signal: NodeJS.Signals = 'SIGKILL'): Promise<void> => {
    child.kill(signal)
    await exited
  }
  onTestFinished(() => stop())

  let output = ''
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += stripVTControlCharacters(String(data))
        const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)
        if (address) resolve(address[0])
      })
    }
    void exited.then(() => reject(new Error(`It exited before it listened:\n${output}`)))
  })
  return { url, stop }
}
