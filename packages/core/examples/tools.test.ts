import { expect, test, vi } from 'vitest'
import { isWaiting } from '@callgate/core'
import { gate, payments } from './tools.js'

const nextQuestion = () => vi.waitUntil(() => gate.getCalls().find(isWaiting), 20_000)

test("the guide's complaint asks for an amount, then for permission to refund it", async () => {
  const done = gate.run({ name: 'settle_complaint', args: { order: '1182' } })
  await gate.reply((await nextQuestion()).key, { action: 'accept', content: { euros: 99 } })
  const refund = await nextQuestion()
  expect([refund.summary, payments]).toEqual(['Refund €99.00 to order 1182', []])
  await gate.respond(refund.key, { action: 'allow' })
  expect([(await done).result, payments]).toEqual(['Refunded.', [{ order: '1182', euros: 99 }]])
})

test("the guide's write shows that it makes a file", async () => {
  void gate.run({ name: 'write_file', args: { path: 'a.md', content: '# A' } })
  expect((await nextQuestion()).preview).toEqual({ diffs: [{ path: 'a.md', before: null, after: '# A' }] })
})
