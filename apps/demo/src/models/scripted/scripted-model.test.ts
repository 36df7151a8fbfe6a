import { expect, test } from 'vitest'
import { nodeAgent } from '../../test-support/node-agent.js'
import { refusalOf } from './provider-rules.js'
import { scriptedModel } from './scripted-model.js'

test.concurrent.for([
  ['list the files', 'list_files', 'src/cart.js'],
  ['What files are there?', 'list_files', 'src/cart.js'],
  ['Read README.md', 'read_file', '# Teashop'],
  ['what is in cart.js?', 'read_file', 'function total'],
  ['show me the readme', 'read_file', '# Teashop'],
  ['Read nothing.txt', 'read_file', 'no file at nothing.txt'],
  ['Find the TODOs', 'search_files', 'README.md:5'],
  ['search for "sencha"', 'search_files', 'src/prices.js:2'],
  ['Create hello.txt saying good morning', 'write_file', 'Wrote hello.txt'],
  ['Write ../outside.txt', 'write_file', 'outside the workspace'],
  ['Replace "Teashop" with "Tearoom" in README.md', 'edit_file', 'Edited README.md'],
  ['please delete the old draft', 'delete_file', 'Deleted notes/old-draft.md'],
  ['delete the file README.md', 'delete_file', 'Deleted README.md'],
  ['Run `cat package.json | grep name`', 'run_command', 'teashop'],
  ['git status', 'run_command', 'working tree clean'],
  ['Open https://docs.example.com/releasing', 'open_url', '# Releasing'],
  ['Explore this project', 'read_file', '`src/cart.js`, 9 lines'],
  ['How are you?', undefined, 'not an AI'],
] as const)('"%s" is answered with %s', async ([text, tool, said], { expect }) => {
  const { run, gate } = nodeAgent()
  expect((await run({ type: 'send', text })).text).toContain(said)
  expect(gate.getCalls().at(-1)?.name).toBe(tool)
})

test('a disabled tool is not called', async () => {
  const { run, gate } = nodeAgent()
  await gate.setMode('write_file', 'disabled')
  expect((await run({ type: 'send', text: 'Write a note' })).text).toContain('which is disabled')
  expect(gate.getCalls()).toEqual([])
})

test.concurrent.for([1, 2, 3, 5, 8, 12, 16, 20, 24, 30])(
  'after a Stop at update %i, the next message is answered',
  async (stopAt, { expect }) => {
    const { run, agent, chat, gate } = nodeAgent()
    let updates = 0
    const count = (): void => void (++updates === stopAt && agent.handle({ type: 'stop' }))
    chat.subscribe(count)
    gate.store.subscribe(count)
    expect((await run({ type: 'send', text: 'Fix the bug' })).status).toBe('stopped')
    expect(await run({ type: 'send', text: 'Hello' })).toMatchObject({
      status: 'done',
      text: expect.stringContaining('I’m a script'),
    })
  },
)

const user = { role: 'user', content: 'Hi' }
const calling = { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'x', arguments: '{}' } }] }

test('the scripted model answers a call that has no result with a 400', async () => {
  const response = await scriptedModel.request({
    messages: [user, calling, user],
    tools: [],
    signal: new AbortController().signal,
  })
  expect(response.status).toBe(400)
  expect((await response.json()).error.message).toBe('No tool message answers a.')
})

test.for([
  ['openaiChat', calling, { role: 'tool', tool_call_id: 'a' }],
  [
    'openaiResponses',
    { type: 'function_call', call_id: 'a' },
    { type: 'function_call_output', call_id: 'a' },
  ],
  [
    'anthropic',
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a' }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a' }] },
  ],
  ['gemini', { parts: [{ functionCall: {} }] }, { parts: [{ functionResponse: {} }] }],
] as const)('the %s rules take a call only with exactly one result', ([format, call, result]) => {
  expect(refusalOf(format, [user, call, result])).toBeUndefined()
  for (const faulty of [
    [user, call],
    [user, result],
    [user, call, result, result],
  ]) {
    expect(refusalOf(format, faulty)?.status).toBe(400)
  }
})
