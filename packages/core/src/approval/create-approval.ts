import { isUndecided, type Call, type CallFields } from '../calls/call.js'
import type { Limits } from '../calls/limits.js'
import type { PermissionHandler } from '../policy/handler.js'
import { modeOf } from '../policy/modes.js'
import type { Policy } from '../policy/decide.js'
import type { Report } from '../store/audit.js'
import type { Calls } from '../store/calls.js'
import type { GateClient } from '../store/client.js'
import type { Ledger } from '../store/ledger.js'
import { previewOf as askForPreview } from '../tools/preview.js'
import { createRespond, type AnswerCommitter } from './answers.js'
import { createBindings, type Bindings } from './bindings.js'
import type { Catalog } from './catalog.js'
import type { Deadlines } from './deadlines.js'
import { createDecider, type Decider } from './decider.js'
import { createSetDraft } from './drafts.js'
import { explain, type ExplainInput, type Explanation } from './explain.js'
import { createJudge, type Judge } from './judge.js'
import { createLoops, type Loops } from './loops.js'
import { createReconsider, type Reconsider } from './reconsider.js'
import type { GateSettings } from './settings.js'

/** All that settles whether a call may run. */
export interface Approval
  extends
    Pick<Decider, 'decide' | 'verify' | 'setOptions'>,
    Pick<Judge, 'takeOffers'>,
    Pick<Reconsider, 'isPermitted' | 'objection' | 'followChoices'>,
    Pick<Loops, 'endRun'>,
    Required<Pick<GateClient, 'respond' | 'setDraft'>> {
  explain(call: ExplainInput): Promise<Explanation>
  countCall: Loops['count']
  bindingOf: Bindings['current']
  /** Has the open calls of each tool that was replaced decided again. */
  followTools(): void
  /** What the card offers for a question that is put at once, with no handler and no automatic answer. */
  offersFor(call: Call): Partial<CallFields>
  /** Takes over questions that were asked before a reload, perhaps under other settings. */
  adoptQuestions(calls: Call[]): void
  /** Lets go of what was held for a call. */
  release(key: string): void
}

/** What approval works with. */
export interface ApprovalNeeds {
  calls: Pick<
    Calls,
    'get' | 'all' | 'getOpen' | 'openKeys' | 'deniedKeys' | 'patch' | 'step' | 'commit' | 'now'
  >
  catalog: Pick<Catalog, 'toolOf' | 'byName' | 'identityOf'>
  settings: Pick<GateSettings, 'policy' | 'refreshChoices' | 'remember'>
  deadlines: Pick<Deadlines, 'next' | 'deciding'>
  hostPolicy: Policy
  handlers?: readonly PermissionHandler[]
  limits: Limits
  ledger?: Pick<Ledger, 'heedsGrants'>
  sessionId: string
  identifiesPeople?: boolean
  /** The host's additions to each hook's context. */
  context: unknown
  signalOf(key: string): AbortSignal
  hasBackend(key: string): boolean
  committerFor: AnswerCommitter
  report: Report
}

/** Wires the decision, the answers and what follows a change of policy together. */
export function createApproval(needs: ApprovalNeeds): Approval {
  const { calls, catalog, deadlines, hostPolicy, limits, signalOf } = needs
  const { policy, refreshChoices, remember } = needs.settings
  const { toolOf } = catalog
  // A dry run has no key, and leaves no record.
  const report: Report = (source, cause, key, call) => void (key && needs.report(source, cause, key, call))
  const previewOf = (call: Call): Promise<Call['preview']> =>
    askForPreview(toolOf(call), call, {
      ...(needs.context as object),
      key: call.key,
      toolCallId: call.id,
      signal: signalOf(call.key),
    })

  const judge = createJudge({ hostPolicy, policy, catalog, report, identifiesPeople: needs.identifiesPeople })
  const bindings = createBindings(toolOf, calls.getOpen)
  const loops = createLoops(calls, limits.repeats!, needs.ledger ? calls.now() : 0)
  const decider = createDecider({
    calls,
    limits,
    toolOf,
    judge,
    bindings,
    loops,
    deadlines,
    refreshChoices,
    previewOf,
    signalOf,
    report,
    handlers: needs.handlers ?? [],
    ledger: needs.ledger,
    sessionId: needs.sessionId,
    isManaged: !!hostPolicy.managed,
  })
  const reconsider = createReconsider({
    calls,
    judge,
    hostPolicy,
    report,
    question: decider.question,
    weigh: decider.weigh,
    hasBackend: needs.hasBackend,
  })
  function isSetToAsk(call: Call): boolean {
    const { modes, choices } = policy(() => call)
    const named = { modes, choices: { modes: choices?.modes }, defaultMode: 'disabled' } as const
    return modeOf(catalog.identityOf(call), named) === 'confirm'
  }

  return {
    decide: decider.decide,
    verify: decider.verify,
    setOptions: decider.setOptions,
    takeOffers: judge.takeOffers,
    isPermitted: reconsider.isPermitted,
    objection: reconsider.objection,
    bindingOf: bindings.current,
    followChoices: reconsider.followChoices,
    countCall: loops.count,
    endRun: loops.endRun,
    respond: createRespond({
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
      committerFor: needs.committerFor,
    }),
    setDraft: createSetDraft({ calls, limits, toolOf, previewOf, nextDeadline: deadlines.next }),
    explain: (call) => explain(call, { catalog, limits, weigh: decider.weigh, isSetToAsk }),
    offersFor: (call) => judge.offers(call, judge.verdict(call)),
    followTools() {
      const open = calls.openKeys().flatMap((key) => calls.get(key) ?? [])
      const ours = open.filter((call) => !call.remote || isUndecided(call))
      for (const key of bindings.outdated(ours)) void calls.step(key, deadlines.deciding)
    },
    adoptQuestions(questions) {
      for (const call of questions.filter(({ key }) => calls.getOpen(key))) {
        if (toolOf(call)) bindings.bind(call.key, toolOf(call))
        if (call.remote) judge.takeOffers(call.key, { suggestions: call.suggestions })
      }
      void refreshChoices().then(() => reconsider.followChoices())
    },
    release(key) {
      bindings.release(key)
      judge.takeOffers(key)
      decider.setOptions(key)
    },
  }
}
