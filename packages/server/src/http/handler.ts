import { setTimeout as sleep } from 'node:timers/promises'
import type { Receipt } from '@callgate/core'
import type { Instance } from '../instance/instance.js'
import type { ServerLimits } from '../limits.js'
import {
  accessOf,
  inboxAccessOf,
  memberOf,
  type Access,
  type Authorize,
  type AuthorizeInbox,
} from '../people/access.js'
import type { MayAnswer } from '../people/may-answer.js'
import { UNAVAILABLE, type Audience } from '../people/shown.js'
import { INBOX_PAGE } from '../protocol.js'
import type { Session } from '../session/session.js'
import { readLatest } from '../store/calls.js'
import { StoreError } from '../store/database.js'
import { isId, MAX_ID_LENGTH } from '../store/sql-text.js'
import { conversationEvents, latestEvent, resultPieces } from './conversation-events.js'
import { inboxEvents } from './inbox-events.js'
import { createQuotas } from './quotas.js'
import { readCommand, refuseForgery } from './read-command.js'
import { Refusal } from './refusal.js'
import { createRooms } from './result-room.js'
import { runCommand } from './run-command.js'
import { streamResponse, type Pace, type Pieces, type StreamOptions } from './stream.js'

/** What the handlers need from the server. */
export interface HandlerOptions {
  instance(): Promise<Instance>
  authorize: Authorize
  inbox?: AuthorizeInbox
  mayAnswer?: MayAnswer
  origins: readonly string[]
  maxBodyBytes: number
  limits: ServerLimits
  report(error: unknown): void
}

/** Adapters read ahead before they write. This lets the newest calls leave before loading takes the event loop. */
const FIRST_PAINT_MS = 10

type Handler = (request: Request) => Promise<Response>
type MakePieces = (pace: Pace) => Pieces

const reply = (status: number, receipt: Receipt, headers?: Record<string, string>): Response =>
  new Response(JSON.stringify(receipt), {
    status,
    headers: {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      ...headers,
    },
  })

function conversationOf({ pathname }: URL): string {
  try {
    const id = decodeURIComponent(pathname.replace(/\/$/, '').split('/').at(-1)!)
    if (isId(id)) return id
  } catch {
    // Bad percent-encoding is refused below.
  }
  throw new Refusal(404, 'invalid', `End the URL with a conversation id of 1 to ${MAX_ID_LENGTH} characters.`)
}

/** GET streams a conversation or an inbox; POST takes one command. Neither handler rejects. */
export function createHandlers(options: HandlerOptions): { handler: Handler; inboxHandler: Handler } {
  const { instance, authorize, inbox, mayAnswer, origins, maxBodyBytes, limits, report } = options
  const quotas = createQuotas(limits)
  const takeRoom = createRooms(limits.heldResultsSize)

  async function admit(request: Request, conversation: string): Promise<Access> {
    const access = await accessOf(authorize, request, conversation)
    if (access) return access
    throw new Refusal(403, 'unavailable', 'You have no access to this conversation. Sign in again.')
  }

  const audienceOf = (access: Access, { id, owner, settings }: Session): Audience => ({
    ...memberOf(access, id, owner),
    mayAnswer,
    rules: settings.rules,
  })

  /** Counts a stream against its person from before any work is done for it. */
  async function stream(
    request: Request,
    person: string,
    type: StreamOptions['type'],
    prepare: (running: Instance) => Promise<MakePieces>,
  ): Promise<Response> {
    const onEnd = quotas.takeStream(person)
    const make = await instance()
      .then(prepare)
      .catch((error: unknown) => (onEnd(), Promise.reject(error)))
    return streamResponse(make, {
      request,
      type,
      stallMs: limits.stallMs,
      takeRoom: (id, size) => takeRoom(person, id, size),
      onEnd,
      report,
    })
  }

  async function getConversation(request: Request, id: string, query: URLSearchParams): Promise<Response> {
    const access = await admit(request, id)
    const lastEventId = request.headers.get('last-event-id')
    const wishes = { lastEventId, defersResults: query.get('results') === 'on-demand' }
    return stream(request, access.person, 'text/event-stream', async ({ database, sessions }) => {
      const latest =
        query.has('latest') && !lastEventId ? await readLatest(database, id, limits.eventSize) : []
      // Without the newest calls to show first, load now, so that a failure gets its HTTP status.
      const owner = await (latest.length > 0
        ? sessions.ownerOf(id)
        : sessions.use(id, (session) => session.owner))
      const isFirstPaint = latest.length > 0
      return async function* (pace) {
        if (isFirstPaint) {
          yield* latestEvent(
            latest.splice(0),
            { ...memberOf(access, id, owner), mayAnswer, rules: [] },
            wishes,
          )
          await sleep(FIRST_PAINT_MS)
          if (pace.isOver) return
        }
        const session = await sessions.use(
          id,
          (loaded) => loaded,
          () => isFirstPaint,
        )
        yield* conversationEvents(session, audienceOf(access, session), wishes, pace)
      }
    })
  }

  async function getResult(request: Request, id: string, key: string): Promise<Response> {
    const access = await admit(request, id)
    return stream(request, access.person, 'application/json', ({ sessions }) =>
      sessions.use(id, (session): MakePieces => {
        const call = session.storedCalls.entries.get(key)?.call
        if (call?.status !== 'succeeded') throw new Refusal(404, 'stale', 'There is no such result.')
        return (pace) => resultPieces(session, audienceOf(access, session), call, pace)
      }),
    )
  }

  async function getInbox(request: Request, rule: AuthorizeInbox, query: URLSearchParams): Promise<Response> {
    const access = await inboxAccessOf(rule, request)
    if (!access) throw new Refusal(403, 'unavailable', 'You have no access to this inbox. Sign in again.')
    const asked = Number(query.get('limit') ?? INBOX_PAGE)
    if (!(Number.isInteger(asked) && asked > 0))
      throw new Refusal(400, 'invalid', 'The limit must be a whole number above zero.')
    const wanted = {
      from: access.from,
      limit: Math.min(asked, limits.inboxQuestions),
      lastEventId: request.headers.get('last-event-id'),
      // A fault in one conversation hides that conversation, and not the whole inbox.
      accessTo: (id: string) =>
        accessOf(authorize, request, id).catch((error: unknown) => void report(error)),
      mayAnswer,
      limits,
    }
    return stream(
      request,
      access.person,
      'text/event-stream',
      async (running) => (pace) => inboxEvents(running, wanted, pace),
    )
  }

  async function post(request: Request, id: string): Promise<Response> {
    const access = await admit(request, id)
    if (access.access !== 'answer') {
      throw new Refusal(403, 'locked', 'You can see this conversation, but not answer in it.')
    }
    const command = await readCommand(request, maxBodyBytes, quotas.takeCommand(access.person))
    const receipt = await (
      await instance()
    ).sessions.use(
      id,
      (session) => runCommand(session, access, command, mayAnswer),
      (session) => command.type !== 'respond' || session.isBehind(command.key, command.answer),
    )
    return receipt.code === 'unavailable'
      ? reply(503, { ...receipt, reason: UNAVAILABLE })
      : reply(200, receipt)
  }

  function refuse(error: unknown): Response {
    if (error instanceof Refusal) {
      return reply(error.status, { accepted: false, code: error.code, reason: error.message }, error.headers)
    }
    report(error)
    const isStore = error instanceof StoreError
    const reason = isStore ? UNAVAILABLE : 'The server met an error, and has logged it. Try again.'
    return reply(isStore ? 503 : 500, { accepted: false, code: 'unavailable', reason })
  }

  const guarded =
    (route: (request: Request, url: URL) => Promise<Response>): Handler =>
    async (request) => {
      try {
        if (request.method === 'POST') refuseForgery(request, origins)
        else if (request.method !== 'GET')
          throw new Refusal(405, 'invalid', 'Use GET or POST.', { allow: 'GET, POST' })
        return await route(request, new URL(request.url))
      } catch (error) {
        return refuse(error)
      }
    }

  return {
    handler: guarded((request, url) => {
      const id = conversationOf(url)
      if (request.method === 'POST') return post(request, id)
      const key = url.searchParams.get('result')
      return key === null ? getConversation(request, id, url.searchParams) : getResult(request, id, key)
    }),
    inboxHandler: guarded((request, { searchParams }) => {
      if (!inbox)
        throw new Refusal(
          403,
          'unavailable',
          'This server has no inbox. Give createGateServer an `inbox` rule.',
        )
      if (request.method === 'GET') return getInbox(request, inbox, searchParams)
      const id = searchParams.get('conversation')
      if (!isId(id)) throw new Refusal(404, 'invalid', 'Name the conversation: ?conversation=id.')
      return post(request, id)
    }),
  }
}
