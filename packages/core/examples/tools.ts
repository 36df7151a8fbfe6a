import { createGate, defineTool } from '@callgate/core'
import { askUserTool } from '@callgate/core/ask'
import { z } from 'zod'

export const payments: { order: string; cents: number }[] = []
export const files = new Map<string, string>()

const euros = (cents: number): string => `€${(cents / 100).toFixed(2)}`

const refund = defineTool({
  name: 'refund_order',
  title: 'Refund an order',
  input: z.object({ order: z.string(), cents: z.number().int().positive() }),
  describe: ({ order, cents }) => `Refund ${euros(cents)} to order ${order}`,
  fields: {
    order: { label: 'Order', editable: false },
    cents: { label: 'Amount', format: euros },
  },
  policy: ({ cents }) => (cents < 5000 ? 'allow' : { action: 'ask', reason: 'It is €50 or more.' }),
  execute: ({ order, cents }) => payments.push({ order, cents }),
})

const writeFile = defineTool({
  name: 'write_file',
  input: z.object({ path: z.string(), content: z.string() }),
  preview: ({ path, content }) => ({ diffs: [{ path, before: files.get(path) ?? null, after: content }] }),
  execute: ({ path, content }) => void files.set(path, content),
})

const settleComplaint = defineTool({
  name: 'settle_complaint',
  input: z.object({ order: z.string() }),
  policy: () => 'allow',
  async execute({ order }, ctx) {
    const reply = await ctx.ask({
      message: `How much should order ${order} get back?`,
      schema: { type: 'object', properties: { cents: { type: 'integer' } }, required: ['cents'] },
    })
    if (reply.action !== 'accept') return 'Nothing was refunded.'
    const { cents } = reply.content as { cents: number }
    const child = await ctx.run({ name: 'refund_order', args: { order, cents } })
    return child.error?.message ?? 'Refunded.'
  },
})

export const gate = createGate({ tools: [refund, writeFile, settleComplaint, askUserTool()] })
