// Prints stored.json. Run it in packages/core of a built release: `node --input-type=module < record.mjs`.
import { createGate } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'

const tools = [
  { name: 'read', kind: 'read' },
  { name: 'write', kind: 'write' },
  { name: 'shell', kind: 'shell' },
  { name: 'fetch', kind: 'url' },
  { id: 'tracker/close', name: 'close', providerName: 'Tracker', fingerprint: 'v1' },
  { name: 'wipe', confirmAlwaysAllow: 'This erases everything.' },
  { name: 'mail' },
]
const never = () => new Promise(() => {})
const pause = () => new Promise((resolve) => setTimeout(resolve, 20))
const json = (value) => JSON.parse(JSON.stringify(value))

function handler(text) {
  const { does } = JSON.parse(text)
  if (does === 'throw') throw new Error('The disk is full.')
  return does === 'hang' ? never() : { lines: ['é', '𝄞', '\u0000'] }
}
const open = (options) =>
  createGate({
    tools: [...tools.map((tool) => ({ ...tool, handler })), { name: 'question' }],
    matchers: [shellMatcher],
    onEvent() {},
    ...options,
  })

async function answer(gate, name, args, given) {
  void gate.run({ name, args, group: 'message-1' })
  await pause()
  const { key } = gate.getCalls().at(-1)
  if (given && !(await gate.respond(key, given)).accepted)
    throw new Error(`The answer to ${name} was refused.`)
  await pause()
  return key
}
const grant = (gate, action, tool, args, match, scope = 'always') =>
  answer(gate, tool, args, { action, scope, rule: { action, tool, match } })

async function choices() {
  let text = null
  const storage = { getItem: () => text, setItem: (_, value) => (text = value), removeItem() {} }
  const gate = open({ storage })
  await grant(gate, 'allow', 'shell', { command: 'git status' }, { command: { command: 'git status' } })
  await grant(gate, 'deny', 'shell', { command: 'git push' }, { command: { command: 'git push' } })
  await grant(gate, 'allow', 'write', { path: 'src/a.ts' }, { path: { path: 'src' } })
  await grant(gate, 'allow', 'fetch', { url: 'https://example.com/a' }, { url: { host: 'example.com' } })
  await grant(gate, 'allow', 'read', { id: { a: [1] } }, { id: { equals: { a: [1] } } })
  await grant(gate, 'allow', 'write', { path: 'docs/a.md' }, { path: { path: 'docs' } })
  await gate.revoke({ action: 'allow', tool: 'write', match: { path: { path: 'docs' } } })
  await gate.setMode('tracker/close', 'always-allow', { who: 'owner' })
  await gate.setMode('wipe', 'always-allow', { acknowledged: true })
  await gate.setMode('mail', 'disabled')
  await gate.setMode(null, 'confirm')

  const calls = [
    ...['git status --short', 'git push origin', 'git log'].map((command) => ['shell', { command }]),
    ...['src/b/c.ts', 'docs/a.md'].map((path) => ['write', { path, content: 'text' }]),
    ...['https://example.com/b', 'https://example.org/'].map((url) => ['fetch', { url }]),
    ...[1, 2].map((item) => ['read', { id: { a: [item] } }]),
    ...['close', 'wipe', 'mail'].map((name) => [name, {}]),
  ]
  const reopened = open({ storage })
  for (const [name, args] of calls) await answer(reopened, name, args)
  return { text, calls: reopened.getCalls().map(({ name, args, status }) => ({ name, args, status })) }
}

async function snapshot() {
  const gate = open({
    sessionId: 'chat-1',
    modes: { read: 'always-allow', question: 'always-allow' },
    handlers: [(request) => (JSON.stringify(request).includes('ponder') ? never() : { kind: 'no-result' })],
  })
  await answer(gate, 'read', { path: 'a.txt' })
  await answer(gate, 'read', { does: 'throw' })
  await answer(gate, 'mail', { to: 'sales' }, { action: 'deny', reason: 'Not yet.', who: 'owner' })
  await answer(gate, 'mail', { to: 'sales' }, { action: 'allow', args: { to: 'support' } })
  await grant(gate, 'allow', 'write', { path: 'src/a.ts' }, { path: { path: 'src' } }, 'session')
  await gate.cancel(await answer(gate, 'mail', { to: 'press' }))
  await gate.cancel(await answer(gate, 'read', { does: 'hang' }))
  await answer(gate, 'wipe', { disk: 'scratch' })
  await answer(gate, 'mail', { to: 'ponder' })
  await answer(gate, 'question', { text: 'Which colour?' })
  const call = (ref, text) => [
    { type: 'start', ref, name: 'read' },
    { type: 'end', ref, text },
  ]
  void gate.ingest([...call('a', '{"does":"hang"}'), ...call('b', '{"path":"b.txt"}')])
  await pause()
  gate.apply({ type: 'start', ref: 'remote', name: 'search', remote: true })
  gate.apply({ type: 'delta', ref: 'remote', text: '{"query":"ret' })
  const saved = gate.snapshot()
  const restored = open({ restore: saved })
  await pause()
  return { saved, restoredAs: json(restored.getCalls()).map(({ status }) => status) }
}

console.log(JSON.stringify({ tools, choices: await choices(), snapshot: await snapshot() }))
