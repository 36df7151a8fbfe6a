import { createGate, isEnded, toolOutput, type GateOptions } from '@callgate/core'
import { expect, test } from 'vitest'
import { callWhen } from '../../packages/adapters/src/test-support/call-when.js'
import { shows, startConversation } from '../test-support/conversation.js'
import { OPTIONS, startAgent, type Turn } from './test-support/agent.js'

const ALLOW = { action: 'allow' } as const
const EVERYTHING: GateOptions = { defaultMode: 'always-allow', modes: { 'coder:execute': 'always-allow' } }
const toolCallId = 'call_1'
const EDIT = { toolCallId, title: 'Edit a.txt', kind: 'edit', rawInput: { path: 'a.txt' } } as const
const RUN = {
  toolCallId,
  title: 'Run the tests',
  kind: 'execute',
  rawInput: { command: 'npm test' },
} as const
const diff = (path: string) => ({ type: 'diff' as const, path, oldText: 'old', newText: 'new' })
const FORM = {
  mode: 'form',
  message: 'Which?',
  requestedSchema: { properties: { name: { type: 'string' } } },
}
const never = () => new Promise(() => {})

/** Runs one turn, and gives what `play` returned. */
async function start<Outcome>(play: (turn: Turn) => Promise<Outcome>, options?: GateOptions) {
  const gate = createGate(options)
  let outcome: Outcome
  const chat = await startAgent(gate, async (turn) => (outcome = await play(turn)))
  const done = chat.send('Go.').then(() => outcome)
  done.catch(() => {})
  return { ...chat, gate, done }
}

test("a question shows the agent's title, diff and options, and the one picked is sent", async () => {
  const { gate, done } = await start(({ ask }) => ask({ ...EDIT, content: [diff('/project/a.txt')] }))
  const [call] = await shows(gate, 'pending')
  expect(call).toMatchObject({
    kind: 'write',
    summary: 'Edit a.txt',
    providerName: 'coder',
    preview: { diffs: [{ path: '/project/a.txt', before: 'old', after: 'new' }] },
  })
  expect(call!.choices!.map(({ label }) => label)).toEqual(OPTIONS.map(({ name }) => name))
  await gate.respond(call!.key, { ...ALLOW, choice: 'forever' })
  expect(await done).toBe('forever')
  expect(gate.snapshot().grants).toEqual([])
})

test.each([
  ['allow', 'yes'],
  ['deny', 'no'],
] as const)('a standing "%s" of ours picks the option for once', async (action, picked) => {
  const { gate, done } = await start(async ({ ask }) => [
    await ask(EDIT),
    await ask({ ...EDIT, toolCallId: 'call_2' }),
  ])
  await gate.respond((await shows(gate, 'pending'))[0]!.key, { action, scope: 'session' })
  expect(await done).toEqual([picked, picked])
})

test.each(['allow', 'deny'] as const)(
  'with only "always" on offer, a plain "%s" picks nothing',
  async (action) => {
    const { gate, done } = await start(({ ask }) => ask(EDIT, OPTIONS.slice(0, 2)), EVERYTHING)
    await gate.respond((await shows(gate, 'pending'))[0]!.key, { action })
    expect(await done).toBe('cancelled')
    await shows(gate, action === 'allow' ? 'failed' : 'denied')
  },
)

test.each([
  ['no arguments', { ...EDIT, rawInput: undefined }],
  ['a file that its arguments do not name', { ...EDIT, content: [diff('/project/a.txt'), diff('/etc/b')] }],
  ['a command that is not a line', { ...RUN, rawInput: { command: ['npm', 'test'] } }],
  ['neither a name nor a known kind', { ...EDIT, kind: 'other' as const }],
])('only a person allows a call with %s', async (_what, toolCall) => {
  const { gate } = await start(({ ask }) => ask(toolCall), EVERYTHING)
  expect(await shows(gate, 'pending')).toMatchObject([{ needsHuman: true }])
})

test('a denial stays one when the agent calls it completed', async () => {
  const { gate, done } = await start(
    ({ ask, update }) =>
      ask(EDIT).then(() => update({ toolCallId, status: 'completed', rawOutput: 'Skipped.' })),
    { modes: { 'coder:edit': 'disabled' } },
  )
  await done
  await shows(gate, 'denied')
})

test('input that is corrected before the question is what is judged, on the same card', async () => {
  const { gate } = await start(async ({ call, ask }) => {
    await call({ ...EDIT, status: 'in_progress' })
    return ask({ toolCallId, rawInput: { path: 'b.txt' } })
  })
  expect(await shows(gate, 'pending')).toMatchObject([{ args: { path: 'b.txt' } }])
})

test('input that changes under an open question is asked about afresh', async () => {
  let change!: () => Promise<void>
  const { gate, done } = await start(({ ask, update }) => {
    change = () => update({ toolCallId, rawInput: { path: 'b.txt' } })
    return ask(EDIT)
  })
  const [old] = await shows(gate, 'pending')
  await change()
  const [, fresh] = await shows(gate, 'cancelled', 'pending')
  expect(fresh!.args).toEqual({ path: 'b.txt' })
  expect(await gate.respond(old!.key, ALLOW)).toMatchObject({ accepted: false })
  await gate.respond(fresh!.key, ALLOW)
  expect(await done).toBe('yes')
})

test("output shows as it comes, from the client's terminal, the agent's, or text", async () => {
  const text = (text: string) => [{ type: 'content' as const, content: { type: 'text' as const, text } }]
  const { gate, done, approvals, sessionId } = await start(async ({ call, update }): Promise<void> => {
    const running = { ...RUN, status: 'in_progress' as const }
    await call({ ...running, toolCallId: 'text', content: text('one') })
    await update({ toolCallId: 'text', content: text('one two') })
    await call({ ...running, toolCallId: 'agent', content: [{ type: 'terminal', terminalId: 'theirs' }] })
    await update({
      toolCallId: 'agent',
      _meta: { terminal_output: { terminal_id: 'theirs', data: 'one two' } },
    })
    approvals.terminalOutput({ sessionId, terminalId: 'ours' }, 'one')
    await call({ ...running, toolCallId: 'client', content: [{ type: 'terminal', terminalId: 'ours' }] })
    await callWhen(gate, ({ id }) => id === 'client')
    approvals.terminalOutput({ sessionId, terminalId: 'ours' }, ' two')
    await expect.poll(() => gate.getCalls().map(({ output }) => output)).toEqual(Array(3).fill('one two'))
    for (const toolCallId of ['text', 'agent', 'client']) await update({ toolCallId, status: 'completed' })
  })
  await done
  expect(gate.getCalls().map((call) => toolOutput(call).text)).toEqual(Array(3).fill('one two'))
})

test('Stop sends session/cancel, and then answers the open question with cancelled', async () => {
  const { gate, done } = await start(async ({ ask, cancelled }) => [await ask(EDIT), cancelled.aborted])
  await shows(gate, 'pending')
  await gate.cancel()
  expect(await done).toEqual(['cancelled', true])
})

test('a question that the agent withdraws closes, and the turn goes on', async () => {
  const withdraw = new AbortController()
  const { gate } = await start(async ({ ask }) => {
    await ask(EDIT, OPTIONS, { cancellationSignal: withdraw.signal }).catch(() => {})
    return ask({ ...EDIT, toolCallId: 'call_2' })
  })
  await shows(gate, 'pending')
  withdraw.abort()
  await shows(gate, 'cancelled', 'pending')
})

test("an elicitation is on its call's card, or on one of its own", async () => {
  const { gate, done } = await start(async ({ call, elicit }) => {
    await call(RUN)
    const page = { mode: 'url', message: 'Sign in.', url: 'https://docs.example/', elicitationId: '1' }
    return [await elicit({ ...FORM, toolCallId }), await elicit(page)]
  })
  const form = await callWhen(gate, ({ prompt }) => prompt?.schema)
  expect(form).toMatchObject({ id: toolCallId, prompt: { from: 'coder' } })
  await gate.reply!(form.key, { action: 'accept', content: { name: 'main' } })
  await gate.reply!((await callWhen(gate, ({ prompt }) => prompt?.url)).key, { action: 'decline' })
  expect(await done).toEqual([{ action: 'accept', content: { name: 'main' } }, { action: 'decline' }])
})

test('messages that make no sense are reported, and allow nothing', async () => {
  const { gate, done, errors } = await start(async ({ ask, update, elicit }) => {
    await update({ toolCallId: 'unknown', status: 'completed' })
    const twins = OPTIONS.map((option) => ({ ...option, optionId: 'same' }))
    return [await ask(EDIT, twins), await elicit({ mode: '_voice', message: 'Speak.' })]
  }, EVERYTHING)
  expect(await done).toEqual(['cancelled', { action: 'cancel' }])
  expect(errors.mock.calls.join()).toMatch(/unknown call.*same id.*unknown mode/)
  expect(gate.getCalls()).toEqual([])
})

test('no card stays open when the turn ends, or the agent goes away', async () => {
  const ended = await start(({ call }) => call({ ...RUN, status: 'in_progress' }))
  await ended.done
  await shows(ended.gate, 'interrupted')

  const { gate, done, hangUp } = await start(({ ask }) => ask(EDIT).then(never))
  await shows(gate, 'pending')
  await hangUp()
  await expect(done).rejects.toThrow()
  expect(gate.getCalls().every(isEnded)).toBe(true)
})

test('a loaded session shows its calls once', async () => {
  const play = async ({ call, update }: Turn) => {
    await call(RUN)
    await update({ toolCallId, status: 'completed' })
  }
  const before = await start(play)
  await before.done
  for (const gate of [createGate(), createGate({ restore: before.gate.snapshot() })]) {
    const { approvals, agent, sessionId } = await startAgent(gate, play)
    await approvals.load(agent, { sessionId, cwd: '/project', mcpServers: [] })
    await shows(gate, 'succeeded')
  }
})

test("a browser answers, and stops the turn, through a server's conversation", async () => {
  const { conversation, browser } = await startConversation()
  const heard: unknown[] = []
  const { send } = await startAgent(conversation, async ({ ask, update }) => {
    heard.push(await ask(EDIT))
    await update({ toolCallId, status: 'completed' })
    heard.push(await ask({ ...RUN, toolCallId: 'call_2' }))
  })
  const done = send('Go.')
  await browser.respond((await shows(browser, 'pending'))[0]!.key, { ...ALLOW, choice: 'forever' })
  await shows(browser, 'succeeded', 'pending')
  await browser.cancel()
  expect([await done, heard]).toEqual([{ stopReason: 'cancelled' }, ['forever', 'cancelled']])
})
