import { isUndecided, type Call } from '../calls/call.js'
import type { Limits } from '../calls/limits.js'
import type { Change } from '../calls/reduce.js'
import type { Grant, GrantStore } from '../grants/grant-store.js'
import { createStanding } from '../grants/standing.js'
import type { Policy } from '../policy/decide.js'
import type { Choices } from '../policy/decision.js'
import type { PermissionHandler } from '../policy/handler.js'
import type { Audit, Report } from '../store/audit.js'
import type { Calls } from '../store/calls.js'
import type { GateClient } from '../store/client.js'
import type { Ledger } from '../store/ledger.js'
import { unavailable } from '../store/receipts.js'
import { previewOf as askForPreview } from '../tools/preview.js'
import type { Tool } from '../tools/tool.js'
import { createRespond } from './answers.js'
import { createBindings } from './bindings.js'
import type { Catalog } from './catalog.js'
import { createDeadlines, type Deadlines } from './deadlines.js'
import { createDecider, type Decider } from './decider.js'
import { createSetDraft } from './drafts.js'
import { explain, type ExplainInput, type Explanation } from './explain.js'
import { createJudge, type Judge } from './judge.js'
import { createLoops, type Loops } from './loops.js'
import { createReconsider, type Reconsider } from './reconsider.js'
import { settingsOf } from './settings.js'
import { createStandingChoices } from './standing-choices.js'

/** All that settles whether a call may run. */
export interface Approval
  extends Omit<Decider, 'weigh' | 'question'>, Pick<Judge, 'takeOffers'>, Pick<Reconsider, 'objection'> {
  /** What a person can do. */
  client: Pick<GateClient, 'respond' | 'setMode' | 'revoke'> & Required<Pick<GateClient, 'setDraft'>>
  explain(call: ExplainInput): Promise<Explanation>
  deadlines: Deadlines
  loops: Pick<Loops, 'count' | 'endRun'>
  /** Reads the standing choices, and follows their store from now on. */
  start(): void
  refreshChoices(): Promise<void>
  getChoices(): Promise<Choices>
  sessionGrants(): Grant[]
  /** Open calls of a tool that is replaced are decided again. */
  setTools(tools: readonly Tool<never>[]): void
  /** The registered tools that are not disabled. */
  getTools(): Tool<never>[]
  /** Lists a remote call's tool in the settings. */
  listTool(call: Call): void
  /** The change that asks a person at once, with no handler and no automatic answer. */
  askAtOnce(call: Call): Change
  /** Takes over questions that were asked before a reload, perhaps under other settings. */
  adoptQuestions(calls: Call[]): void
  /** Lets go of what was held for a call. */
  release(key: string): void
  dispose(): void
}

interface Needs {
  calls: Pick<
    Calls,
    'get' | 'getOpen' | 'openKeys' | 'deniedKeys' | 'patch' | 'set' | 'step' | 'commit' | 'now'
  >
  audit: Audit
  catalog: Catalog
  hostPolicy: Policy
  handlers?: readonly PermissionHandler[]
  grantStore?: GrantStore
  restoredGrants?: Grant[]
  limits: Limits
  timeoutMs?: number
  ledger?: Pick<Ledger, 'heedsGrants'>
  sessionId: string
  identifiesPeople?: boolean
  /** The host's additions to each hook's context. */
  context: unknown
  signalOf(key: string): AbortSignal
  hasBackend(key: string): boolean
}

/** Wires policy, grants, answers and deadlines together. */
export function createApproval(needs: Needs): Approval {
  const { calls, catalog, hostPolicy, grantStore, limits } = needs
  const { toolOf } = catalog
  const { emit } = needs.audit
  // A dry run has no key, and leaves no record.
  const report: Report = (source, cause, key) => void (key && needs.audit.report(source, cause, key))
  const previewOf = (call: Call): Promise<Call['preview']> =>
    askForPreview(toolOf(call), call, {
      ...(needs.context as object),
      key: call.key,
      toolCallId: call.id,
      signal: needs.signalOf(call.key),
    })
  let unsubscribe: (() => void) | undefined
  let disposed = false

  const standing = createStanding(
    grantStore,
    needs.restoredGrants ?? [],
    followChoices,
    (cause) => needs.audit.report('storage', cause),
    hostPolicy.rules,
  )
  const refreshChoices = standing.refresh
  const judge = createJudge({
    hostPolicy,
    standing,
    catalog,
    report,
    identifiesPeople: needs.identifiesPeople,
  })
  const bindings = createBindings(toolOf, calls.getOpen)
  const deadlines = createDeadlines(calls, needs.timeoutMs)
  const loops = createLoops(calls, limits.repeats!)
  const decider = createDecider({
    loops,
    limits,
    calls,
    toolOf,
    judge,
    bindings,
    refreshChoices,
    report,
    previewOf,
    nextDeadline: deadlines.next,
    handlers: needs.handlers ?? [],
    ledger: needs.ledger,
    sessionId: needs.sessionId,
    isManaged: !!hostPolicy.managed,
    signalOf: needs.signalOf,
  })
  const { question } = decider
  const reconsider = createReconsider({
    calls,
    judge,
    question,
    hostPolicy,
    hasBackend: needs.hasBackend,
  })
  const { remember, setMode, revoke } = createStandingChoices({ hostPolicy, standing, catalog, emit })
  const respond = createRespond({
    calls,
    limits,
    toolOf,
    decider,
    remember,
    refreshChoices,
    previewOf,
    verdictOn: judge.verdict,
    bind: bindings.bind,
    pause: reconsider.pause,
  })

  const settings = (): ReturnType<typeof settingsOf> =>
    settingsOf(judge.policy(catalog.known), catalog, standing)

  function followChoices(changed?: Grant[], own?: Grant): void {
    if (disposed) return
    calls.set(settings())
    reconsider.followChoices(changed, own)
  }

  calls.set(settings())
  return {
    ...decider,
    deadlines,
    loops,
    refreshChoices,
    takeOffers: judge.takeOffers,
    objection: reconsider.objection,
    explain: (call) => explain(call, { catalog, limits, weigh: decider.weigh }),
    client: {
      respond,
      setDraft: createSetDraft({ calls, limits, toolOf, previewOf, nextDeadline: deadlines.next }),
      setMode: (toolId, mode, terms) => setMode(toolId, mode, terms).catch(unavailable),
      revoke: (rule) => revoke(rule).catch(unavailable),
    },
    start() {
      void refreshChoices()
      unsubscribe = grantStore?.subscribe(() => void refreshChoices())
    },
    async getChoices() {
      await refreshChoices()
      return judge.policy(catalog.known).choices!
    },
    sessionGrants: () => standing.grants.filter((grant) => grant.scope === 'session'),
    setTools(tools) {
      catalog.register(tools)
      calls.set(settings())
      const ours = calls
        .openKeys()
        .flatMap((key) => calls.get(key) ?? [])
        .filter((call) => !call.remote || isUndecided(call))
      for (const key of bindings.outdated(ours)) void calls.step(key, decider.deciding)
    },
    getTools: () =>
      settings().tools.flatMap(({ id, mode }) => (mode !== 'disabled' && catalog.byId(id)) || []),
    listTool(call) {
      if (call.remote && catalog.noteRemote(call)) calls.set(settings())
    },
    askAtOnce: (call) => ({
      ...judge.offers(call, judge.verdict(call)),
      status: 'pending',
      askedAt: calls.now(),
    }),
    adoptQuestions(questions) {
      for (const call of questions) {
        if (toolOf(call)) bindings.bind(call.key, toolOf(call))
        if (call.remote) judge.takeOffers(call.key, { suggestions: call.suggestions })
      }
      void refreshChoices().then(() => reconsider.followChoices())
    },
    release(key) {
      bindings.release(key)
      judge.takeOffers(key)
      decider.setOptions(key)
      deadlines.follow({ key })
    },
    dispose() {
      disposed = true
      unsubscribe?.()
      deadlines.dispose()
    },
  }
}
