import { defineTool } from '@callgate/core'
import { createGateServer, type AuditRecord, type GateServer, type AuditedStore } from '@callgate/server'
import { connectInbox, type RemoteInbox } from '@callgate/server/client'
import { Hono } from 'hono'
import { z } from 'zod'

export interface Desk {
  store: AuditedStore
  signedInUser(request: Request): Promise<{ id: string; name: string } | undefined>
  ticketOf(conversation: string): Promise<{ agent: string; subject: string }>
  isManager(person: string): Promise<boolean>
  sendMail(mail: { idempotencyKey: string; subject: string; link: string }): Promise<void>
  pay(euros: number): unknown
}

export function startDesk({ store, signedInUser, ticketOf, isManager, sendMail, pay }: Desk): {
  server: GateServer
  app: Hono
} {
  const refund = defineTool({
    name: 'refund',
    input: z.object({ euros: z.number() }),
    describe: ({ euros }) => `Refund €${euros}`,
    policy: ({ euros }) => ({ action: 'ask', approvers: euros > 1000 ? 2 : 1 }),
    execute: ({ euros }) => pay(euros),
  })

  const server = createGateServer({
    store,
    async authorize(request, conversation) {
      const [user, ticket] = [await signedInUser(request), await ticketOf(conversation)]
      if (!user || (user.id !== ticket.agent && !(await isManager(user.id)))) return undefined
      return { person: user.id, name: user.name, access: 'answer', title: ticket.subject }
    },
    configure: async (conversation) => ({ owner: (await ticketOf(conversation)).agent, tools: [refund] }),
    // Anyone can deny. Only managers can allow a call that needs two people.
    canAnswer: ({ person, call, answer }) =>
      answer.action === 'deny' || (call.approvers ?? 1) === 1 || isManager(person),
    async inbox(request) {
      const user = await signedInUser(request)
      if (!user) return undefined
      return { person: user.id, from: (await isManager(user.id)) ? 'all' : { owners: [user.id] } }
    },
    onQuestion: ({ id, conversation, call }) =>
      sendMail({ idempotencyKey: id, subject: call.summary ?? call.name, link: `/tickets/${conversation}` }),
  })

  const app = new Hono()
  app.all('/api/inbox', (c) => server.inboxHandler(c.req.raw))
  return { server, app }
}

export function openInbox(origin: string, headers: HeadersInit): RemoteInbox {
  const inbox = connectInbox({ url: `${origin}/api/inbox`, headers })
  return inbox
}

export async function readTrail(store: AuditedStore, conversation: string): Promise<AuditRecord[]> {
  const records = await store.audit({ conversation, from: new Date(Date.now() - 86_400_000) })
  return records
}
