import { createGate, defineTool } from '@callgate/core'
import { askUserTool } from '@callgate/core/ask'
import { z } from 'zod'

export const payments: { order: string; euros: number }[] = []
export const files = new Map<string, string>()

const money = (euros: number): string => `€${euros.toFixed(2)}`

const refund = defineTool({
  name: 'refund_order',
  description: 'Pays a customer back.', // for the model
  title: 'Refund an order', // for the user
  input: z.object({ order: z.string(), euros: z.number().positive() }),
  describe: ({ order, euros }) => `Refund ${money(euros)} to order ${order}`,
  fields: {
    order: { label: 'Order', editable: false },
    euros: { label: 'Amount', format: money },
  },
  policy: ({ euros }) => (euros < 50 ? 'allow' : { action: 'ask', reason: 'It is €50 or more.' }),
  execute({ order, euros }) {
    payments.push({ order, euros })
    return 'Refunded.' // the model reads this
  },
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
  describe: ({ order }) => `Settle the complaint about order ${order}`,
  policy: () => 'allow',
  async execute({ order }, ctx) {
    const reply = await ctx.ask({
      message: `How much should order ${order} get back?`,
      schema: {
        type: 'object',
        properties: { euros: { type: 'number', title: 'Euros' } },
        required: ['euros'],
      },
    })
    if (reply.action !== 'accept') return 'Nothing was refunded.'
    const { euros } = reply.content as { euros: number }
    const child = await ctx.run({ name: 'refund_order', args: { order, euros } })
    return child.error?.message ?? 'Refunded.'
  },
})

export const gate = createGate({ tools: [refund, writeFile, settleComplaint, askUserTool()] })
