import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { query, type SDKMessage } from '@anthropic-ai/claude-agent-sdk'
import { gateQuery } from '@callgate/adapters/claude-agent'
import { createGate, isEnded, type GateOptions } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { createWorkspace } from '@callgate/core/workspace'
import { expect, test } from 'vitest'
import { callWhen } from '../../packages/adapters/src/test-support/call-when.js'
import { shows, startConversation } from '../test-support/conversation.js'
import type { ScriptedCall } from '../test-support/model.js'
import { send } from './example.js'
import { startRuntime } from './test-support/runtime.js'

const ALLOW = { action: 'allow' } as const
const write = (file_path: string) => ({ name: 'Write', args: { file_path, content: 'text' } })
const bash = (command: string) => ({ name: 'Bash', args: { command } })
const agent = (run_in_background: boolean) => ({
  name: 'Agent',
  args: { description: 'Help', prompt: 'Do it.', subagent_type: 'general-purpose', run_in_background },
})
const QUESTIONS = {
  name: 'AskUserQuestion',
  args: {
    questions: [false, true].map((multiSelect) => ({
      question: multiSelect ? 'Which checks?' : 'Which branch?',
      header: multiSelect ? 'Checks' : 'Branch',
      multiSelect,
      options: ['one', 'two'].map((label) => ({ label, description: `Take ${label}.` })),
    })),
  },
}

async function start(script: ScriptedCall[][], configure: (folder: string) => GateOptions | void = () => {}) {
  const runtime = await startRuntime()
  const gate = createGate({ matchers: [shellMatcher], ...configure(runtime.folder) })
  runtime.model.script.push(...script)
  const messages: SDKMessage[] = []
  const done = send(gate, 'Go.', runtime.options, (message) => messages.push(message))
  done.catch(() => {})
  return { ...runtime, gate, messages, done, has: (name: string) => existsSync(join(runtime.folder, name)) }
}

test('a write is asked about on one card, with the path that the runtime resolved, and an edit is what runs', async () => {
  const { gate, folder, done, messages, has } = await start([[write('a.txt')]])
  const [call] = await shows(gate, 'pending')
  expect(call).toMatchObject({ kind: 'write', args: { file_path: join(folder, 'a.txt') } })
  await gate.respond(call!.key, { ...ALLOW, args: { file_path: join(folder, 'b.txt'), content: 'edited' } })
  await done
  await shows(gate, 'succeeded')
  expect([has('a.txt'), readFileSync(join(folder, 'b.txt'), 'utf8')]).toEqual([false, 'edited'])
  expect(messages.at(-1)).toMatchObject({ type: 'result', result: 'Done.' })
  expect(messages.map(({ type }) => type)).not.toContain('stream_event')
})

test('a deny rule holds for a call that the runtime would allow unasked', async () => {
  const { gate, done, model } = await start([[bash('ls')], [bash('cat note')]], (folder) => {
    writeFileSync(join(folder, 'note'), 'private')
    return { rules: [{ action: 'deny', tool: 'Bash', match: { command: { command: 'cat' } } }] }
  })
  await done
  await shows(gate, 'succeeded', 'denied')
  expect(JSON.stringify(model.results())).not.toContain('private')
})

test.each(['the host', 'the person'])(
  'a tool that %s set to ask does, though the runtime would not',
  async (who) => {
    const modes = { Read: 'confirm' } as const
    const script = [[bash('ls')], [{ name: 'Read', args: { file_path: 'note' } }]]
    const { gate } = await start(script, (folder) => {
      writeFileSync(join(folder, 'note'), 'private')
      return who === 'the host' ? { modes } : {}
    })
    if (who === 'the person') await gate.setMode('Read', 'confirm')
    await shows(gate, 'succeeded', 'pending')
  },
)

test("Claude's suggestion is a choice, which stores no grant and no settings file", async () => {
  const { gate, done, folder } = await start([[bash('touch a')], [bash('touch a b')]])
  const [call] = await shows(gate, 'pending')
  expect(call!.choices!.map(({ label }) => label)).toContain(
    'Let Claude use Bash(touch a *) for this session',
  )
  const choice = call!.choices!.find(({ label }) => label.includes('delete files'))!.id
  expect(await gate.respond(call!.key, { ...ALLOW, choice, acknowledged: true })).toEqual({ accepted: true })
  await done
  await shows(gate, 'succeeded', 'succeeded')
  expect(readdirSync(folder)).toEqual(['a', 'b'])
  expect(gate.snapshot().grants).toEqual([])
})

test("the workspace's grant covers later writes, and a protected file asks though the runtime would read it", async () => {
  const script = [[write('a')], [write('inner/b')], [{ name: 'Read', args: { file_path: '.env' } }]]
  const { gate, has } = await start(script, (root) => {
    writeFileSync(join(root, '.env'), 'KEY=made-up')
    return { workspace: createWorkspace({ root }) }
  })
  const [call] = await shows(gate, 'pending')
  await gate.respond(call!.key, { ...ALLOW, scope: 'session', rule: call!.suggestions![0]!.rules })
  await shows(gate, 'succeeded', 'succeeded', 'pending')
  expect(has('inner/b')).toBe(true)
})

test('neither a mode nor the runtime allows a command once the shell has left its folder', async () => {
  const { gate, folder } = await start([[bash('cd inner')], [bash('ls')]], (folder) => {
    mkdirSync(join(folder, 'inner'))
    return { modes: { Bash: 'always-allow' } }
  })
  const [, call] = await shows(gate, 'succeeded', 'pending')
  expect(call!.note).toContain(join(folder, 'inner'))
})

test('AskUserQuestion is a form in any mode, and the model reads the reply', async () => {
  const { gate, done, model } = await start([[QUESTIONS]], () => ({ defaultMode: 'always-allow' }))
  const { key } = await callWhen(gate, (call) => call.prompt)
  expect(await gate.reply!(key, { action: 'accept', content: { choice0: 'three' } })).toMatchObject({
    code: 'invalid',
  })
  await gate.reply!(key, { action: 'accept', content: { other0: 'release', choice1: ['one', 'two'] } })
  await done
  await shows(gate, 'succeeded')
  expect(model.results()[0]!.text).toMatch(/"Which branch\?"="release".*"Which checks\?"="one, two"/)
})

test('a declined form is a denial, and Stop on a form ends the turn', async () => {
  const { gate, done, model } = await start([[QUESTIONS], [QUESTIONS]])
  await gate.reply!((await callWhen(gate, (call) => call.prompt)).key, { action: 'decline' })
  await expect.poll(() => gate.getCalls()[1]?.prompt).toBeDefined()
  await gate.cancel()
  await done.catch(() => {})
  await shows(gate, 'denied', 'interrupted')
  expect(model.requests).toHaveLength(2)
})

test("a sub-agent's calls nest", async () => {
  const { gate, done, has } = await start([[agent(false)], [write('a')]])
  const [parent, child] = await shows(gate, 'running', 'pending')
  expect(child!.parentKey).toBe(parent!.key)
  await gate.respond(child!.key, ALLOW)
  await done
  await shows(gate, 'succeeded', 'succeeded')
  expect(has('a')).toBe(true)
})

test('a sub-agent in the background keeps its card, and its question, after the turn ends', async () => {
  const runtime = await startRuntime()
  const gate = createGate()
  const isSubagent = (request: any) => JSON.stringify(request.messages[0]).includes('Do it.')
  runtime.model.script.push([agent(true)], Object.assign([write('a')], { when: isSubagent }))
  let results = 0
  const done = send(gate, 'Go.', runtime.options, ({ type }) => void (type === 'result' && results++))
  const [parent, child] = await shows(gate, 'running', 'pending')
  await expect.poll(() => runtime.model.requests).toHaveLength(3)
  expect(child!.parentKey).toBe(parent!.key)
  expect(await gate.respond(child!.key, ALLOW)).toEqual({ accepted: true })
  await done
  await shows(gate, 'succeeded', 'succeeded')
  expect(results).toBeGreaterThan(0)
})

test('no card stays open when the runtime goes away', async () => {
  const { gate, done, options, has } = await start([[write('a'), write('b')]])
  await shows(gate, 'pending', 'running')
  options.abortController!.abort()
  await expect(done).rejects.toThrow()
  expect(gate.getCalls().every(isEnded)).toBe(true)
  expect(has('a')).toBe(false)
})

test('leaving the loop closes the query and its cards', async () => {
  const { model, options } = await startRuntime()
  const gate = createGate()
  model.script.push([write('a')])
  for await (const { type } of gateQuery(gate, query)({ prompt: 'Go.', options }))
    if (type === 'assistant' && (await shows(gate, 'pending'))) break
  await shows(gate, 'cancelled')
})

test("an app's own canUseTool is refused, with the way out", () => {
  const options = { canUseTool: async () => null }
  expect(() => gateQuery(createGate(), query)({ prompt: '', options })).toThrow('handlers')
})

test("a browser answers a question and a form through a server's conversation", async () => {
  const [{ conversation, browser }, { model, options, folder }] = await Promise.all([
    startConversation(),
    startRuntime(),
  ])
  model.script.push([write('a')], [QUESTIONS])
  const done = send(conversation, 'Go.', options, () => {})
  await browser.respond((await shows(browser, 'pending'))[0]!.key, ALLOW)
  await browser.reply!((await callWhen(browser, (call) => call.prompt)).key, {
    action: 'accept',
    content: { choice0: 'two' },
  })
  await done
  await shows(browser, 'succeeded', 'succeeded')
  expect(readdirSync(folder)).toEqual(['a'])
})
