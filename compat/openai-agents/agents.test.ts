import { connectAgents } from '@callgate/adapters/openai-agents'
import { createGate, type GateOptions } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { Agent, applyPatchTool, hostedMcpTool, shellTool, tool } from '@openai/agents'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { shows, startConversation } from '../test-support/conversation.js'
import { startApp } from './test-support/app.js'

const ALLOW = { action: 'allow' } as const
const write = (path: string, id?: string) => ({ id, name: 'write', args: { path } })
const helper = (id?: string) => ({ id, name: 'helper', args: { input: 'Do it.' } })

async function start(options?: GateOptions, ...given: Parameters<typeof startApp>) {
  const app = await startApp(...given)
  const gate = createGate(options)
  return { ...app, ...app.open(gate), gate }
}

test.each(['Responses', 'Chat Completions'])('arguments show as they stream from %s', async (api) => {
  const { model, gate, send } = await start(
    { defaultMode: 'always-allow' },
    undefined,
    [],
    api === 'Responses',
  )
  const seen = () =>
    expect.poll(() => gate.getCalls()).toMatchObject([{ status: 'streaming', args: { path: 'a-lo' } }])
  model.script.push([{ ...write('a-long-name-ends'), pause: seen }])
  expect((await send('Go.'))?.finalOutput).toBe('Done.')
  await shows(gate, 'succeeded')
})

test("an agent tool's calls nest, and are asked about, even under the same id", async () => {
  const { model, gate, send, ran } = await start()
  model.script.push([helper('same')], [write('a', 'same'), write('b')])
  const done = send('Go.')
  const [parent, a, b] = await shows(gate, 'running', 'pending', 'pending')
  expect([a!.parentKey, b!.parentKey]).toEqual([parent!.key, parent!.key])
  await gate.respond(a!.key, ALLOW)
  await gate.respond(b!.key, { action: 'deny' })
  await done
  expect(await shows(gate, 'succeeded', 'succeeded', 'denied')).toMatchObject([
    { result: 'Done.' },
    { result: 'wrote a' },
    {},
  ])
  expect(ran).toEqual(['a'])
})

test('a nested question is taken up from a saved state', async () => {
  const { model, gate, send, open, approvals, ran } = await start()
  model.script.push([helper()], [write('a')])
  void send('Go.')
  await shows(gate, 'running', 'pending')
  approvals.dispose()
  const after = createGate({ restore: gate.snapshot() })
  const done = open(after).resume()
  await expect.poll(() => after.getCalls().at(-1)?.status).toBe('pending')
  await after.respond(after.getCalls().at(-1)!.key, ALLOW)
  await done
  await shows(after, 'succeeded', 'cancelled', 'succeeded')
  expect(ran).toEqual(['a'])
})

test.each(['allow', 'deny'] as const)('a saved state is not resumed twice after "%s"', async (action) => {
  const { model, gate, send, open, ran } = await start()
  model.script.push([write('a')])
  const done = send('Go.')
  await gate.respond((await shows(gate, 'pending'))[0]!.key, { action })
  await done
  await expect(open(createGate({ restore: gate.snapshot() })).resume()).rejects.toThrow('resumed already')
  expect(ran).toHaveLength(action === 'allow' ? 1 : 0)
})

test('a tool that needs no approval is shown, and a throw or bad arguments are failures', async () => {
  const free = tool({ name: 'now', description: '', parameters: z.object({}), execute: () => 'noon' })
  const fail = () => Promise.reject(new Error('Disk full'))
  const { model, gate, send } = await start({ defaultMode: 'always-allow' }, fail, [free])
  model.script.push([{ name: 'now', args: {} }, write('a'), { name: 'write', args: '{"pa' }])
  await send('Go.')
  await shows(gate, 'succeeded', 'failed', 'failed')
  expect(model.unpaired()).toEqual([])
})

test('a shell call is judged as a command line, and several commands need a person', async () => {
  const run = vi.fn(async () => ({
    output: [{ stdout: 'clean', stderr: '', outcome: { type: 'exit' as const, exitCode: 0 } }],
  }))
  const rules: GateOptions['rules'] = [
    { action: 'allow', tool: 'shell', match: { command: { command: 'git status' } } },
  ]
  const { model, gate, send } = await start({ rules, matchers: [shellMatcher] }, undefined, [
    shellTool({ shell: { run }, needsApproval: true }),
  ])
  const shell = (...commands: string[]) => ({
    name: 'shell_call',
    isBuiltIn: true,
    args: { action: { commands } },
  })
  model.script.push([shell('git status')], [shell('git status', 'git status')])
  const done = send('Go.')
  const [first, second] = await shows(gate, 'succeeded', 'pending')
  expect([first!.result, second!.needsHuman]).toEqual(['clean', true])
  await gate.respond(second!.key, { action: 'deny' })
  await done
  await shows(gate, 'succeeded', 'denied')
  expect(run).toHaveBeenCalledOnce()
})

test('an allow for patches that change files does not cover deleting or moving one', async () => {
  const editor = { createFile: vi.fn(), updateFile: vi.fn(), deleteFile: vi.fn() }
  const modes = { 'apply_patch.update_file': 'always-allow' } as const
  const { model, gate, send } = await start({ modes }, undefined, [
    applyPatchTool({ editor, needsApproval: true }),
  ])
  const patch = (operation: object) => ({
    name: 'apply_patch_call',
    isBuiltIn: true,
    args: { operation: { path: 'a', ...operation } },
  })
  const update = { type: 'update_file', diff: '+text' }
  model.script.push([patch(update)], [patch({ type: 'delete_file' }), patch({ ...update, move_to: 'b' })])
  void send('Go.')
  expect(await shows(gate, 'succeeded', 'pending', 'pending')).toMatchObject([
    { kind: 'write' },
    { kind: 'delete' },
    {},
  ])
  expect([editor.updateFile.mock.calls.length, editor.deleteFile.mock.calls.length]).toEqual([1, 0])
})

test("a hosted MCP call is asked about under its server's name, and gets its result", async () => {
  const docs = hostedMcpTool({
    serverLabel: 'docs',
    serverUrl: 'https://docs.example/mcp',
    requireApproval: 'always',
  })
  const { model, gate, send } = await start({}, undefined, [docs])
  const item = (name: string, id: string, more = {}) => ({
    name,
    id,
    isBuiltIn: true,
    args: { server_label: 'docs', name: 'search', arguments: '{"q":1}', ...more },
  })
  model.script.push(
    [item('mcp_approval_request', 'yes'), item('mcp_approval_request', 'no')],
    [item('mcp_call', 'run', { approval_request_id: 'yes', output: 'found' })],
  )
  const done = send('Go.')
  const [yes, no] = await shows(gate, 'pending', 'pending')
  expect(yes).toMatchObject({ toolId: 'mcp:docs/search', args: { q: 1 } })
  await gate.respond(yes!.key, ALLOW)
  await gate.respond(no!.key, { action: 'deny' })
  await done
  expect(await shows(gate, 'succeeded', 'denied')).toMatchObject([{ result: 'found' }, {}])
  const answers = model.requests[1].input.filter(({ type }: any) => type === 'mcp_approval_response')
  expect(answers).toMatchObject([
    { approval_request_id: 'yes', approve: true },
    { approval_request_id: 'no', approve: false },
  ])
})

test('a handoff is a call that ends', async () => {
  const { model, gate, approvals, runner } = await start()
  const agent = new Agent({ name: 'Triage', handoffs: [new Agent({ name: 'Billing' })] })
  model.script.push([{ name: 'transfer_to_Billing', args: {} }])
  await approvals.run('Go.', (next, options) => runner.run(agent, next, options))
  await shows(gate, 'succeeded')
})

test('after Stop on a question, the history can be sent again', async () => {
  const { model, gate, send } = await start()
  model.script.push([write('a')])
  const stopped = send('Go.')
  await shows(gate, 'pending')
  await gate.cancel()
  await send([...(await stopped)!.history, { role: 'user', content: 'Never mind.' }])
  expect(model.requests).toHaveLength(2)
  expect(model.unpaired()).toEqual([])
})

test('a reused id, which the SDK refuses, runs nothing and leaves no card open', async () => {
  const { model, gate, send, ran } = await start({ defaultMode: 'always-allow' })
  model.script.push([write('a', 'same')], [write('b', 'same')])
  await expect(send('Go.')).rejects.toThrow('reused')
  await shows(gate, 'succeeded', 'cancelled')
  expect(ran).toEqual(['a'])
})

test('an agent that never stops is paused, until a person presses Retry', async () => {
  const { model, gate, approvals, agent, runner, ran } = await start({
    defaultMode: 'always-allow',
    onEvent() {},
  })
  model.script.push(...Array.from({ length: 21 }, (_, turn) => [write(String(turn))]))
  const done = approvals.run('Go.', (next, options) => runner.run(agent, next, { ...options, maxTurns: 99 }))
  await expect.poll(() => gate.getCalls()[20]?.delivery?.status).toBe('failed')
  expect(ran).toHaveLength(20)
  await gate.retry(gate.getCalls()[20]!.key)
  expect((await done)?.finalOutput).toBe('Done.')
})

test("a browser answers through a server's conversation", async () => {
  const [{ conversation, browser }, { model, open, ran }] = await Promise.all([
    startConversation(),
    startApp(),
  ])
  model.script.push([helper()], [write('a'), write('b')])
  const done = open(conversation).send('Go.')
  const [parent, a, b] = await shows(browser, 'running', 'pending', 'pending')
  expect(a!.parentKey).toBe(parent!.key)
  await browser.respond(a!.key, ALLOW)
  await browser.respond(b!.key, { action: 'deny' })
  await done
  await shows(browser, 'succeeded', 'succeeded', 'denied')
  expect(ran).toEqual(['a'])
})

test('events that cannot be read are reported, and leave no card open', async () => {
  const { model, gate, agent, runner, ran } = await start()
  const onError = vi.fn()
  const odd = [
    null,
    { item: { type: 'tool_call_item', rawItem: { type: 'function_call' } } },
    { item: { type: 'tool_call_output_item', rawItem: { type: 'shell_call_output', callId: 'a' } } },
  ]
  model.script.push([write('a')])
  const done = connectAgents(gate, { onError }).run('Go.', async (next, options) => {
    const result = await runner.run(agent, next, options)
    const events = result[Symbol.asyncIterator]()
    return Object.assign(result, {
      async *[Symbol.asyncIterator]() {
        yield* odd as never[]
        yield* { [Symbol.asyncIterator]: () => events }
      },
    })
  })
  await gate.respond((await shows(gate, 'pending'))[0]!.key, { action: 'deny' })
  expect(onError).toHaveBeenCalledTimes(odd.length)
  await done
  await shows(gate, 'denied')
  expect(ran).toEqual([])
})
