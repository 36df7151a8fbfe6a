import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createGateWithRules, deploy, refund } from '../../examples/rules.js'
import { createGate, isEnded, type Call, type Gate, type GateOptions, type Rule } from '../index.js'
import { shellMatcher } from './index.js'

const { cases } = JSON.parse(readFileSync(new URL('test-support/shell.json', import.meta.url), 'utf8')) as {
  cases: { command: string; expect: string }[]
}

const rule = (action: Rule['action'], command: string): Rule => ({
  action,
  tool: 'shell',
  match: { command: { command } },
})
const ALLOWED = [
  'ls',
  'git status',
  'git log',
  'npm test',
  'grep',
  'head',
  'echo',
  'timeout',
  'xargs',
  'find',
]
const RULES = [...ALLOWED.map((command) => rule('allow', command)), rule('deny', 'git push')]

// The handlers run nothing: the commands are only judged.
const tools = ['shell', 'write_file', 'fetch'].map((name) => ({ name, handler: () => 'ok' }))
const shellGate = (options?: GateOptions): Gate =>
  createGate({ tools, rules: RULES, matchers: [shellMatcher], ...options })

/** Makes a call, and waits until it has ended or a person is asked. */
function judge(gate: Gate, args: object, name = 'shell'): Promise<Call> {
  const index = gate.getCalls().length
  onTestFinished(() => gate.dispose())
  void gate.run({ name, args })
  return vi.waitUntil(
    () => {
      const call = gate.getCalls()[index]
      return !!call && (call.status === 'pending' || isEnded(call)) && call
    },
    { interval: 1, timeout: 4000 },
  )
}

test.each(cases)('$command is $expect', async ({ command, expect: status }) => {
  expect((await judge(shellGate(), { command })).status).toBe(status)
})

test('a line that a deny rule cannot judge asks, even when the tool is always allowed', async () => {
  const gate = shellGate({ defaultMode: 'always-allow' })
  expect((await judge(gate, { command: 'git add .' })).status).toBe('succeeded')
  expect((await judge(gate, { command: 'git $X' })).status).toBe('pending')
})

test('without the matcher, a command rule allows nothing', async () => {
  expect((await judge(shellGate({ matchers: [] }), { command: 'ls' })).status).toBe('pending')
})

test('a question marks the part that is not covered, and offers a rule for that part alone', async () => {
  const call = await judge(shellGate(), { command: 'ls && npm run build' })
  expect(call).toMatchObject({
    uncovered: [{ argument: 'command', start: 6, end: 19 }],
    suggestions: [{ rules: [rule('allow', 'npm run build')] }],
  })
})

test.each([
  ['shell', { command: 'git status -s' }, 'succeeded'],
  ['shell', { command: 'sudo git -C app push' }, 'denied'],
  ['write_file', { path: 'src/a.ts' }, 'succeeded'],
  ['write_file', { path: 'src/../.env' }, 'pending'],
  ['write_file', { path: 'src/a.lock' }, 'denied'],
  ['fetch', { url: 'https://example.com/a' }, 'succeeded'],
  ['fetch', { url: 'https://example.com@other.test' }, 'pending'],
  ['deploy', { target: 'preview' }, 'succeeded'],
  ['deploy', { target: 'live' }, 'pending'],
])('under the documented rules, %s with %j is %s', async (name, args, status) => {
  expect((await judge(createGateWithRules([...tools, deploy]), args, name)).status).toBe(status)
})

test('the documented tool offers its own suggestion', async () => {
  const call = await judge(createGate({ tools: [deploy] }), { target: 'preview' }, 'deploy')
  expect(call).toMatchObject({ suggestions: [{ label: 'preview deploys' }] })
})

test('the documented refund offers a limit only for an amount within it', async () => {
  const gate = createGate({ tools: [refund] })
  const offers = async (cents: number) =>
    (await judge(gate, { order: 1, cents, currency: 'EUR' }, 'refund')).suggestions
  expect([await offers(4210), await offers(9900)]).toMatchObject([[{ label: 'refunds up to €50' }], []])
})
