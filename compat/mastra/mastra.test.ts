import type { AbstractAgent } from '@ag-ui/client'
import { MastraAgent } from '@ag-ui/mastra'
import { connectAgUi } from '@callgate/adapters/ag-ui'
import { createGate, type GateOptions } from '@callgate/core'
import { Mastra } from '@mastra/core'
import { Agent } from '@mastra/core/agent'
import { InMemoryStore } from '@mastra/core/storage'
import { createTool } from '@mastra/core/tools'
import { expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { answerNext, callWhen } from '../../packages/adapters/src/test-support/call-when.js'

// A real AG-UI backend: only its model is scripted.

type ScriptedCall = [id: string, name: string, args: object]

/** Makes the calls in `script`, one a turn, and then only talks. */
function scriptedModel(script: ScriptedCall[], prompts: string[]) {
  return {
    specificationVersion: 'v2',
    provider: 'scripted',
    modelId: 'scripted',
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('This model only streams.')),
    async doStream({ prompt }: { prompt: unknown }) {
      prompts.push(JSON.stringify(prompt))
      const call = script.shift()
      const usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 }
      const id = String(prompts.length)
      const reply = call
        ? [{ type: 'tool-call', toolCallId: call[0], toolName: call[1], input: JSON.stringify(call[2]) }]
        : [
            { type: 'text-start', id },
            { type: 'text-delta', id, delta: 'Done.' },
            { type: 'text-end', id },
          ]
      const parts = [...reply, { type: 'finish', finishReason: call ? 'tool-calls' : 'stop', usage }]
      const stream = new ReadableStream({
        start(controller) {
          for (const part of parts) controller.enqueue(part)
          controller.close()
        },
      })
      return { stream }
    },
  } as const
}

function setUp(script: ScriptedCall[], options?: GateOptions) {
  const prompts: string[] = []
  const paid = vi.fn((amount: number) => ({ paid: amount }))
  const inputSchema = z.object({ amount: z.number() })
  const tools = {
    pay: createTool({
      id: 'pay',
      description: 'Pays',
      inputSchema,
      requireApproval: true,
      execute: async ({ amount }) => paid(amount),
    }),
    balance: createTool({
      id: 'balance',
      description: 'Looks',
      inputSchema: z.object({}),
      execute: async () => ({ left: 7 }),
    }),
  }
  const clerk = new Agent({
    id: 'clerk',
    name: 'clerk',
    instructions: 'Help.',
    model: scriptedModel(script, prompts),
    tools,
  })
  const mastra = new Mastra({ agents: { clerk }, storage: new InMemoryStore(), logger: false })
  const agent: AbstractAgent = new MastraAgent({ agent: mastra.getAgent('clerk'), resourceId: 'owner' })
  const gate = createGate(options)
  // This project has its own copy of the client, whose private fields make it another type.
  const connection = connectAgUi(gate, agent as never)
  onTestFinished(connection.dispose)

  function send(content: string): Promise<unknown> {
    agent.addMessage({ id: crypto.randomUUID(), role: 'user', content })
    return connection.run()
  }
  const replied = () => expect.poll(() => !agent.isRunning && agent.messages.at(-1)?.content).toBe('Done.')
  return { gate, connection, paid, prompts, send, replied }
}

test('a tool that needs approval shows its arguments, and runs once when allowed', async () => {
  const { gate, paid, send, replied } = setUp([['a', 'pay', { amount: 5 }]])
  await send('Pay.')
  expect(paid).not.toHaveBeenCalled()
  expect(await answerNext(gate, { action: 'allow' })).toMatchObject({ name: 'pay', args: { amount: 5 } })
  await replied()
  expect(paid.mock.calls).toEqual([[5]])
  expect(gate.getCalls()).toMatchObject([{ status: 'succeeded', result: '{"paid":5}' }])
})

test('a denied tool does not run, and its card stays denied', async () => {
  const { gate, paid, send, replied } = setUp([['a', 'pay', { amount: 5 }]])
  await Promise.all([send('Pay.'), answerNext(gate, { action: 'deny' })])
  await replied()
  expect(paid).not.toHaveBeenCalled()
  expect(gate.getCalls()).toMatchObject([{ status: 'denied' }])
})

test('a rule answers one call, and the next is asked about with its own arguments', async () => {
  const { gate, paid, send, replied } = setUp(
    [
      ['a', 'pay', { amount: 5 }],
      ['b', 'pay', { amount: 500 }],
    ],
    { rules: [{ action: 'allow', tool: 'pay', match: { amount: { equals: 5 } } }] },
  )
  await send('Pay both.')
  expect((await answerNext(gate, { action: 'deny' })).args).toEqual({ amount: 500 })
  await replied()
  expect(paid.mock.calls).toEqual([[5]])
})

test('a tool that needs no approval is only shown, even when it is disabled here', async () => {
  const { gate, send } = setUp([['a', 'balance', {}]], { modes: { balance: 'disabled' } })
  await send('Look.')
  expect(gate.getCalls()).toMatchObject([{ name: 'balance', status: 'succeeded', result: '{"left":7}' }])
})

test("a front-end tool runs here, and Mastra's model reads its result", async () => {
  const handler = vi.fn(() => 'On the clipboard')
  const { gate, prompts, send, replied } = setUp([['a', 'copy', { text: 'x' }]], {
    tools: [{ name: 'copy', handler }],
  })
  await Promise.all([send('Copy.'), answerNext(gate, { action: 'allow' })])
  await replied()
  expect(handler).toHaveBeenCalledTimes(1)
  expect(prompts.at(-1)).toContain('On the clipboard')
})

test('after Stop at a question, the next message gets an answer', async () => {
  const { gate, connection, paid, prompts, send, replied } = setUp([['a', 'pay', { amount: 5 }]])
  await Promise.all([send('Pay.'), callWhen(gate, 'pending')])
  await connection.stop()
  await send('Never mind.')
  await replied()
  expect(paid).not.toHaveBeenCalled()
  expect(gate.getCalls()).toMatchObject([{ status: 'cancelled' }])
  expect(prompts.at(-1)).toContain('Never mind.')
})
