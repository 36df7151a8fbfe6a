import type { Call, CallEvent, Status, Tool } from '@callgate/core'
import { onTestFinished, vi } from 'vitest'
import { connectGate, type ConnectOptions, type RemoteGate } from '../client/index.js'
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

export interface TestInstance {
  server: GateServer
  chat: Conversation
  link: Link
  errors: unknown[]
  connect(person?: string, options?: Partial<ConnectOptions>): RemoteGate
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
    async post(command, person = 'owner') {
      const headers = { 'x-person': person, 'content-type': 'application/json' }
      const body = JSON.stringify({ version: 1, ...command })
      const response = await server.handler(new Request(CHAT_URL, { method: 'POST', headers, body }))
      return { status: response.status, ...(await response.json()) }
    },
  }
}
