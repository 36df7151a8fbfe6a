import { describeTool } from '@callgate/adapters/ai-sdk'
import { tool } from 'ai'
import { z } from 'zod'

export function refundTool(execute: (input: { order: string; cents: number }) => string) {
  const euros = (cents: number): string => `€${(cents / 100).toFixed(2)}`
  const refund = describeTool(
    tool({ inputSchema: z.object({ order: z.string(), cents: z.number() }), execute }),
    {
      title: 'Refund an order',
      describe: ({ order, cents }) => `Refund ${euros(cents)} to order ${order}`,
      fields: { cents: { label: 'Amount', format: euros } },
      policy: ({ cents }) => (cents < 5000 ? 'allow' : 'ask'),
    },
  )
  return refund
}
