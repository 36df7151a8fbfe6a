import type { Tool } from '@callgate/core'
import { expect, test } from 'vitest'
import { createCodingGate } from './workspace.js'

const tools: Tool[] = [{ name: 'shell', kind: 'shell' }]

test.each([
  ['grep -rn total src | head', 'allow'],
  ['git commit -m "Add a total"', 'allow'],
  ['git push origin main', 'ask'],
  ['cat .env', 'ask'],
  ['cat config/production/db.json', 'ask'],
  ['cd /tmp && git status', 'ask'],
  ['npm test && npm publish', 'deny'],
])('%s is met with %s', async (command, action) => {
  const gate = createCodingGate(tools)
  expect(await gate.explain({ name: 'shell', args: { command } })).toMatchObject({ action })
})

test('a push needs a person because of the ask rule', async () => {
  const found = await createCodingGate(tools).explain({ name: 'shell', args: { command: 'git push' } })
  expect(found).toMatchObject({ action: 'ask', by: 'rule', needsHuman: true, rules: [{ action: 'ask' }] })
})
