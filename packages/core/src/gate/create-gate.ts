import { storageBacking } from '../grants/storage-backing.js'
import { parseChoices } from '../policy/parse-choices.js'
import { createRegistry } from '../tools/registry.js'
import type { Tool } from '../tools/tool.js'
import { compact } from '../values/compact.js'
import { complete, respond } from './answers.js'
import { drainAll } from './argument-stream.js'
import { revoke, setMode } from './choosing.js'
import { createRuntime } from './create-runtime.js'
import { followTools } from './deciding.js'
import { deliver } from './delivery.js'
import type { Gate, GateOptions, Limits } from './gate.js'
import { ingest, settle } from './ingest.js'
import { apply } from './intake.js'
import { policyOf } from './judge.js'
import { ledgerPort } from './ledger-port.js'
import { unavailable } from './receipts.js'
import { describeTools, knownTool, publishSettings } from './settings.js'
import { checkSnapshot, restore, takeSnapshot } from './snapshot.js'
import { dispose, removeGroup, stopAll, stopCalls } from './stopping.js'
import { request, run } from './whole-call.js'

/** The limits that a gate has unless it is given others. */
export const DEFAULT_LIMITS: Limits = { argumentSize: 16 * 1024 * 1024, depth: 256, callsPerTurn: 1024 }

/** A setting that is silently ignored could let a call through, so each is checked up front. */
function checkOptions(options: GateOptions, limits: Limits): void {
  parseChoices(options)
  for (const [name, value] of Object.entries({ ...limits, timeoutMs: options.timeoutMs ?? 0 })) {
    if (name !== 'timeoutMs' && !(name in DEFAULT_LIMITS)) {
      throw new TypeError(
        `Unknown limit "${name}". The limits are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`,
      )
    }
    if (!(typeof value === 'number' && value >= 0))
      throw new TypeError(`${name} must be a number, zero or more.`)
  }
  const { deny = [], ask = [] } = options.managed ?? {}
  if (![deny, ask].every(Array.isArray))
    throw new TypeError('managed.deny and managed.ask are lists of tool ids.')
  if (options.restore) checkSnapshot(options.restore)
}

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
