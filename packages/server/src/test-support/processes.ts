import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { CallEvent } from '@callgate/core'
import { build } from 'vite'
import { onTestFinished } from 'vitest'

export interface ProcessOptions {
  folder?: string
  postgres?: string
  /** A file that gets the key of each call as it starts to run. */
  runLog: string
  /** A file that gets the key of each call that `onQuestion` has dealt with. */
  questionLog?: string
  leaseMs?: number
}

export interface InstanceProcess {
  origin: string
  submit(events: CallEvent[]): void
  kill(): Promise<unknown>
}

/** Bundles the instance from source, and returns a function that starts one. All are killed with the test. */
export async function prepareProcesses(): Promise<(options: ProcessOptions) => Promise<InstanceProcess>> {
  // Inside the package, so that the bundle finds the drivers.
  const cache = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url))
  mkdirSync(cache, { recursive: true })
  const outDir = mkdtempSync(join(cache, 'instance-'))
  const kills: InstanceProcess['kill'][] = []
  onTestFinished(async () => {
    await Promise.all(kills.map((kill) => kill()))
    rmSync(outDir, { recursive: true })
  })
  await build({
    configFile: false,
    logLevel: 'error',
    root: fileURLToPath(new URL('../..', import.meta.url)),
    ssr: { noExternal: [/^@callgate\//], resolve: { conditions: ['@callgate/source', 'node'] } },
    build: {
      ssr: fileURLToPath(new URL('instance-process.ts', import.meta.url)),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'instance.mjs' } },
    },
  })

  return async (options) => {
    const child = fork(join(outDir, 'instance.mjs'), [JSON.stringify(options)], { execArgv: [] })
    const exited = once(child, 'exit')
    const kill = (): Promise<unknown> => (child.kill('SIGKILL'), exited)
    kills.push(kill)
    const [{ port, error }] = await Promise.race([
      once(child, 'message'),
      exited.then(() => [{ error: 'It exited.' }]),
    ])
    if (error) throw new Error(error)
    return { origin: `http://127.0.0.1:${port}`, submit: (events) => void child.send(events), kill }
  }
}

/** The keys of the calls that have started to run, once for each start. */
export const readRuns = (runLog: string): string[] =>
  existsSync(runLog) ? readFileSync(runLog, 'utf8').split('\n').filter(Boolean) : []
