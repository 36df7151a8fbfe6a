import type { GateClient, GateState } from '@callgate/core'
import { createStore } from 'zustand/vanilla'

const copy = <Value>(value: Value): Value => (value === undefined ? value : JSON.parse(JSON.stringify(value)))

/** A gate as it looks from across a network: every state, answer and receipt has been through JSON. */
export function jsonClient(gate: GateClient): GateClient {
  const store = createStore<GateState>(() => copy(gate.store.getState()))
  gate.store.subscribe((state) => store.setState(copy(state), true))
  return {
    store,
    getCalls: () => Object.values(store.getState().calls),
    respond: (key, answer) => gate.respond(key, copy(answer)).then(copy),
    complete: (key, result) => gate.complete(key, copy(result)).then(copy),
    cancel: (key) => gate.cancel(key),
    setMode: (...args) => gate.setMode(...args),
    revoke: (rule) => gate.revoke(copy(rule)),
    reply: gate.reply && ((key, reply) => gate.reply!(key, copy(reply)).then(copy)),
    setDraft: gate.setDraft && ((key, draft) => gate.setDraft!(key, draft).then(copy)),
    retry: async (key) => gate.retry?.(key),
  }
}
