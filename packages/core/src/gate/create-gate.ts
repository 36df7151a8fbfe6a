import { DEFAULT_LIMITS } from '../calls/limits.js'
import { storageBacking } from '../grants/storage-backing.js'
import { createRegistry } from '../tools/registry.js'
import type { Tool } from '../tools/tool.js'
import { compact } from '../values/compact.js'
import { complete, respond } from './answers.js'
import { drainAll } from './argument-stream.js'
import { revoke, setMode } from './choosing.js'
import { createRuntime } from './create-runtime.js'
import { followTools } from './binding.js'
import { checkOptions } from './check-options.js'
import { deliver } from './delivery.js'
import type { Gate, GateOptions } from './gate.js'
import { ingest, settle } from './ingest.js'
import { apply } from './intake.js'
import { policyOf } from './judge.js'
import { ledgerPort } from './ledger-port.js'
import { unavailable } from '../store/receipts.js'
import { describeTools, knownTool, publishSettings } from './settings.js'
import { restore, takeSnapshot } from './snapshot.js'
import { dispose, removeGroup, stopAll, stopCalls } from './stopping.js'
import { request, run } from './whole-call.js'

/** Makes the gate for one conversation. Throws when an option is malformed. */
export function createGate<TContext = unknown>(given: GateOptions<TContext> = {}): Gate<TContext> {
  const options = { ...given } as GateOptions
  const limits = { ...DEFAULT_LIMITS, ...compact(options.limits ?? {}) }
  checkOptions(options, limits)
  const grants =
    options.grants ?? (options.storage && storageBacking(options.storage, options.storageKey ?? 'callgate'))
  const gate = createRuntime(options, limits, grants)
  const { calls, standing } = gate

  publishSettings(gate)
  // What a server renders: the tools, but none of the choices that only the browser's storage holds.
  const initial = calls.store.getState()
  calls.store.getInitialState = () => initial
  void standing.refresh()
  const unsubscribe = grants?.subscribe(() => void standing.refresh())
  if (options.restore) restore(gate, options.restore)
  options.ledger?.connect(ledgerPort(gate))

  return {
    store: calls.store,
    getCalls() {
      drainAll(gate)
      return calls.all()
    },
    respond: (key, answer) => respond(gate, key, answer),
    complete: (key, result) => complete(gate, key, result),
    cancel: (key) => (key === undefined ? stopAll(gate) : stopCalls(gate, [key])),
    setMode: (toolId, mode, terms) => setMode(gate, toolId, mode, terms).catch(unavailable),
    revoke: (rule) => revoke(gate, rule).catch(unavailable),
    async retry(key) {
      const call = calls.get(key)
      if (call?.delivery?.status === 'failed') await deliver(gate, call)
    },
    ingest: (events, turn) => ingest(gate, events, turn),
    run: (call, { signal } = {}) => run(gate, call, signal),
    request: (call, how) => request(gate, call, how),
    apply: (event) => apply(gate, event),
    settled: ({ signal, group } = {}) =>
      settle(
        gate,
        group === undefined ? calls.all().map(({ key }) => key) : [...(gate.groups.get(group) ?? [])],
        signal,
      ),
    setTools(tools) {
      gate.registry = createRegistry(tools)
      publishSettings(gate)
      followTools(gate)
    },
    getTools: () =>
      describeTools(gate).flatMap(
        ({ id, mode }) => (mode !== 'disabled' && gate.registry.byId.get(id)) || [],
      ) as Tool<TContext>[],
    async getChoices() {
      await standing.refresh()
      return policyOf(gate, (id) => knownTool(gate, id)).choices!
    },
    remove: ({ group }) => removeGroup(gate, group),
    snapshot: () => takeSnapshot(gate),
    dispose() {
      if (gate.disposed) return
      unsubscribe?.()
      dispose(gate)
    },
  }
}
