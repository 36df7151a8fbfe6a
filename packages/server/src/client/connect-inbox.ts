import type { GateClient, GateState } from '@callgate/core'
import { bareSettings, INBOX_PAGE, PROTOCOL_VERSION, type InboxEntry, type InboxUpdate } from '../protocol.js'
import { createCommands } from './commands.js'
import type { ConnectOptions } from './connect-gate.js'
import { createReplica, type Replica } from './replica.js'
import { subscribe } from './subscription.js'
import { createSend } from './transport.js'

/** A call that waits for a person. Read it from `gate`, and answer it there. */
export interface InboxQuestion {
  conversation: string
  title?: string
  key: string
  /** A client for the conversation that holds only its questions in this inbox. */
  gate: GateClient
}

/** What an inbox holds. It is replaced whenever it changes. */
export interface InboxState {
  /** Oldest first. */
  questions: readonly InboxQuestion[]
  /** Later questions exist. */
  more: boolean
  /** `loadMore` would bring some of them. */
  canLoadMore: boolean
  connection: NonNullable<GateState['connection']>
}

/** The questions that one person may see, from all conversations. `ApprovalInbox` takes it as its `inbox`. */
export interface RemoteInbox {
  getState(): InboxState
  subscribe(listener: () => void): () => void
  /** Holds one more page of questions from now on. */
  loadMore(): void
  close(): void
}

/** Connects to a gate server's `inboxHandler`. */
export function connectInbox(options: Omit<ConnectOptions, 'results'>): RemoteInbox {
  if (!options?.url)
    throw new TypeError(`connectInbox needs the inbox's URL: connectInbox({ url: '/api/inbox' }).`)
  const { onError } = options
  const send = createSend(options)
  const listeners = new Set<() => void>()
  const conversations = new Map<string, { replica: Replica; gate: GateClient }>()
  /** The entries on show, and those that the next listing may name. */
  let shown = new Map<number, InboxEntry>()
  const arrived = new Map<number, InboxEntry>()
  let state: InboxState = { questions: [], more: false, canLoadMore: false, connection: 'connecting' }
  let limit = INBOX_PAGE

  function publish(changes: Partial<InboxState>): void {
    state = { ...state, ...changes }
    for (const { replica } of conversations.values()) replica.setConnection(state.connection)
    for (const listener of listeners) {
      try {
        listener()
      } catch (error) {
        queueMicrotask(() => (onError ?? console.error)(error as Error))
      }
    }
  }

  function conversationOf(id: string): { replica: Replica; gate: GateClient } {
    if (!conversations.has(id)) {
      const replica = createReplica(onError)
      conversations.set(id, {
        replica,
        gate: createCommands((init) => send(init, { conversation: id }), replica),
      })
    }
    return conversations.get(id)!
  }

  function put(entry: InboxEntry): void {
    const { conversation, head, args } = entry
    conversationOf(conversation).replica.apply({
      version: PROTOCOL_VERSION,
      calls: [{ key: head.key, head, args }],
      removed: [],
      settings: bareSettings(entry),
    })
  }

  function show(entries: InboxEntry[], rest: Pick<InboxState, 'more' | 'canLoadMore'>): void {
    const before = shown
    shown = new Map(entries.map((entry) => [entry.place, entry]))
    // First, since a call that asks again comes back at another place.
    for (const { place, conversation, head } of before.values()) {
      if (shown.has(place)) continue
      conversationOf(conversation).replica.apply({
        version: PROTOCOL_VERSION,
        calls: [],
        removed: [head.key],
      })
    }
    for (const entry of entries) if (before.get(entry.place) !== entry) put(entry)
    const named = new Set(entries.map(({ conversation }) => conversation))
    for (const id of conversations.keys()) if (!named.has(id)) conversations.delete(id)
    const questions = entries.map(({ conversation, title, head }) => ({
      conversation,
      title,
      key: head.key,
      gate: conversationOf(conversation).gate,
    }))
    publish({ ...rest, questions, connection: 'online' })
  }

  const subscription = subscribe<InboxUpdate>(send, {
    query: () => ({ limit: `${limit}` }),
    apply({ entries = [], listing, more = false, canGrow = false }) {
      for (const entry of entries) arrived.set(entry.place, entry)
      if (!listing) return true
      const listed = listing.flatMap(
        ([place, stamp]) =>
          [shown.get(place), arrived.get(place)].find((entry) => entry?.stamp === stamp) ?? [],
      )
      arrived.clear()
      if (listed.length < listing.length) return false
      show(listed, { more, canLoadMore: canGrow })
      return true
    },
    onOffline: () => publish({ connection: 'offline' }),
    onError,
  })

  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    loadMore() {
      if (!state.canLoadMore) return
      limit += INBOX_PAGE
      subscription.reopen()
    },
    close: subscription.close,
  }
}
