import { createGate } from '@callgate/core'
import { expect, test, vi } from 'vitest'
import { callWhen } from '../test-support/call-when.js'
import { gateQuery } from './index.js'

// The real runtime is driven in compat/claude-agent. These are the messages that it cannot be made to send.
function start(messages: (options: any) => AsyncGenerator<unknown>) {
  const [gate, onError] = [
    createGate({ defaultMode: 'always-allow', modes: { Bash: 'always-allow' } }),
    vi.fn(),
  ]
  const query = ({ options }: any) =>
    Object.assign(messages(options), { interrupt: async () => {}, close() {} })
  async function read(): Promise<unknown[]> {
    const all = []
    for await (const message of gateQuery(gate, query, { onError })({})) all.push(message)
    return all
  }
  return { gate, onError, done: read() }
}

test('malformed messages are reported and passed on, and no card stays open', async () => {
  const messages = [
    {
      type: 'assistant',
      message: { id: '1', content: [{ type: 'tool_use', id: 'a', name: 'Read', input: {} }] },
    },
    { type: 'assistant', message: { id: '2', content: [{ type: 'tool_use', name: 'Read' }] } },
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 'b' }] } },
    { type: 'user' },
  ]
  const { gate, onError, done } = start(async function* () {
    yield* messages
  })
  expect(await done).toEqual(messages)
  expect(onError).toHaveBeenCalledTimes(3)
  expect(gate.getCalls()).toMatchObject([{ status: 'interrupted' }])
})

test.each([
  ['Bash', { command: 'ls', dangerouslyDisableSandbox: true }, {}],
  ['Bash', { command: 'ls', allowed_domains: ['docs.example'] }, {}],
  ['PowerShell', { command: 'ls' }, {}],
  ['Glob', { pattern: '../*' }, {}],
  ['Glob', { pattern: '{src,/etc}/*' }, {}],
  ['Read', { file_path: 'a' }, { matchedAskRule: {} }],
  ['Read', { file_path: 'a' }, { autoModeUnchecked: true }],
  ['Read', { file_path: 'a' }, { defaultToNo: true }],
])('only a person allows %s with %j and %j', async (name, input, said) => {
  const { gate, done } = start(async function* ({ canUseTool }) {
    yield await canUseTool(name, input, { toolUseID: 'a', signal: new AbortController().signal, ...said })
  })
  await gate.respond((await callWhen(gate, 'pending')).key, { action: 'deny' })
  expect(await done).toMatchObject([{ behavior: 'deny' }])
})

test('a question that cannot be read is denied', async () => {
  const { done, onError } = start(async function* ({ canUseTool }) {
    yield await canUseTool(
      'AskUserQuestion',
      { questions: 3 },
      { toolUseID: 'a', signal: new AbortController().signal },
    )
  })
  expect(await done).toMatchObject([{ behavior: 'deny' }])
  expect(onError).toHaveBeenCalledOnce()
})

test('a block that cannot be read does not hide those beside it', async () => {
  const [call, result] = [
    { type: 'tool_use', id: 'a', name: 'Read', input: {} },
    { type: 'tool_result', tool_use_id: 'a', content: 'text' },
  ]
  const { gate, onError, done } = start(async function* () {
    yield null
    yield { type: 'assistant', message: { id: '1', content: [null, call] } }
    yield { type: 'user', message: { content: [{ ...result, tool_use_id: 'b' }, result] } }
  })
  expect(await done).toHaveLength(3)
  expect(onError).toHaveBeenCalledTimes(3)
  expect(gate.getCalls()).toMatchObject([{ status: 'succeeded' }])
})
