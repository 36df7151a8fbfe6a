import { defineTool, type Tool } from '@callgate/core'
import { z } from 'zod'

export function createRefundTool(payments: { refund(order: string, euros: number): unknown }): Tool {
  const refund = defineTool({
    name: 'refund_order',
    input: z.object({ order: z.string(), euros: z.number().positive() }),
    describe: ({ order, euros }) => `Refund €${euros.toFixed(2)} to order ${order}`,
    policy: ({ euros }) => (euros < 20 ? 'allow' : 'ask'),
    execute: ({ order, euros }) => payments.refund(order, euros),
  })
  return refund
}
