import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Options } from '@anthropic-ai/claude-agent-sdk'
import { onTestFinished } from 'vitest'
import { startModel } from '../../test-support/model.js'

/** Options for the real Claude Code runtime: a new home and folder, a dummy key, and only the scripted model. */
export async function startRuntime() {
  const model = await startModel()
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'callgate-claude-')))
  const [folder, home] = [join(root, 'work'), join(root, 'home')] as const
  for (const path of [folder, home]) mkdirSync(path)
  const abortController = new AbortController()
  const runtimes: ChildProcess[] = []
  onTestFinished(async () => {
    abortController.abort()
    // A runtime that is left to wind down goes on writing to its home.
    await Promise.all(runtimes.map((runtime) => runtime.kill('SIGKILL') && once(runtime, 'exit')))
    rmSync(root, { recursive: true, force: true, maxRetries: 10 })
  })

  const options: Options = {
    abortController,
    cwd: folder,
    model: 'scripted',
    title: 'A test',
    permissionMode: 'default',
    settingSources: [],
    spawnClaudeCodeProcess({ command, args, cwd, env }) {
      const runtime = spawn(command, args, { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] })
      runtimes.push(runtime)
      return runtime
    },
    env: {
      PATH: '/usr/bin:/bin',
      HOME: home,
      TMPDIR: root,
      CLAUDE_CONFIG_DIR: join(home, '.claude'),
      ANTHROPIC_API_KEY: 'dummy',
      ANTHROPIC_BASE_URL: model.origin,
      HTTP_PROXY: model.origin,
      HTTPS_PROXY: model.origin,
      NO_PROXY: '127.0.0.1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      DISABLE_AUTOUPDATER: '1',
    },
  }
  return { model, folder, root, options }
}
