import type { Call } from '../calls/call.js'
import { decided, type Change } from '../calls/reduce.js'
import { grantId, toolIdOf } from '../grants/choices.js'
import type { Grant } from '../grants/grant-store.js'
import { evidenceOf, type Policy, type Verdict } from '../policy/decide.js'
import type { Decision } from '../policy/decision.js'
import { ruleHolds } from '../policy/match-rules.js'
import type { Report } from '../store/audit.js'
import type { Calls } from '../store/calls.js'
import type { Decider } from './decider.js'
import type { Judge } from './judge.js'

/** Puts calls to the policy again when it may have changed. */
export interface Reconsider {
  /** Whether an allowed call's permission still holds. */
  isPermitted(call: Call): boolean
  /** What must happen to an allowed call in place of its run, if its permission no longer holds. */
  objection(call: Call): Promise<Change> | Change | undefined
  /** Reconsiders the waiting calls that some changed grants bear on, or all. `own` was just made through this gate. */
  followChoices(changed?: Grant[], own?: Grant): void
  /** Leaves a call alone while a person's answer is checked. Returns the function that catches up. */
  pause(key: string): () => void
}

interface Needs {
  calls: Pick<Calls, 'get' | 'openKeys' | 'patch' | 'step'>
  judge: Pick<Judge, 'verdict' | 'offers'>
  question: Decider['question']
  weigh: Decider['weigh']
  report: Report
  hostPolicy: Policy
  /** Whether a backend is waiting to hear how a call ends. */
  hasBackend(key: string): boolean
}

/** Makes the part of a gate that follows changes of policy. */
export function createReconsider({
  calls,
  judge,
  question,
  weigh,
  report,
  hostPolicy,
  hasBackend,
}: Needs): Reconsider {
  /** For each paused call, whether it has missed a change. */
  const paused = new Map<string, boolean>()

  /** Whether a grant could change how a call is decided. A command rule may cover only part of a line. */
  function bearsOn(grant: Grant, call: Call): boolean {
    const { rule } = grant
    if ((toolIdOf(grant) ?? call.toolId) !== call.toolId) return false
    if (!rule || Object.values(rule.match ?? {}).some((match) => 'command' in match)) return true
    return ruleHolds(rule, evidenceOf(call, hostPolicy)) !== false
  }

  /**
   * Whether policy may answer a restored question. Another tab may hold it too, or have run it already, so
   * only a choice made here that itself covers the call allows it. Nor is a backend told anything unprompted.
   */
  function mayAnswerManual(call: Call, { action, by, rules }: Decision, own?: Grant): boolean {
    if (action === 'deny') return !!own || !(call.remote || hasBackend(call.key))
    if (call.mayNeedHuman) return false
    return own?.rule
      ? !!rules?.some((rule) => grantId(rule) === own.id)
      : by === 'mode' && own?.mode === 'always-allow'
  }

  function permits(verdict: Verdict, call: Call): boolean {
    if (verdict.action !== 'ask') return verdict.action !== 'deny'
    const by = call.decision?.by
    // A person's or a handler's allow was for this very call, so it outlasts any grant.
    const stands = by === 'person' || (by === 'handler' && (!verdict.needsHuman || call.needsHuman))
    return !!stands && (verdict.approvers ?? 1) <= (call.approvals?.length ?? 1)
  }

  function objection(call: Call): ReturnType<Reconsider['objection']> {
    const verdict = judge.verdict(call)
    if (permits(verdict, call)) return undefined
    return verdict.action === 'ask' ? question(call, verdict) : decided(verdict)
  }

  function reconsider(call: Call, own?: Grant): void {
    const { key, revision } = call
    if (paused.has(key)) return void paused.set(key, true)
    const verdict = judge.verdict(call)
    if (verdict.action === 'ask') calls.patch(key, judge.offers(call, verdict))
    else if (verdict.action === 'allow' && call.draft !== undefined) return
    else if (call.manual && !mayAnswerManual(call, verdict, own)) return
    else if (call.manual && verdict.action === 'allow') void allowManual(call)
    else void calls.step(key, decided(verdict), revision)
  }

  /** The handlers may never have seen a question that comes from before a reload. */
  async function allowManual(call: Call): Promise<void> {
    try {
      const { verdict } = await weigh(call)
      if (verdict.action !== 'ask' && !paused.has(call.key))
        await calls.step(call.key, decided(verdict), call.revision)
    } catch (cause) {
      report('hook', cause, call.key)
    }
  }

  return {
    objection,
    isPermitted: (call) => permits(judge.verdict(call), call),
    followChoices(changed, own) {
      for (const key of calls.openKeys()) {
        const call = calls.get(key)
        const isQueued = call?.status === 'allowed' && !call.remote
        if (!call || (call.status !== 'pending' && !isQueued)) continue
        if (changed?.some((grant) => bearsOn(grant, call)) === false) continue
        const change = isQueued && objection(call)
        if (change) void Promise.resolve(change).then((next) => calls.step(key, next, call.revision))
        else if (!isQueued) reconsider(call, own && bearsOn(own, call) ? own : undefined)
      }
    },
    pause(key) {
      paused.set(key, false)
      return () => {
        const missed = paused.get(key)
        paused.delete(key)
        const call = calls.get(key)
        if (missed && call?.status === 'pending') reconsider(call)
      }
    },
  }
}
