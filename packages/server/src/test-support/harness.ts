import type { Call, CallEvent, Status, Tool } from '@callgate/core'
import { onTestFinished, vi } from 'vitest'
import { connectGate, connectInbox, type ConnectOptions, type RemoteInbox } from '../client/index.js'
import {
  createGateServer,
  type Access,
  type Conversation,
  type ConversationOptions,
  type GateServer,
  type GateServerOptions,
  type GateStore,
} from '../index.js'
import { faultyStore, type Link } from './faulty-store.js'

export const CHAT_URL = 'http://localhost/gate/chat'
export const INBOX_URL = 'http://localhost/inbox'

/** `owner` owns every conversation, `viewer` may only watch, and `stranger` is refused. */
export function authorize(request: Request): Access | undefined {
  const person = request.headers.get('x-person') ?? 'stranger'
  if (person === 'stranger') return undefined
  return {
    person,
    name: request.headers.get('x-name') ?? undefined,
    access: person === 'viewer' ? 'view' : 'answer',
  }
}

/** Waits for a condition, with time enough for a busy machine. */
export const until = <T>(check: () => T | Promise<T>): Promise<NonNullable<T>> =>
  vi.waitUntil(check, { timeout: 30_000, interval: 10 }) as Promise<NonNullable<T>>

/** Waits for a gate's or a conversation's call to have a status. */
export const callIn = (
  source: { getCalls(): Call[] | Promise<Call[]> },
  status: Status,
  index = 0,
): Promise<Call> =>
  until(async () => [(await source.getCalls())[index]].find((call) => call?.status === status))

/** The events of a turn with whole calls. */
export const turnOf = (...calls: [name: string, args: unknown][]): CallEvent[] =>
  calls.flatMap(([name, args], index): CallEvent[] => [
    { type: 'start', ref: `${index}`, id: `id_${index}`, name },
    { type: 'end', ref: `${index}`, text: JSON.stringify(args) },
  ])

/** A stream that a test feeds by hand. */
export function openStream(): {
  events: AsyncIterable<CallEvent>
  send(...events: CallEvent[]): void
  end(): void
} {
  let controller: ReadableStreamDefaultController<CallEvent>
  const stream = new ReadableStream<CallEvent>({ start: (given) => void (controller = given) })
  return {
    events: stream as unknown as AsyncIterable<CallEvent>,
    send: (...events) => events.forEach((event) => controller.enqueue(event)),
    end: () => controller.close(),
  }
}

/** A tool that records each run. With `gated`, a run lasts until `finish`. */
export function recorder(name: string, more: Partial<Tool> & { gated?: boolean } = {}) {
  const runs: string[] = []
  let finish!: (result: unknown) => void
  const finished = new Promise((resolve) => (finish = resolve))
  const handler = (text: string): unknown => (runs.push(text), more.gated ? finished : 'done')
  return { runs, finish, tool: { name, handler, ...more } as Tool }
}

type Fetch = NonNullable<ConnectOptions['fetch']>

/** A client's `fetch` that keeps all the text that a handler sends, and whose streams a test can cut. */
export function overhear(handler: (request: Request) => Promise<Response>, onText?: (heard: string) => void) {
  const cuts = new Set<() => void>()
  const line = {
    heard: '',
    handler,
    cut: () => cuts.forEach((cut) => cut()),
    fetch: (async (url, init) => {
      const response = await line.handler(new Request(url, init))
      const tap = new TransformStream<Uint8Array, Uint8Array>({
        start: (controller) => void cuts.add(() => controller.error(new TypeError('network error'))),
        transform(bytes, controller) {
          line.heard += new TextDecoder().decode(bytes)
          controller.enqueue(bytes)
          onText?.(line.heard)
        },
      })
      return new Response(response.body!.pipeThrough(tap), response)
    }) as Fetch,
  }
  return line
}

export interface TestInstance {
  server: GateServer
  chat: Conversation
  link: Link
  errors: unknown[]
  connect(person?: string, options?: Partial<ConnectOptions>): ReturnType<typeof connectGate>
  connectInbox(person?: string, options?: Partial<ConnectOptions>): RemoteInbox
  /** Opens a stream as a client of any make might. */
  get(query?: string, headers?: Record<string, string>): Promise<Response>
  /** Sends a command as a client of any make might. */
  post(
    command: object,
    person?: string,
  ): Promise<{ status: number; accepted: boolean; code?: string; reason?: string }>
}

/** A started server on a shared store, with clients that call its handler directly. It closes with the test. */
export async function startInstance(
  shared: GateStore,
  settings: Partial<ConversationOptions> = {},
  options: Partial<GateServerOptions> = {},
): Promise<TestInstance> {
  const { store, link } = faultyStore(shared)
  const errors: unknown[] = []
  const server = createGateServer({
    store,
    authorize,
    configure: () => ({ owner: 'owner', ...settings }),
    onError: (error) => void errors.push(error),
    leaseMs: 5000,
    ...options,
  })
  onTestFinished(() => server.close({ graceMs: 0 }))
  await server.start()
  return {
    server,
    link,
    errors,
    chat: server.conversation('chat'),
    connect(person = 'owner', more) {
      const fetch: ConnectOptions['fetch'] = (url, init) => server.handler(new Request(url, init))
      const client = connectGate({ url: CHAT_URL, headers: { 'x-person': person }, fetch, ...more })
      onTestFinished(client.close)
      return client
    },
    connectInbox(person = 'owner', more) {
      const fetch: ConnectOptions['fetch'] = (url, init) => server.inboxHandler(new Request(url, init))
      const inbox = connectInbox({ url: INBOX_URL, headers: { 'x-person': person }, fetch, ...more })
      onTestFinished(inbox.close)
      return inbox
    },
    get: (query = '', headers) =>
      server.handler(new Request(CHAT_URL + query, { headers: { 'x-person': 'owner', ...headers } })),
    async post(command, person = 'owner') {
      const headers = { 'x-person': person, 'content-type': 'application/json' }
      const body = JSON.stringify({ version: 1, ...command })
      const response = await server.handler(new Request(CHAT_URL, { method: 'POST', headers, body }))
      return { status: response.status, ...(await response.json()) }
    },
  }
}
