import type { GateServer } from '@callgate/server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { commandSchema, type Command } from '../agent/command.js'
import { messageOf } from '../agent/failure.js'
import { titleOf } from '../chat/chat.js'
import type { Chats } from './chats.js'

interface Parts {
  chats: Chats
  gates: Pick<GateServer, 'handler' | 'inboxHandler'>
  handle(command: Command, from?: string): Promise<void>
  /** The folder that holds the built page. */
  page: string
}

const MAX_COMMAND_BYTES = 1024 * 1024

export function createRoutes({ chats, gates, handle, page }: Parts): Hono {
  const app = new Hono()

  // There is no login, so a site whose name has been pointed at this machine must get nothing.
  app.use(async (c, next) =>
    ['127.0.0.1', 'localhost'].includes(new URL(c.req.url).hostname) ? next() : c.text('Use localhost.', 403),
  )

  // Callgate's part: questions, answers and settings.
  app.all('/api/gate/:conversation', (c) => gates.handler(c.req.raw))
  app.all('/api/inbox', (c) => gates.inboxHandler(c.req.raw))

  // The app's own part: messages and files.
  app.get('/api/chat', (c) => {
    c.header('cache-control', 'no-store')
    const version = String(chats.version())
    if (c.req.query('known') === version) return c.body(null, 204)
    const listed = chats.all().map((chat) => ({ id: chat.getState().id, title: titleOf(chat.getState()) }))
    return c.json({ version, chat: chats.shown().getState(), chats: listed })
  })

  app.post('/api/chat', bodyLimit({ maxSize: MAX_COMMAND_BYTES }), async (c) => {
    // No page on another origin can send this type without a preflight, which this server never grants.
    if (c.req.header('content-type') !== 'application/json') return c.text('Send application/json.', 415)
    const { data: command } = commandSchema.safeParse(await c.req.json().catch(() => undefined))
    if (!command) return c.text('That is not a command.', 400)
    if (command.type === 'replay') return c.text('Recordings replay only in browser mode: npm start.', 400)
    return handle(command, c.req.query('window')).then(
      () => c.body(null, 204),
      (error: unknown) => c.text(messageOf(error), 500),
    )
  })

  app.use(serveStatic({ root: page }))
  return app
}
