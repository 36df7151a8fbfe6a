import { createCatalog } from '../approval/catalog.js'
import { createDeadlines } from '../approval/deadlines.js'
import { createSettings } from '../approval/settings.js'
import { createArgumentStreams } from '../arguments/argument-streams.js'
import { DEFAULT_LIMITS } from '../calls/limits.js'
import { storageBacking } from '../grants/storage-backing.js'
import { createCorrections } from '../remote/corrections.js'
import { createDeliveries } from '../remote/deliveries.js'
import { createLateResults } from '../remote/late-results.js'
import { createRefs } from '../remote/refs.js'
import { createAudit } from '../store/audit.js'
import { createCalls, type Calls } from '../store/calls.js'
import type { Tool } from '../tools/tool.js'
import { labelOf } from '../tools/words.js'
import { createSettle } from '../turns/settle.js'
import { createWaiters } from '../turns/waiters.js'
import { compact } from '../values/compact.js'
import { createCallEvents } from './call-events.js'
import { checkOptions } from './check-options.js'
import { followStatus, type Effects } from './effects.js'
import type { Engine } from './engine.js'
import type { Gate, GateOptions } from './gate.js'
import { createIngest } from './ingest.js'
import { createLedgerPort } from './ledger-port.js'
import { createNewCalls } from './new-calls.js'
import { restore } from './restore.js'
import { createSnapshots } from './snapshot.js'
import { startEngine } from './start-engine.js'
import { createStopping } from './stopping.js'
import { createWholeCalls } from './whole-call.js'

const randomId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '')

/** Makes the gate for one conversation. Throws when an option is malformed. */
export function createGate<TContext = unknown>(given: GateOptions<TContext> = {}): Gate<TContext> {
  const options = { ...given } as GateOptions
  const limits = { ...DEFAULT_LIMITS, ...compact(options.limits ?? {}) }
  checkOptions(options, limits)
  const { ledger, storage } = options
  const prefix = randomId()
  const sessionId = options.sessionId ?? options.restore?.sessionId ?? prefix
  let keysMade = 0
  let disposed = false
  const newKey = (): string => `call_${prefix}_${(keysMade++).toString(36)}`
  const isDisposed = (): boolean => disposed

  const audit = createAudit(sessionId, (key) => calls.get(key), options.onEvent)
  const { report } = audit
  const catalog = createCatalog(options.tools)
  const { toolOf } = catalog
  const calls: Calls = createCalls(
    {
      sessionId,
      tools: [],
      defaultMode: 'confirm',
      rules: [...(options.rules ?? [])],
      grants: [],
      managedReason: options.managed?.reason,
    },
    {
      ledger,
      beforeFrame: () => streams.drain(),
      onWrite: ({ key }, dropped) => snapshots.note(key, dropped),
      onError: (cause) => report('listener', cause),
      onFault(key, fault) {
        report('ledger', fault, key)
        if (calls.getOpen(key)) waiters.fail(key, fault)
      },
      onStatus(changed, previous) {
        if (previous) {
          lateResults.follow(changed, previous)
          audit.record(changed, previous)
        }
        // A subscriber may already have moved the call on.
        const call = calls.get(changed.key)
        if (call) followStatus(effects, call, !!previous && call.revision === changed.revision)
      },
    },
  )
  const streams = createArgumentStreams({
    calls,
    limits,
    labelOf: (call) => labelOf(toolOf(call), call),
    onText: (key, text, offset) => ledger?.delta?.(key, text, offset),
  })
  const waiters = createWaiters()
  const refs = createRefs()
  const lateResults = createLateResults(limits)
  const { attach, ...deliveries } = createDeliveries(calls, report)
  const deadlines = createDeadlines(calls, options.timeoutMs)
  const { deciding } = deadlines
  const settings = createSettings({
    audit,
    catalog,
    hostPolicy: options,
    grantStore: options.grants ?? (storage && storageBacking(storage, options.storageKey ?? 'callgate')),
    restoredGrants: options.restore?.grants,
    publish: calls.set,
    onChoices: (changed, own) => engine.followChoices(changed, own),
  })
  const engine: Engine = startEngine({
    calls,
    catalog,
    settings,
    deadlines,
    limits,
    ledger,
    sessionId,
    report,
    hostPolicy: options,
    handlers: options.handlers,
    context: options.context,
    identifiesPeople: options.identifiesPeople,
    hasBackend: deliveries.has,
    newId: newKey,
    runChild: ({ key, group }, { name, args }) => wholeCalls.run({ name, args, group, parentKey: key }),
  })
  const { abort } = engine
  /** The turns whose streams are open. */
  const heldTurns = new Set<string>()
  function hold(turn: string, held: boolean): void {
    heldTurns[held ? 'add' : 'delete'](turn)
    engine.hold(turn, held)
  }
  const snapshots = createSnapshots(calls, (turn) => heldTurns.has(turn))
  const corrections = createCorrections({
    calls,
    limits,
    deciding,
    takeOffers: engine.takeOffers,
    withhold: deliveries.withhold,
  })
  const stopping = createStopping(calls, streams.get, abort)
  const { stopCalls, stopStreams } = stopping
  const settle = createSettle(calls.get, waiters.whenSettled, stopCalls)
  const { start: startCall, restart } = createNewCalls({
    calls,
    catalog,
    streams,
    attach,
    isDisposed,
    keyOf: refs.keyOf,
    join: engine.join,
    correct: corrections.correct,
  })
  const events = createCallEvents({
    calls,
    toolOf,
    deciding,
    engine,
    corrections,
    attach,
    restart,
    abort,
    streamOf: streams.get,
    lateResults,
  })
  const wholeCalls = createWholeCalls({
    newKey,
    startCall,
    settle,
    step: calls.step,
    addRef: refs.add,
    endCall: events.end,
    setOptions: engine.setOptions,
  })

  function release(key: string): void {
    for (const owner of [streams, engine, corrections, waiters]) owner.release(key)
  }
  const effects: Effects = {
    engine,
    waiters,
    abort,
    release,
    listTool: settings.listTool,
    stop: (keys) => void (keys.length && stopCalls(keys)),
    childKeys: calls.childKeys,
    hasEndedParent: ({ parentKey: key }) => key !== undefined && !!calls.get(key) && !calls.getOpen(key),
    deliver: deliveries.deliver,
    releaseStream: streams.release,
  }

  /** Drops calls, and all that was held for them. */
  function forget(keys: string[]): void {
    const dropped = keys.flatMap((key) => calls.get(key) ?? [])
    for (const call of dropped) {
      // A subscriber may remove a call that has ended before its waiters have heard.
      waiters.follow(call)
      abort(call.key)
      release(call.key)
      deliveries.release(call.key)
      lateResults.release(call.key)
      refs.release(call)
    }
    calls.drop(keys)
    dropped.forEach(engine.leave)
  }

  // What a server renders: the tools, but none of the choices that only the browser's storage holds.
  const initial = calls.store.getState()
  calls.store.getInitialState = () => initial
  settings.start()
  if (options.restore)
    restore(options.restore, {
      calls,
      toolOf,
      deadlines,
      addRef: refs.add,
      adoptQuestions: engine.adoptQuestions,
    })
  ledger?.connect(createLedgerPort({ calls, forget, deciding, addRef: refs.add, hold }))

  return {
    store: calls.store,
    ...wholeCalls,
    ingest: createIngest({
      onQuietTurn: engine.endRun,
      calls,
      limits,
      ledger,
      refs,
      newKey,
      startCall,
      settle,
      stopping,
      isDisposed,
      takeEvent: events.take,
      hold,
    }),
    respond: engine.respond,
    setDraft: engine.setDraft,
    reply: engine.reply,
    complete: engine.complete,
    explain: engine.explain,
    retry: deliveries.retry,
    setMode: settings.setMode,
    revoke: settings.revoke,
    restoreGrants: settings.restoreGrants,
    getTools: settings.getTools as () => Tool<TContext>[],
    getChoices: settings.getChoices,
    setTools(tools) {
      settings.setTools(tools)
      engine.followTools()
    },
    getCalls() {
      streams.drain()
      return calls.all()
    },
    apply(event) {
      let key = refs.keyOf(event.ref)
      if (key) {
        if (!streams.get(key)?.isRepeat(event)) events.take(key, event)
      } else if (event.type === 'start') {
        refs.add({ ref: event.ref, key: (key = newKey()) })
        startCall(key, event, { turn: event.group })
      }
      return key
    },
    async settled({ signal, group } = {}) {
      const keys = group === undefined ? calls.all().map(({ key }) => key) : calls.keysInGroup(group)
      return (await settle(keys, signal)).filter((call) => call.parentKey === undefined)
    },
    cancel(key) {
      if (key === undefined) stopStreams()
      return stopCalls(key === undefined ? calls.openKeys() : [key])
    },
    async remove({ group }) {
      const keys = calls.keysInGroup(group)
      // Their backend is not told: the message that held them is going too.
      keys.forEach(deliveries.release)
      stopStreams(group)
      void stopCalls(keys)
      if (ledger) await calls.inOrder(() => ledger.remove(keys))
      forget(keys)
    },
    snapshot() {
      streams.drain()
      return snapshots.take(sessionId, settings.sessionGrants())
    },
    dispose() {
      if (disposed) return
      disposed = true
      for (const owner of [settings, engine, deliveries]) owner.dispose()
      stopStreams()
      for (const key of calls.openKeys().reverse()) {
        // With a ledger, questions stay open for other gates, and only work done here ends.
        if (!ledger || engine.isRunning(key) || streams.get(key)) void stopCalls([key])
        else
          waiters.fail(
            key,
            new Error('The gate was closed while a call was open. Pick the turn up with settled().'),
          )
      }
      calls.dispose()
    },
  }
}
