import { fromTheia } from '@callgate/adapters/theia'
import { createGate, toolOutput } from '@callgate/core'
import {
  createToolCallError,
  ToolInvocationContext,
  type ToolRequest,
} from '@theia/ai-core/lib/common/language-model.js'
import { ToolInvocationRegistryImpl } from '@theia/ai-core/lib/common/tool-invocation-registry.js'
import {
  CancellationToken,
  CancellationTokenSource,
  checkCancelled,
} from '@theia/core/lib/common/cancellation.js'
import { DisposableCollection } from '@theia/core/lib/common/disposable.js'
import { timeout } from '@theia/core/lib/common/promise-util.js'
import { expect, test, vi } from 'vitest'
import { answerNext, callWhen } from '../../packages/adapters/src/test-support/call-when.js'
import { gateFor } from './example.js'

const theiaTool = (handler: ToolRequest['handler'], name = 'build'): ToolRequest => ({
  id: `workspace.${name}`,
  name,
  parameters: { type: 'object', properties: {} },
  handler,
})

const gateWith = (tool: ToolRequest, context?: ToolInvocationContext) =>
  createGate({ tools: [fromTheia(tool)], defaultMode: 'always-allow', context })

/** Starts a call whose handler never returns, and gives the token that it was handed. */
async function startEndless(context?: ToolInvocationContext) {
  const handler = vi.fn<ToolRequest['handler']>(() => new Promise(() => {}))
  const gate = gateWith(theiaTool(handler), context)
  const ended = gate.run({ name: 'build' })
  await expect.poll(() => handler.mock.calls).toHaveLength(1)
  return { gate, ended, token: ToolInvocationContext.getCancellationToken(handler.mock.calls[0]![1])! }
}

test('a registry tool is asked about, and runs with its arguments and call id', async () => {
  const registry = new ToolInvocationRegistryImpl()
  const gate = gateFor(registry)
  registry.registerTool(theiaTool(async (args, ctx) => `${args} ${ToolInvocationContext.getToolCallId(ctx)}`))

  const ended = gate.run({ id: 'call_1', name: 'build', args: '{"target":"web"}' })
  expect(await answerNext(gate, { action: 'allow' })).toMatchObject({ toolId: 'workspace.build' })
  expect(await ended).toMatchObject({ status: 'succeeded', result: '{"target":"web"} call_1' })
})

test('registering another tool does not disturb an open question', async () => {
  const registry = new ToolInvocationRegistryImpl()
  registry.registerTool(theiaTool(async () => 'built'))
  const gate = gateFor(registry)
  const [before] = gate.getTools()
  void gate.run({ name: 'build' })
  const { key, revision } = await callWhen(gate, 'pending')

  registry.registerTool(theiaTool(async () => 'tested', 'test'))
  expect(gate.getTools()[0]).toBe(before)
  expect(await gate.respond(key, { action: 'allow', revision })).toEqual({ accepted: true })
})

test("Stop cancels the token, as Theia's own helpers see it", async () => {
  const { gate, ended, token } = await startEndless()
  expect(CancellationToken.is(token)).toBe(true)
  expect(token.isCancellationRequested).toBe(false)
  const waiting = timeout(600_000, token).catch((error: Error) => error)

  await gate.cancel()
  expect(await waiting).toMatchObject({ message: 'Cancelled' })
  expect(() => checkCancelled(token)).toThrow('Cancelled')
  expect((await ended).status).toBe('interrupted')
})

test('a listener keeps its `this`, can be disposed, and is called even when it comes late', async () => {
  const { gate, token } = await startEndless()
  const [kept, dropped, late] = [vi.fn(), vi.fn(), vi.fn()]
  const owner = {}
  const group = new DisposableCollection()
  token.onCancellationRequested(kept, owner)
  token.onCancellationRequested(dropped, undefined, group)
  group.dispose()

  await gate.cancel()
  token.onCancellationRequested(late)
  expect(late).not.toHaveBeenCalled()
  await expect.poll(() => late.mock.calls).toHaveLength(1)
  expect(kept.mock.contexts[0]).toBe(owner)
  expect(dropped).not.toHaveBeenCalled()
})

test("the host's own token still cancels the tool", async () => {
  const source = new CancellationTokenSource()
  const { token } = await startEndless({ cancellationToken: source.token })
  source.cancel()
  expect(token.isCancellationRequested).toBe(true)
})

test('an error result is a failure, whose text the model reads', async () => {
  const call = await gateWith(theiaTool(async () => createToolCallError('No such target'))).run({
    name: 'build',
  })
  expect(call.status).toBe('failed')
  expect(toolOutput(call)).toMatchObject({ isError: true, text: expect.stringContaining('No such target') })
})

test.each([
  undefined,
  '',
  { content: 'text' },
  { content: [null] },
  { content: [{ type: 'text', text: 'error' }] },
])('the result %j is a success', async (result) => {
  const call = await gateWith(theiaTool(async () => result)).run({ name: 'build' })
  expect([call.status, call.result]).toEqual(['succeeded', result])
})

test('a tool written as a class keeps its deny list and its warning', async () => {
  class Shell implements ToolRequest {
    #forbidden = 'rm'
    id = 'shell'
    name = 'shell'
    parameters = { properties: {} }
    get confirmAlwaysAllow(): string {
      return 'Runs any command.'
    }
    checkAutoAction(args: string) {
      return args.includes(this.#forbidden) ? ({ action: 'deny', reason: 'Not that.' } as const) : undefined
    }
    async handler(): Promise<string> {
      return `anything but ${this.#forbidden}`
    }
  }
  const gate = gateWith(new Shell())
  expect((await gate.run({ name: 'shell', args: { command: 'rm' } })).status).toBe('denied')

  const ended = gate.run({ name: 'shell', args: { command: 'ls' } })
  expect((await answerNext(gate, { action: 'allow' })).warning).toBe('Runs any command.')
  expect((await ended).result).toBe('anything but rm')
})
