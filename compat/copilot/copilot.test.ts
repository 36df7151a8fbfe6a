import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { copilotPermissions } from '@callgate/adapters/copilot'
import { approveAll, createGate, isEnded, type GateOptions } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { CopilotClient, RuntimeConnection, type SessionConfig } from '@github/copilot-sdk'
import { expect, onTestFinished, test, vi } from 'vitest'
import { answerNext, callWhen } from '../../packages/adapters/src/test-support/call-when.js'
import { startSession } from './example.js'
import { freePort, startRuntime } from './test-support/runtime.js'

const bash = (command: string): [string, object] => ['bash', { command, description: 'Run it' }]

async function setUp(options?: GateOptions, config?: SessionConfig) {
  const runtime = await startRuntime()
  const gate = createGate(options)
  const session = await startSession(runtime.client, gate, { ...runtime.config, ...config })
  return {
    ...runtime,
    gate,
    session,
    chat: () => session.sendAndWait({ prompt: 'Go on.' }),
    exists: (name: string) => existsSync(join(runtime.folder, name)),
  }
}

test('a command waits for the person, runs once, and its card shows the output', async () => {
  const { gate, script, chat, exists, folder } = await setUp()
  const command = 'echo ran | tee -a log'
  script.push(bash(command))
  const reply = chat()
  expect(await callWhen(gate, 'pending')).toMatchObject({ kind: 'shell', args: { command }, note: 'Run it' })
  expect(exists('log')).toBe(false)

  await answerNext(gate, { action: 'allow' })
  await reply
  expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('ran\n')
  expect((await callWhen(gate, 'succeeded')).result).toContain('ran')
})

test('an answer that fails to arrive is shown, and Retry runs the command once', async () => {
  const { gate, script, chat, exists, folder, session } = await setUp()
  vi.spyOn(session.rpc.permissions, 'handlePendingPermissionRequest').mockRejectedValueOnce(new Error('Lost'))
  script.push(bash('echo ran >> log'))
  const reply = chat()
  await answerNext(gate, { action: 'allow' })
  const { key, delivery } = await callWhen(gate, (call) => call.delivery?.status === 'failed')
  expect([delivery, exists('log')]).toEqual([{ status: 'failed', message: 'Lost' }, false])

  await Promise.all([gate.retry(key), gate.retry(key), reply])
  await callWhen(gate, 'succeeded')
  expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('ran\n')
})

test('an allow does not carry over to a reused id, and the model reads the reason for a denial', async () => {
  const { gate, script, chat, exists, toolResults } = await setUp()
  script.push(bash('touch first'), bash('touch second'))
  const reply = chat()
  await answerNext(gate, { action: 'allow' })
  await answerNext(gate, { action: 'deny', reason: 'One is enough.' })
  await reply

  expect([exists('first'), exists('second')]).toEqual([true, false])
  expect(toolResults[1]).toContain('One is enough.')
  expect(gate.getCalls().map((call) => call.status)).toEqual(['succeeded', 'denied'])
})

test('a read shows its path, an edit its diff, and a custom tool its arguments', async () => {
  const handler = vi.fn(() => 'Deployed')
  const tools = [{ name: 'deploy', description: 'Deploys', parameters: { type: 'object' }, handler }]
  const { gate, script, chat, folder } = await setUp({}, { tools })
  const path = join(folder, 'note.txt')
  writeFileSync(path, 'hello\n')
  script.push(
    ['view', { path }],
    ['edit', { path, old_str: 'hello', new_str: 'bye' }],
    ['deploy', { to: 'test' }],
  )

  const reply = chat()
  const allow = () => answerNext(gate, { action: 'allow' })
  expect(await allow()).toMatchObject({ kind: 'read', args: { path } })
  expect(await allow()).toMatchObject({
    kind: 'write',
    args: { path, diff: expect.stringContaining('-hello\n+bye') },
  })
  expect(await allow()).toMatchObject({ toolId: 'deploy', args: { to: 'test' } })
  await reply
  expect(readFileSync(path, 'utf8')).toBe('bye\n')
  expect(handler).toHaveBeenCalledTimes(1)
})

test("an MCP server's tool has the id that the MCP adapter gives it", async () => {
  const { client, config, script, folder } = await startRuntime()
  const gate = createGate()
  const program = createRequire(new URL('../../packages/adapters/', import.meta.url)).resolve(
    '@modelcontextprotocol/server-filesystem/dist/index.js',
  )
  const mcpServers = { files: { command: process.execPath, args: [program, folder], tools: ['*'] } }
  const session = await startSession(client, gate, { ...config, mcpServers })
  const args = { path: join(folder, 'note.txt'), content: 'hello' }
  script.push(['files-write_file', args])

  const [asked] = await Promise.all([
    answerNext(gate, { action: 'allow' }),
    session.sendAndWait({ prompt: 'Go on.' }),
  ])
  expect(asked).toMatchObject({ kind: 'mcp', toolId: 'mcp:files/write_file', providerName: 'files', args })
  expect(readFileSync(args.path, 'utf8')).toBe('hello')
})

test("a hook's question shows its reason", async () => {
  const onPreToolUse = () => ({ permissionDecision: 'ask' as const, permissionDecisionReason: 'Production' })
  const { gate, script, chat, exists } = await setUp({}, { hooks: { onPreToolUse } })
  script.push(bash('touch made'))
  const [asked] = await Promise.all([answerNext(gate, { action: 'deny' }), chat()])
  expect(asked).toMatchObject({ toolId: 'hook:bash', note: 'Production', args: { command: 'touch made' } })
  expect(exists('made')).toBe(false)
})

test('the runtime does not say where a link leads, so path rules cannot tell', async () => {
  const { gate, script, chat, folder } = await setUp()
  const [path, link] = [join(folder, 'secret'), join(folder, 'link')]
  writeFileSync(path, 'hello')
  symlinkSync(path, link)
  script.push(['view', { path: link }])
  const [asked] = await Promise.all([answerNext(gate, { action: 'deny' }), chat()])
  expect(asked.args).toEqual({ path: link })
})

test('command rules allow and deny without asking', async () => {
  const { script, chat, exists } = await setUp({
    matchers: [shellMatcher],
    rules: [
      { action: 'allow', tool: 'shell', match: { command: { command: 'touch' } } },
      { action: 'deny', tool: 'shell', match: { command: { command: 'rm' } } },
    ],
  })
  script.push(bash('touch kept'), bash('touch other && rm kept'))
  await chat()
  expect([exists('kept'), exists('other')]).toEqual([true, false])
})

test('approveAll approves in an ordinary session', async () => {
  const { script, chat, exists } = await setUp({ handlers: [approveAll] })
  script.push(bash('touch made'))
  await chat()
  expect(exists('made')).toBe(true)
})

test('approveAll approves nothing in a managed session', async () => {
  const { gate, script, chat, exists } = await setUp({ handlers: [approveAll] }, { managedSettings: {} })
  script.push(bash('touch made'))
  await Promise.all([chat(), answerNext(gate, { action: 'deny' })])
  expect(exists('made')).toBe(false)
})

test('a managed ask outranks always-allow, and offers no standing allow', async () => {
  const { gate, script, chat, exists } = await setUp(
    { modes: { shell: 'always-allow' } },
    { managedSettings: { permissions: { ask: ['Shell(touch *)'] } } },
  )
  script.push(bash('touch made'))
  const reply = chat()
  expect(await answerNext(gate, { action: 'allow' })).toMatchObject({ needsHuman: true, scopes: ['once'] })
  await reply
  expect(exists('made')).toBe(true)
})

test('cancelling a card refuses the request, so the session goes on', async () => {
  const { gate, script, chat, exists } = await setUp()
  script.push(bash('touch made'))
  const reply = chat()
  await gate.cancel((await callWhen(gate, 'pending')).key)
  expect((await reply)?.data.content).toBe('Done.')
  expect(exists('made')).toBe(false)
})

test.each(['abort', 'disconnect'] as const)('session.%s closes the card', async (method) => {
  const { gate, script, session, exists } = await setUp()
  script.push(bash('touch made'))
  await session.send({ prompt: 'Go on.' })
  const { key } = await callWhen(gate, 'pending')
  await session[method]()
  await callWhen(gate, isEnded)
  expect(await gate.respond(key, { action: 'allow' })).toMatchObject({ accepted: false })
  expect(exists('made')).toBe(false)
})

test.each([true, false])('with ask: %s, another client can answer, and the card here closes', async (ask) => {
  const [port, connectionToken] = [await freePort(), crypto.randomUUID()]
  const { client, config, script, folder } = await startRuntime({
    connection: RuntimeConnection.forTcp({ port, connectionToken }),
  })
  const [here, there] = [createGate(), createGate()]
  const session = await client.createSession({ ...config, ...copilotPermissions(here, { ask }) })
  const other = new CopilotClient({
    connection: RuntimeConnection.forUri(`127.0.0.1:${port}`, { connectionToken }),
  })
  onTestFinished(async () => void (await other.stop()))
  await other.resumeSession(session.sessionId, { ...config, ...copilotPermissions(there) })

  script.push(bash('echo ran >> log'))
  const reply = session.sendAndWait({ prompt: 'Go on.' })
  const { key } = await callWhen(here, ask ? 'pending' : isEnded)
  await answerNext(there, { action: 'allow' })
  await reply

  await callWhen(here, 'succeeded')
  expect(await here.respond(key, { action: 'deny' })).toMatchObject({ accepted: false })
  expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('ran\n')
})
