import type { Call, Delivery, GateClient, GateState } from '@callgate/core'
import { createParser, DEFAULT_LIMITS } from '@callgate/core/internal'
import { createStore } from 'zustand/vanilla'
import { unpackArgs, type CallUpdate, type Update } from '../protocol.js'

/** The client's copy of a conversation. */
export interface Replica {
  store: GateClient['store']
  apply(update: Update): void
  setConnection(connection: GateState['connection']): void
  /** Marks how an answer stands, until the server changes the call. */
  setDelivery(key: string, revision: number, delivery: Delivery | undefined): void
}

/** Keeps the store's contract: the table of calls changes in place, and `changed` says where. */
export function createReplica(): Replica {
  const calls: Record<string, Call> = {}
  const parsers = new Map<string, ReturnType<typeof createParser>>()
  const store = createStore<GateState>(() => ({
    sessionId: '',
    calls,
    version: 0,
    changed: [],
    tools: [],
    defaultMode: 'confirm',
    rules: [],
    grants: [],
    connection: 'connecting',
  }))

  function publish(changed: string[], rest?: Partial<GateState>): void {
    store.setState({ ...rest, changed, version: store.getState().version + 1 })
  }

  function appendText(call: Call, text: string): void {
    const known = parsers.get(call.key)
    const parser = known ?? createParser(DEFAULT_LIMITS.depth)
    parsers.set(call.key, parser)
    call.argsText += text
    try {
      parser.push(known ? text : call.argsText)
    } catch {
      // The server fails the call. Until then, what could be read stays on show.
    }
    call.args = parser.value
  }

  function putCall({ key, head, args, append }: CallUpdate): void {
    const old = calls[key]
    const { args: value, argsText } = args ? unpackArgs(args) : old!
    const call = { ...(head ?? old), args: value, argsText } as Call
    if (old?.delivery && old.revision === call.revision) call.delivery = old.delivery
    if (old) call.argsVersion = args || append ? old.argsVersion + 1 : old.argsVersion
    if (args) parsers.delete(key)
    if (append) appendText(call, append)
    if (call.status !== 'streaming') parsers.delete(key)
    calls[key] = call
  }

  return {
    store,
    apply({ reset, calls: updates, removed, settings }) {
      const gone = reset ? Object.keys(calls) : removed.filter((key) => key in calls)
      for (const key of gone) {
        delete calls[key]
        parsers.delete(key)
      }
      updates.forEach(putCall)
      // JSON drops a field that has become undefined.
      const rest = settings && { managedReason: undefined, storageError: undefined, ...settings }
      publish([...new Set([...gone, ...updates.map(({ key }) => key)])], { ...rest, connection: 'online' })
    },
    setConnection(connection) {
      if (connection !== store.getState().connection) publish([], { connection })
    },
    setDelivery(key, revision, delivery) {
      const call = calls[key]
      if (call?.revision !== revision) return
      calls[key] = { ...call, delivery }
      publish([key])
    },
  }
}
