import type { Call, CallFields } from '../calls/call.js'
import { DEFAULT_LIMITS, type Limits } from '../calls/limits.js'
import { checkFailed, decided, questionOf, stopped, type Change } from '../calls/reduce.js'
import type { Verdict } from '../policy/decide.js'
import type { PermissionHandler } from '../policy/handler.js'
import type { Report } from '../store/audit.js'
import type { Calls } from '../store/calls.js'
import type { Ledger } from '../store/ledger.js'
import { inspect, unknownTool } from '../tools/inspect.js'
import { describe } from '../tools/registry.js'
import { toJson } from '../values/to-json.js'
import type { Binding, Bindings } from './bindings.js'
import type { Catalog } from './catalog.js'
import type { Deadlines } from './deadlines.js'
import { askHandlers } from './handlers.js'
import type { Judge } from './judge.js'
import type { Loops } from './loops.js'

/** How one call is to be decided. */
export interface DecisionOptions {
  /** With `false`, abstains where it would have asked a person. */
  ask?: boolean
  managedSettingsEnabled?: boolean
}

/** Takes calls from `deciding` to an allow, a denial or a question. */
export interface Decider {
  /** Decides a call that has just become `deciding`. */
  decide(call: Call): void
  /** The whole decision on some arguments: policy, and the handlers. `call` comes back marked if it needs a human. One with no key is a dry run. */
  weigh(call: Call): Promise<{ call: Call; verdict: Verdict }>
  /** The change that puts a call to a person. */
  question(call: Call, verdict: Verdict): Promise<Change>
  /** The call's binding. Without one, the call has failed or is being decided again. */
  verify(call: Call): Promise<Binding | undefined>
  /** Keeps the options for one call. Without any, lets go of them. */
  setOptions(key: string, options?: DecisionOptions): void
}

interface Needs {
  calls: Pick<Calls, 'get' | 'getOpen' | 'step' | 'now'>
  toolOf: Catalog['toolOf']
  judge: Pick<Judge, 'verdict' | 'offers'>
  bindings: Pick<Bindings, 'bind' | 'verify'>
  loops: Pick<Loops, 'count' | 'wasDenied'>
  limits: Limits
  deadlines: Pick<Deadlines, 'next' | 'deciding'>
  refreshChoices(): Promise<void>
  handlers: readonly PermissionHandler[]
  ledger?: Pick<Ledger, 'heedsGrants'>
  sessionId: string
  isManaged: boolean
  signalOf(key: string): AbortSignal
  previewOf(call: Call): Promise<CallFields['preview']>
  report: Report
}

/** Makes a gate's decider. */
export function createDecider(needs: Needs): Decider {
  const { calls, judge, bindings, handlers, ledger, deadlines, report } = needs
  const options = new Map<string, DecisionOptions>()
  const isCurrent = ({ key, revision }: Call): boolean => calls.get(key)?.revision === revision

  const isAsked = (call: Call): boolean => questionOf(calls.get(call.key) ?? call) === questionOf(call)

  const question: Decider['question'] = async (call, verdict) => {
    const tool = needs.toolOf(call)
    const preview = tool?.preview ? await needs.previewOf(call) : call.preview
    return {
      ...judge.offers(call, verdict),
      preview,
      deniedBefore: needs.loops.wasDenied(call) || undefined,
      schema: call.editable ? (call.schema ?? (toJson(tool?.parameters) as object | undefined)) : undefined,
      status: 'pending',
      askedAt: calls.now(),
      deadline: call.deadline ?? deadlines.next(),
    }
  }

  const weighWithGrants: Decider['weigh'] = async (call) => {
    const { key } = call
    await needs.refreshChoices()
    const verdict = judge.verdict(call)
    if (verdict.action === 'deny' || !handlers.length) return { call, verdict }
    if (verdict.action === 'ask' && verdict.needsHuman) call = { ...call, needsHuman: true }
    const invocation = {
      sessionId: needs.sessionId,
      signal: key ? needs.signalOf(key) : new AbortController().signal,
      ...(!key && { dryRun: true }),
      managedSettingsEnabled: needs.isManaged || !!options.get(key)?.managedSettingsEnabled,
    }
    const { result, needsHuman } = await askHandlers(handlers, call, invocation, {
      isCurrent: () => !key || isAsked(call),
      onFault: (cause) => report('handler', cause, key, call),
    })
    call = { ...call, needsHuman }
    return { call, verdict: judge.verdict(call, result) }
  }

  const weigh: Decider['weigh'] = async (given) => {
    const weighed = await weighWithGrants(given)
    const { call, verdict } = weighed
    if (
      !ledger?.heedsGrants ||
      verdict.action === 'deny' ||
      (verdict.action === 'allow' && verdict.by === 'handler')
    )
      return weighed
    if (judge.verdict(call, undefined, true).action === 'allow' || (await ledger.heedsGrants(call)))
      return weighed
    const marked = { ...call, needsHuman: true }
    return { call: marked, verdict: judge.verdict(marked) }
  }

  async function outcomeOf(undecided: Call): Promise<Change | undefined> {
    const { key, name, remote, sourceText, parentKey } = undecided
    // Whatever else comes in the same tick, such as Stop, comes before the tool's hooks.
    await undefined
    if (!isCurrent(undecided)) return undefined
    if (parentKey !== undefined && !calls.getOpen(parentKey)) return stopped(undecided)
    const tool = needs.toolOf(undecided)
    const error = needs.loops.count(undecided) ?? (tool || remote ? undefined : unknownTool(name))
    if (error) return { status: 'failed', error }
    bindings.bind(key, tool)
    const source = sourceText ? { argsText: sourceText, args: JSON.parse(sourceText) } : undecided
    const inspected = await inspect(tool, source, remote)
    if (inspected.error) return { status: 'failed', error: inspected.error }
    if (!isCurrent(undecided)) return undefined
    bindings.bind(key, tool, inspected)

    const size = tool?.resultSize ?? needs.limits.resultSize!
    const fields = {
      // JSON has no Infinity.
      resultSize: size === DEFAULT_LIMITS.resultSize ? undefined : Math.min(size, 2 ** 31),
      ...describe(tool, undecided),
      ...inspected.shown,
      ...(!remote && { schema: undefined, preview: undefined }),
    }
    const { call, verdict } = await weigh({ ...undecided, ...fields })
    const mayAllow =
      verdict.action === 'allow' && call.draft === undefined && (!call.manual || verdict.by === 'handler')
    if (verdict.action === 'deny' || mayAllow) return { ...fields, ...decided(verdict) }
    if (options.get(key)?.ask === false) return decided({ action: 'abstain', by: 'handler' })
    return { ...fields, ...(await question(call, verdict)) }
  }

  return {
    question,
    weigh,
    decide(call) {
      void outcomeOf(call)
        .catch((cause: unknown) => {
          report('hook', cause, call.key)
          return checkFailed(cause)
        })
        .then((change) => change && calls.step(call.key, change, call.revision))
    },
    async verify(call) {
      const binding = await bindings.verify(call)
      if (binding && !binding.error) return binding
      const change: Change = binding ? { status: 'failed', error: binding.error } : deadlines.deciding(call)
      await calls.step(call.key, () => (isAsked(call) ? change : undefined))
      return undefined
    },
    setOptions(key, given) {
      if (given) options.set(key, given)
      else options.delete(key)
    },
  }
}
