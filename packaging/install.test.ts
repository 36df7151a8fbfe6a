import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startProvider } from '../packages/adapters/src/wire/test-support/provider-server.js'
import { chunksOf } from '../packages/adapters/src/wire/test-support/replies.js'
import { launchChromium } from '../scripts/chromium.mjs'
import { commitToBranches, pack } from '../scripts/pack.mjs'

const root = join(import.meta.dirname, '..')
const scratch = mkdtempSync(join(tmpdir(), 'callgate-install-'))
const repository = join(scratch, 'callgate')
const names = ['core', 'react', 'adapters', 'server']
let tarballs: Record<string, string>

// A user's shell has none of the settings that npm and Vitest hand to this process.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|NODE_PATH|VITEST)/.test(name)),
)
const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })

beforeAll(async () => {
  tarballs = pack(scratch)
  await run(scratch, 'git', 'init', '--quiet', repository)
  await run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@callgate.invalid',
    'commit',
    '--allow-empty',
    '-m',
    'Start',
  )
  commitToBranches(tarballs, repository)
})
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

test.each(names)('publint and attw accept the tarball of %s', async (name) => {
  const tool = (command: string, ...args: string[]) =>
    run(root, join(root, 'node_modules/.bin', command), ...args)
  await expect(tool('publint', 'run', tarballs[name]!, '--strict')).resolves.toBeDefined()
  await expect(
    tool('attw', tarballs[name]!, '--profile', 'esm-only', '--exclude-entrypoints', 'styles.css'),
  ).resolves.toBeDefined()
})

test.each([
  { from: 'tarballs', react: 19, spec: (name: string) => tarballs[name]! },
  { from: 'a git URL', react: 18, spec: (name: string) => `git+${pathToFileURL(repository)}#built/${name}` },
])(
  'a new Vite app on React $react installs from $from, and a call is approved and runs',
  async ({ react, spec }) => {
    const app = join(scratch, `app-${react}`)
    cpSync(join(root, 'packaging/app'), app, { recursive: true })
    cpSync(join(root, 'packages/adapters/examples/quick-start.tsx'), join(app, 'quick-start.tsx'))
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }')
    const reacts = ['react', 'react-dom', '@types/react', '@types/react-dom'].map(
      (name) => `${name}@${react}`,
    )
    await run(
      app,
      'npm',
      'install',
      ...names.map(spec),
      ...reacts,
      'vite@8',
      'typescript@5',
      'openai@6',
      'zod@4',
    )
    await run(app, 'npm', 'exec', '--', 'tsc')
    await run(app, 'npm', 'exec', '--', 'vite', 'build')

    const rendered = await run(app, 'node', 'render-on-server.mjs')
    expect(rendered).toMatchObject({ stdout: expect.stringContaining('deploy_site'), stderr: '' })
    expect(
      readFileSync(join(app, 'node_modules/@callgate/react/dist/provider/gate-provider.js'), 'utf8'),
    ).toMatch(/^['"]use client/)

    const provider = await startProvider('openaiChat', [
      { chunks: chunksOf.openaiChat([{ id: 'c1', name: 'save_note', args: { text: 'Buy milk' } }]) },
      { chunks: chunksOf.openaiChat([{ text: 'Saved.' }]) },
    ])
    onTestFinished(provider.close)
    const server = await preview({
      root: app,
      configFile: false,
      preview: { host: '127.0.0.1', port: 0, proxy: { '/v1': provider.url } },
    })
    onTestFinished(() => server.close())
    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(error.message))
    await page.exposeFunction('breach', (directive: string) => faults.push(directive))
    await page.addInitScript(
      `addEventListener('securitypolicyviolation', (event) => breach(event.violatedDirective))`,
    )
    await page.goto(server.resolvedUrls!.local[0]!)

    const allow = page.getByRole('button', { name: /^Allow( once)?$/ })
    await allow.waitFor()
    expect(await page.evaluate('localStorage.getItem("note")')).toBeNull()
    expect(await allow.evaluate((button) => getComputedStyle(button).borderRadius)).not.toBe('0px')
    await allow.click()
    await expect
      .poll(() => provider.seen.requests[1]?.messages.at(-1).content, { timeout: 30_000 })
      .toBe('Buy milk')
    expect(await page.evaluate('localStorage.getItem("note")')).toBe('Buy milk')
    expect(await page.title()).toContain('path')
    expect(faults).toEqual([])
  },
)
