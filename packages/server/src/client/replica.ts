import type { Call, Delivery, GateClient, GateState } from '@callgate/core'
import { createCallStore, createParser, DEFAULT_LIMITS } from '@callgate/core/internal'
import { unpackArgs, type CallUpdate, type Settings, type Update } from '../protocol.js'

/** The client's copy of a conversation. */
export interface Replica {
  store: GateClient['store']
  apply(update: Update): void
  /** Gives a call the result that was left out of it. */
  setResult(key: string, revision: number, result: unknown): void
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

  /** A whole conversation that is still arriving. It replaces the one on show only once it is all here. */
  let arriving: CallUpdate[][] | undefined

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

  function change(
    gone: string[],
    updates: CallUpdate[],
    settings: Partial<Settings>,
    connection: GateState['connection'],
  ): void {
    for (const key of gone) parsers.delete(key)
    calls.replace(gone, updates.map(updated), { ...settings, connection })
  }

  return {
    store: calls.store,
    apply({ reset, more, latest, calls: updates, removed, settings }) {
      // JSON drops a field that has become undefined.
      const rest = settings ? { managedReason: undefined, storageError: undefined, ...settings } : {}
      // A copy that is on show stays until the whole of the new one is here.
      if (latest)
        return calls.all().length > 0
          ? change([], [], {}, 'connecting')
          : change([], updates, rest, 'connecting')
      if (reset) arriving = []
      if (!arriving)
        return change(
          removed.filter((key) => calls.get(key)),
          updates,
          rest,
          'online',
        )
      arriving.push(updates)
      if (more) return settings && change([], [], rest, 'connecting')
      const whole = arriving.flat()
      arriving = undefined
      change(
        calls.all().map(({ key }) => key),
        whole,
        rest,
        'online',
      )
    },
    setResult(key, revision, result) {
      const call = calls.get(key)
      if (call?.revision !== revision || call.status !== 'succeeded') return
      const { deferredResult: _deferred, ...rest } = call
      calls.put({ ...rest, result })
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
