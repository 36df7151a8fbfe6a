import { createGate, toolOutput } from '@callgate/core'
import { ElicitRequestSchema, ElicitResultSchema } from '@modelcontextprotocol/sdk/types.js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { callWhen } from '../test-support/call-when.js'
import { watchMcpTools } from './index.js'
import { listed, startServer } from './test-support/server.js'

const FORM = {
  message: 'Which branch?',
  requestedSchema: { type: 'object', properties: { branch: { type: 'string' } } },
} as const

async function setUp() {
  const server = await startServer([listed('deploy', { annotations: { title: 'Deploy' } })], {
    elicitation: {},
  })
  const onError = vi.fn()
  const withdraw = new AbortController()
  server.run.mockImplementation(async (_params, { sendRequest }) => {
    const request = { method: 'elicitation/create', params: FORM } as const
    const options = { timeout: 3_600_000, signal: withdraw.signal }
    const reply = await sendRequest(request, ElicitResultSchema, options).catch(() => new Promise(() => {}))
    return { content: [{ type: 'text', text: JSON.stringify(reply) }] }
  })
  async function start() {
    const gate = createGate({ modes: { 'mcp:ci/deploy': 'always-allow' } })
    await watchMcpTools({ ci: server.client }, { onTools: (tools) => gate.setTools(tools), onError })
    return { gate, ended: gate.run({ name: 'ci__deploy', args: {} }) }
  }
  return { ...server, onError, withdraw, start }
}

function useFakeClock(): void {
  vi.useFakeTimers({ shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}

test("a server's question is on its call, and the time-out waits for the reply", async () => {
  useFakeClock()
  const { gate, ended } = await (await setUp()).start()
  const call = await callWhen(gate, (call) => call.prompt)
  expect(call).toMatchObject({ title: 'Deploy', prompt: { from: 'ci', schema: FORM.requestedSchema } })

  await vi.advanceTimersByTimeAsync(600_000)
  await gate.reply!(call.key, { action: 'accept', content: { branch: 'main' } })
  expect(JSON.parse(toolOutput(await ended).text)).toEqual({ action: 'accept', content: { branch: 'main' } })
})

test('a question that the server withdraws is closed, and the time-out runs again', async () => {
  useFakeClock()
  const { start, withdraw, server } = await setUp()
  // SDK 1 ignores the cancellation of a request whose id is 0.
  await server.ping()
  const { gate, ended } = await start()
  await callWhen(gate, (call) => call.prompt)
  withdraw.abort()
  await callWhen(gate, (call) => !call.prompt)
  await vi.advanceTimersByTimeAsync(61_000)
  expect((await ended).error?.message).toContain('may have taken effect')
})

test('a question that could belong to either of two conversations is shown in neither', async () => {
  const { start, run, onError } = await setUp()
  run.mockReturnValueOnce(new Promise(() => {}))
  const other = await start()
  await expect.poll(() => run.mock.calls).toHaveLength(1)
  const { ended } = await start()

  expect(toolOutput(await ended).text).toBe('{"action":"cancel"}')
  expect(other.gate.getCalls()[0]!.prompt).toBeUndefined()
  expect(onError.mock.calls[0]![0].message).toContain('Several calls')
  await other.gate.cancel()
})

test("the app's own handler keeps its questions", async () => {
  const { start, client } = await setUp()
  client.setRequestHandler(ElicitRequestSchema, () => ({ action: 'decline' }))
  expect(toolOutput(await (await start()).ended).text).toBe('{"action":"decline"}')
})
