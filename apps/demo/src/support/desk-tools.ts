import { defineTool, type Tool } from '@callgate/core'
import { askUserTool } from '@callgate/core/ask'
import { z } from 'zod'
import type { Workspace } from '../tools/workspace.js'

const RUNS_UNASKED_BELOW = 50_00
const NEEDS_TWO_ABOVE = 1000_00

const euros = (cents: number): string =>
  new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' }).format(cents / 100)

const order = z.string().regex(/^\d+$/, 'An order number has only digits.')

/** The support desk's tools. Each says what it does, so no card shows a tool's name or raw JSON. */
export function deskTools(records: Workspace): Tool[] {
  const rows = (): string[][] =>
    records
      .read('orders.csv')
      .trim()
      .split('\n')
      .map((line) => line.split(','))

  function findOrder(number: string): { customer: string; item: string; cents: number } {
    const [, customer = '', item = '', cents] = rows().find(([id]) => id === number) ?? []
    if (!cents) throw new Error(`Error: there is no order ${number}.`)
    return { customer, item, cents: Number(cents) }
  }

  const refund = defineTool({
    name: 'refund_order',
    title: 'Refund an order',
    description: 'Pays money back to the customer of an order.',
    input: z.object({ order, amountCents: z.number().int().positive().describe('In cents: 9900 is €99.') }),
    describe: ({ order, amountCents }) => `Refund ${euros(amountCents)} to order ${order}`,
    fields: {
      order: { label: 'Order', editable: false },
      amountCents: { label: 'Amount', format: euros },
    },
    policy({ amountCents }) {
      if (amountCents < RUNS_UNASKED_BELOW) return 'allow'
      return amountCents > NEEDS_TWO_ABOVE
        ? { action: 'ask', reason: 'A refund above €1,000 needs two people.', approvers: 2 }
        : { action: 'ask', reason: 'A refund of €50 or more needs a person.' }
    },
    scopes: ['once'],
    preview({ order }) {
      const { customer, item, cents } = findOrder(order)
      return { text: `${customer} paid ${euros(cents)} for: ${item}` }
    },
    execute({ order, amountCents }) {
      const { customer, cents } = findOrder(order)
      if (amountCents > cents) throw new Error(`Error: order ${order} cost only ${euros(cents)}.`)
      records.append('refunds.log', `${order} ${euros(amountCents)}\n`)
      return `Refunded ${euros(amountCents)} to ${customer}.`
    },
  })

  const email = defineTool({
    name: 'send_email',
    title: 'Send an e-mail',
    description: 'Sends an e-mail to a customer. In this demo it is only added to sent.log.',
    input: z.object({ to: z.email(), subject: z.string().min(1), body: z.string().min(1) }),
    describe: ({ to, subject }) => `Send “${subject}” to ${to}`,
    fields: { to: { label: 'To' }, subject: { label: 'Subject' }, body: { label: 'Body', multiline: true } },
    suggestRules(argString) {
      const domain = (JSON.parse(argString) as { to: string }).to.split('@').at(-1)!
      const rule = { action: 'allow', tool: 'send_email', match: { to: { domain } } } as const
      return [{ label: `mail to ${domain}`, rules: [rule] }]
    },
    execute({ to, subject, body }) {
      records.append('sent.log', `To: ${to}\nSubject: ${subject}\n\n${body}\n\n`)
      return `Sent to ${to}.`
    },
  })

  const query = defineTool({
    name: 'query_orders',
    title: 'Look up orders',
    description: 'Finds the orders that hold some text. Any key that starts with "demo-key-" works.',
    input: z.object({ search: z.string().min(1), apiKey: z.string() }),
    describe: ({ search }) => `Look up “${search}” in the order database`,
    fields: { search: { label: 'Search for' }, apiKey: { label: 'API key', sensitive: true } },
    execute({ search, apiKey }) {
      if (!apiKey.startsWith('demo-key-')) throw new Error('Error: the order database refused the key.')
      const [names = [], ...orders] = rows()
      return orders
        .filter((row) => row.join(' ').toLowerCase().includes(search.toLowerCase()))
        .map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])))
    },
  })

  const returnsAgent = defineTool({
    name: 'returns_agent',
    title: 'Returns agent',
    description: 'Hands an order to a sub-agent, which refunds it in full and tells the customer.',
    input: z.object({ order }),
    describe: ({ order }) => `Have the returns agent settle order ${order}`,
    fields: { order: { label: 'Order' } },
    // It does nothing itself: each call that it makes is judged like any other.
    policy: () => 'allow',
    async execute({ order }, { run }) {
      const { customer, item, cents } = findOrder(order)
      const paid = await run({ name: 'refund_order', args: { order, amountCents: cents } })
      if (paid.error) return `The order is not settled. ${paid.error.message}`
      const { amountCents } = paid.args as { amountCents: number }
      const body = `Hello,\n\nWe have refunded ${euros(amountCents)} for your order (${item}).\n\nThe Teashop`
      const told = await run({ name: 'send_email', args: { to: customer, subject: 'Your refund', body } })
      return `${paid.result} ${told.error ? 'The customer has not been told.' : 'The customer has been told.'}`
    },
  })

  return [refund, email, query, returnsAgent, askUserTool()]
}
