import type { Limits } from '../calls/limits.js'
import type { GrantStore } from '../grants/grant-store.js'
import { createStanding } from '../grants/standing.js'
import { createRegistry } from '../tools/registry.js'
import { messageOf } from '../values/message-of.js'
import { drainAll } from './argument-stream.js'
import { createCallStore } from '../store/call-store.js'
import { createCommitter } from '../store/commit.js'
import { onStatus } from './effects.js'
import type { GateOptions } from './gate.js'
import { failWaiters } from './live.js'
import { followChoices } from './reconsider.js'
import type { Runtime } from './runtime.js'
import { publishSettings } from './settings.js'

const randomId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '')

/** Wires the store, the commit step and the standing choices of one gate together. */
export function createRuntime(options: GateOptions, limits: Limits, grants: GrantStore | undefined): Runtime {
  const prefix = randomId()
  const sessionId = options.sessionId ?? options.restore?.sessionId ?? prefix
  let keys = 0

  const emit: Runtime['emit'] = (entry) => {
    try {
      if (options.onEvent)
        Promise.resolve(options.onEvent({ ...entry, sessionId, at: Date.now() })).catch(console.error)
      else if (entry.type === 'error') console.warn(`Callgate (${entry.source}): ${entry.message}`)
    } catch (cause) {
      console.error(cause)
    }
  }
  const report: Runtime['report'] = (source, cause, key) =>
    emit({ type: 'error', source, message: messageOf(cause), cause, key })

  const calls = createCallStore(
    {
      sessionId,
      tools: [],
      defaultMode: options.defaultMode ?? 'confirm',
      rules: [...(options.rules ?? [])],
      grants: [],
      managedReason: options.managed?.reason,
    },
    { beforeFrame: () => drainAll(gate), onError: (cause) => report('listener', cause) },
  )

  const gate: Runtime = {
    options,
    ...createCommitter(calls, options.ledger, (call, previous) => onStatus(gate, call, previous)),
    limits,
    sessionId,
    calls,
    emit,
    report,
    registry: createRegistry(options.tools),
    standing: createStanding(
      grants,
      options.restore?.grants ?? [],
      (changed, own) => {
        if (gate.disposed) return
        publishSettings(gate)
        followChoices(gate, changed, own)
      },
      (cause) => report('storage', cause),
    ),
    live: new Map(),
    refs: new Map(),
    groups: new Map(),
    remoteTools: new Map(),
    turns: new Map(),
    streams: new Map(),
    unparsed: new Set(),
    deliverers: new Map(),
    newKey: () => `call_${prefix}_${(keys++).toString(36)}`,
    step: (key, proposal, revision) =>
      gate.commit(key, proposal, revision).catch((fault: Error) => {
        report('ledger', fault, key)
        failWaiters(gate.live.get(key), fault)
        return undefined
      }),
  }
  return gate
}
