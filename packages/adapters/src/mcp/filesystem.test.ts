import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createGate, toolOutput, type Gate, type GateOptions } from '@callgate/core'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { addServers } from '../../examples/mcp.js'
import { answerNext, callWhen } from '../test-support/call-when.js'

const program = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-filesystem/dist/index.js',
)
const root = realpathSync(mkdtempSync(join(tmpdir(), 'callgate-mcp-')))
let clients: [Client, Client]

async function serve(name: string): Promise<Client> {
  const folder = join(root, name)
  mkdirSync(folder)
  const client = new Client({ name: 'callgate-test', version: '1' })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [program, folder], stderr: 'ignore' }),
  )
  return client
}

async function connect(options?: GateOptions): Promise<Gate> {
  const gate = createGate(options)
  onTestFinished((await addServers(gate, [{ name: 'ask_user' }], ...clients)).dispose)
  return gate
}

beforeAll(async () => void (clients = await Promise.all([serve('files'), serve('docs')])))
afterAll(async () => {
  await Promise.all(clients.map((client) => client.close()))
  rmSync(root, { recursive: true })
})

test("the reference server's tools join the app's own, once for each server", async () => {
  const names = (await connect()).getTools().map((tool) => tool.name)
  expect(names).toEqual(expect.arrayContaining(['ask_user', 'files__write_file', 'docs__write_file']))
})

test('a file is written only once the person allows it, and can be read back', async () => {
  const gate = await connect({ modes: { 'mcp:files/read_text_file': 'always-allow' } })
  const path = join(root, 'files', 'note.txt')
  const write = { name: 'files__write_file', args: { path, content: 'héllo' } }

  await Promise.all([gate.run(write), answerNext(gate, { action: 'deny' })])
  expect(existsSync(path)).toBe(false)
  await Promise.all([gate.run(write), answerNext(gate, { action: 'allow' })])
  expect(readFileSync(path, 'utf8')).toBe('héllo')

  const read = await gate.run({ name: 'files__read_text_file', args: { path } })
  expect(read.result).toMatchObject({ structuredContent: { content: 'héllo' } })
  expect(toolOutput(read).text).toBe('héllo')
})

test('write_file is destructive, so always allowing it needs the warning', async () => {
  const gate = await connect({ defaultMode: 'always-allow' })
  void gate.run({ name: 'docs__write_file', args: { path: join(root, 'docs', 'a'), content: '' } })
  const { key } = await callWhen(gate, 'pending')
  expect(await gate.respond(key, { action: 'allow', scope: 'always' })).toMatchObject({
    code: 'needs-acknowledgement',
  })
})

test("a server's refusal is a failure, in its own words", async () => {
  const gate = await connect({ defaultMode: 'always-allow' })
  const call = await gate.run({ name: 'docs__list_directory', args: { path: join(root, 'files') } })
  expect(call).toMatchObject({
    status: 'failed',
    error: { message: expect.stringContaining('Access denied') },
  })
})
