import type { Call, Delivery, GateClient, GateState } from '@callgate/core'
import { createCallStore, createParser, DEFAULT_LIMITS } from '@callgate/core/internal'
import { unpackArgs, type CallUpdate, type Update } from '../protocol.js'

/** The client's copy of a conversation. */
export interface Replica {
  store: GateClient['store']
  apply(update: Update): void
  setConnection(connection: GateState['connection']): void
  /** Marks how an answer stands, until the server changes the call. */
  setDelivery(key: string, revision: number, delivery: Delivery | undefined): void
}

/** Turns a server's updates into changes of a gate's store. `onError` hears of a subscriber that throws. */
export function createReplica(onError: (error: Error) => void = console.error): Replica {
  const parsers = new Map<string, ReturnType<typeof createParser>>()
  const calls = createCallStore(
    { sessionId: '', tools: [], defaultMode: 'confirm', rules: [], grants: [], connection: 'connecting' },
    { onError: (cause) => queueMicrotask(() => onError(cause as Error)) },
  )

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

  function updated({ key, head, args, append }: CallUpdate): Call {
    const old = calls.get(key)
    const { args: value, argsText } = args ? unpackArgs(args) : old!
    const call = { ...(head ?? old), args: value, argsText } as Call
    if (old?.delivery && old.revision === call.revision) call.delivery = old.delivery
    if (old) call.argsVersion = args || append ? old.argsVersion + 1 : old.argsVersion
    if (args) parsers.delete(key)
    if (append) appendText(call, append)
    if (call.status !== 'streaming') parsers.delete(key)
    return call
  }

  return {
    store: calls.store,
    apply({ reset, calls: updates, removed, settings }) {
      const gone = reset ? calls.all().map(({ key }) => key) : removed.filter((key) => calls.get(key))
      for (const key of gone) parsers.delete(key)
      // JSON drops a field that has become undefined.
      const rest = settings && { managedReason: undefined, storageError: undefined, ...settings }
      calls.replace(gone, updates.map(updated), { ...rest, connection: 'online' })
    },
    setConnection(connection) {
      if (connection !== calls.store.getState().connection) calls.set({ connection })
    },
    setDelivery(key, revision, delivery) {
      const call = calls.get(key)
      if (call?.revision === revision) calls.put({ ...call, delivery })
    },
  }
}
