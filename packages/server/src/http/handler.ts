import type { Receipt } from '@callgate/core'
import type { Sessions } from '../session/sessions.js'
import { StoreError } from '../store/database.js'
import { isId, MAX_ID_LENGTH } from '../store/sql-text.js'
import { roleOf, UNAVAILABLE, type Access, type Authorize } from './access.js'
import { eventStream } from './event-stream.js'
import { readCommand, refuseForgery } from './read-command.js'
import { Refusal } from './refusal.js'
import { runCommand } from './run-command.js'

/** What the handler needs from the server. */
export interface HandlerOptions {
  withSession: Sessions['use']
  authorize: Authorize
  origins: readonly string[]
  maxBodyBytes: number
  report(error: unknown): void
}

const reply = (status: number, receipt: Receipt, headers?: Record<string, string>): Response =>
  new Response(JSON.stringify(receipt), {
    status,
    headers: {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      ...headers,
    },
  })

function conversationOf(request: Request): string {
  const { pathname } = new URL(request.url)
  try {
    const id = decodeURIComponent(pathname.replace(/\/$/, '').split('/').at(-1)!)
    if (isId(id)) return id
  } catch {
    // Bad percent-encoding is refused below.
  }
  throw new Refusal(404, 'invalid', `End the URL with a conversation id of 1 to ${MAX_ID_LENGTH} characters.`)
}

async function accessOf(authorize: Authorize, request: Request, conversation: string): Promise<Access> {
  const access = await authorize(request, conversation)
  if (!access)
    throw new Refusal(403, 'unavailable', 'You have no access to this conversation. Sign in again.')
  const hasName = typeof (access.name ?? '') === 'string'
  if (isId(access.person) && hasName && (access.access === 'view' || access.access === 'answer'))
    return access
  throw new TypeError(
    `authorize must return { person: string, access: 'view' | 'answer' }, or nothing to refuse.`,
  )
}

/** GET streams a conversation's updates; POST takes one command. Never rejects. */
export function createHandler(options: HandlerOptions): (request: Request) => Promise<Response> {
  const { withSession, authorize, origins, maxBodyBytes, report } = options

  async function handle(request: Request): Promise<Response> {
    const { method } = request
    if (method !== 'GET' && method !== 'POST')
      throw new Refusal(405, 'invalid', 'Use GET or POST.', { allow: 'GET, POST' })
    if (method === 'POST') refuseForgery(request, origins)
    const conversation = conversationOf(request)
    const access = await accessOf(authorize, request, conversation)

    if (method === 'GET') {
      return withSession(conversation, (session) =>
        eventStream(session, roleOf(access, session.owner), request),
      )
    }
    if (access.access !== 'answer') {
      throw new Refusal(403, 'locked', 'You can see this conversation, but not answer in it.')
    }
    const command = await readCommand(request, maxBodyBytes)
    const receipt = await withSession(
      conversation,
      (session) => runCommand(session, access, command),
      (session) => command.type !== 'respond' || session.isBehind(command.key, command.answer),
    )
    return receipt.code === 'unavailable'
      ? reply(503, { ...receipt, reason: UNAVAILABLE })
      : reply(200, receipt)
  }

  return (request) =>
    handle(request).catch((error: unknown) => {
      if (error instanceof Refusal) {
        return reply(
          error.status,
          { accepted: false, code: error.code, reason: error.message },
          error.headers,
        )
      }
      report(error)
      const isStore = error instanceof StoreError
      const reason = isStore ? UNAVAILABLE : 'The server met an error, and has logged it. Try again.'
      return reply(isStore ? 503 : 500, { accepted: false, code: 'unavailable', reason })
    })
}
