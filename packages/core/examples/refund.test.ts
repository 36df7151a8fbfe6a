import { createGate, isWaiting } from '@callgate/core'
import { expect, test, vi } from 'vitest'
import { createRefundTool } from './refund.js'

test("the README's tool pays a small refund at once, and asks about a larger one", async () => {
  const refund = vi.fn()
  const gate = createGate({ tools: [createRefundTool({ refund })] })
  await gate.run({ name: 'refund_order', args: { order: '1181', euros: 5 } })
  void gate.run({ name: 'refund_order', args: { order: '1182', euros: 42.1 } })
  const question = await vi.waitUntil(() => gate.getCalls().find(isWaiting), 20_000)
  expect([question.summary, refund.mock.calls]).toEqual(['Refund €42.10 to order 1182', [['1181', 5]]])
})
