import { createRequire } from 'node:module'
import { toolOutput } from '@callgate/core'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { callWhen } from '../../packages/adapters/src/test-support/call-when.js'
import { createClient } from './example.js'
import { watch } from './test-support/watch.js'

const program = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-everything/dist/index.js',
)
const capabilities = { elicitation: { form: {}, url: {} } }
const PAGE = { url: 'https://docs.example/connect', message: 'Connect your account.' }

describe.each([
  ['client 2', createClient()],
  ['SDK 1', new Client1({ name: 'test', version: '1' }, { capabilities })],
])('the "everything" server, through %s', (_name, client) => {
  beforeAll(async () => {
    const args = [program, 'stdio']
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }) as never,
    )
    // The server adds the tools that need elicitation once it knows the client.
    while (!(await client.listTools()).tools.some(({ name }) => name === 'trigger-url-elicitation'));
  })
  afterAll(() => client.close())

  test("a call has its tool's title and result", async () => {
    const call = await (await watch(client)).run('get-sum', { a: 2, b: 3 })
    expect(call).toMatchObject({ status: 'succeeded', title: 'Get Sum Tool' })
    expect(toolOutput(call).text).toContain('5')
  })

  test('progress reaches the card', async () => {
    const { gate, run } = await watch(client)
    const ended = run('trigger-long-running-operation', { duration: 0.4, steps: 2 })
    expect((await callWhen(gate, (call) => call.progress)).progress).toMatchObject({ total: 2 })
    expect((await ended).status).toBe('succeeded')
  })

  test("a form is asked under the server's name, and only a valid reply is sent", async () => {
    const { gate, run, prompted } = await watch(client)
    const ended = run('trigger-elicitation-request')
    const { key, prompt } = await prompted()
    expect(prompt).toMatchObject({ from: 'docs', schema: { required: ['name'] } })

    expect(await gate.reply!(key, { action: 'accept', content: {} })).toMatchObject({ code: 'invalid' })
    await gate.reply!(key, { action: 'accept', content: { name: 'The editor' } })
    expect(toolOutput(await ended).text).toContain('The editor')
  })

  test.each([
    ['accept', 'completed'],
    ['decline', 'declined'],
    ['cancel', 'cancelled'],
  ] as const)('a page to visit is shown, and the server hears "%s"', async (action, heard) => {
    const { gate, run, prompted } = await watch(client)
    const ended = run('trigger-url-elicitation', PAGE)
    const { key, prompt } = await prompted()
    expect(prompt).toMatchObject({ ...PAGE, from: 'docs' })
    await gate.reply!(key, { action })
    expect(toolOutput(await ended).text).toContain(`User ${heard}`)
  })

  test('a page that must be visited first is shown, and the call is not sent twice', async () => {
    const { gate, run, prompted } = await watch(client)
    const ended = run('trigger-url-elicitation', { ...PAGE, errorPath: true })
    await gate.reply!((await prompted()).key, { action: 'accept' })
    expect((await ended).error?.message).toContain('Make the call again')
  })

  test('an address that is not a web page is reported, and never shown', async () => {
    const { run, onError } = await watch(client)
    const call = await run('trigger-url-elicitation', { url: 'javascript:void(0)' })
    expect(toolOutput(call).text).toContain('User cancelled')
    expect(onError.mock.calls[0]![0].message).toMatch(/"docs".*no http or https address/)
  })
})
