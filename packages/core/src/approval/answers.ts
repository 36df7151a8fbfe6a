import type { Call, CallFields } from '../calls/call.js'
import { denialError } from '../calls/errors.js'
import type { Limits } from '../calls/limits.js'
import { echoMasker } from '../calls/mask.js'
import { decided, questionOf } from '../calls/reduce.js'
import type { Verdict } from '../policy/decide.js'
import type { Decision } from '../policy/decision.js'
import type { Calls } from '../store/calls.js'
import type { Answer, GateClient, Receipt } from '../store/client.js'
import type { Proposal } from '../store/commit.js'
import { accepted, refused, unavailable } from '../store/receipts.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'
import type { Bindings } from './bindings.js'
import { checkAnswer, onceOnly, rulesIn, scopeOf, stale } from './check-answer.js'
import type { Decider } from './decider.js'
import { checkEdit } from './edit.js'
import type { Judge } from './judge.js'
import type { Reconsider } from './reconsider.js'
import type { Catalog } from './catalog.js'
import type { StandingChoices } from './standing-choices.js'
import { tally } from './tally.js'

/** Gives the way to commit an answer to a call. It is asked first, to note how things stand as the checks begin. */
export type AnswerCommitter = (
  call: Call,
  answer: Answer,
) => (proposal: Proposal) => Promise<Call | undefined>

interface Needs {
  calls: Pick<Calls, 'get' | 'commit' | 'now'>
  limits: Limits
  toolOf: Catalog['toolOf']
  decider: Pick<Decider, 'verify' | 'weigh'>
  verdictOn: Judge['verdict']
  bind: Bindings['bind']
  pause: Reconsider['pause']
  remember: StandingChoices['remember']
  committerFor: AnswerCommitter
  refreshChoices(): Promise<void>
  previewOf(call: Call): Promise<CallFields['preview']>
}

const isSameQuestion = (now: Call, before: Call): boolean =>
  now.status === 'pending' && questionOf(now) === questionOf(before)

/**
 * Makes `respond`, which takes a person's answer. It commits `allowed` or `denied`. The switch in
 * gate/effects.ts then hands an allowed call to turns/run-order.ts, and execution/runner.ts calls its handler.
 * With a ledger, execution/early-claim.ts may claim the call in the same write.
 */
export function createRespond(needs: Needs): GateClient['respond'] {
  const { calls, decider } = needs
  /** The answer that is being checked for each call. Later ones wait behind it. */
  const checking = new Map<string, Promise<Receipt>>()

  /** Handlers are asked about arguments that they may not have seen: an edit, or a question from before a reload. */
  async function verdictOn(call: Call, isEdit: boolean): Promise<Verdict> {
    if (isEdit || call.manual) return (await decider.weigh(call)).verdict
    await needs.refreshChoices()
    return needs.verdictOn(call)
  }

  /** Checks an allow against the tool and the policy as they are now. Gives the fields that it changes, or a refusal. */
  async function checkAllow(call: Call, answer: Answer): Promise<Receipt | Partial<CallFields>> {
    if (!(await decider.verify(call))) return stale()
    const tool = needs.toolOf(call)
    const edit =
      answer.args === undefined ? undefined : await checkEdit(tool, call, answer.args, needs.limits)
    if (edit?.error)
      return echoMasker(call)(compact({ ...refused('invalid', edit.error.message), issues: edit.issues }))
    const edited = { ...call, ...edit?.shown }
    const verdict = await verdictOn(edited, !!edit)
    if (verdict.action === 'deny') {
      if (!edit)
        await calls.commit(call.key, (now) => (isSameQuestion(now, call) ? decided(verdict) : undefined))
      return refused('denied', echoMasker(edited)(denialError(verdict).message))
    }
    const asked = verdict.action === 'ask' ? verdict : undefined
    // The question may be older than the policy, when another gate asked it.
    if (scopeOf(call, answer) !== 'once' && asked?.needsHuman) return onceOnly()
    const approvers = asked?.approvers ?? (edit ? undefined : call.approvers)
    if (approvers && !answer.whoId)
      return refused('invalid', `This call needs ${approvers} people, so say who allows it.`)
    if (!edit) return { approvers }
    // Should the commit fail, the shown text no longer matches this, and the call is bound again.
    needs.bind(call.key, tool, edit)
    const preview = await needs.previewOf(edited)
    const { reason: askReason, touches, uncovered } = asked ?? {}
    return {
      ...edit.shown,
      edited: true,
      preview,
      askReason,
      touches,
      uncovered,
      approvers,
      approvals: undefined,
    }
  }

  function rememberAnswer({ toolId, fingerprint }: Call, answer: Answer): Promise<unknown>[] {
    const { action, scope = 'once', who } = answer
    if (scope === 'once') return []
    const terms = { scope, acknowledged: answer.acknowledged === true || undefined, fingerprint, who }
    const rules = rulesIn(answer)
    return rules.length
      ? rules.map((rule) => needs.remember({ ...terms, rule }))
      : [needs.remember({ ...terms, tool: toolId, mode: action === 'allow' ? 'always-allow' : 'disabled' })]
  }

  async function take(call: Call, answer: Answer): Promise<Receipt> {
    const { action, who, whoId, choice, reason } = answer
    const commit = needs.committerFor(call, answer)
    const checked = checkAnswer(call, answer) ?? (action === 'allow' ? await checkAllow(call, answer) : {})
    if ('accepted' in checked) return checked
    const scope = scopeOf(call, answer)
    const isOurs = scope !== 'once' && choice === undefined
    const decision: Decision = {
      action,
      by: 'person',
      who,
      whoId,
      choice,
      reason: reason ? messageOf(reason) : undefined,
      scope: scope === 'once' ? undefined : scope,
      rules: isOurs && answer.rule != null ? structuredClone(rulesIn(answer)) : undefined,
    }
    let refusal = stale()
    const next = await commit((now) => {
      if (!isSameQuestion(now, call)) return undefined
      const outcome = tally(now, checked, decision, {
        isOriginal: answer.args === undefined,
        at: calls.now(),
      })
      if (!('accepted' in outcome)) return outcome
      refusal = outcome
      return undefined
    })
    if (next?.status === 'pending') return accepted()
    if (next?.decision?.by !== 'person') return refusal
    // The answer stands even if the choice cannot be saved, which the store reports.
    if (isOurs) await Promise.allSettled(rememberAnswer(call, answer))
    return accepted()
  }

  return async (key, answer) => {
    const seen = answer?.revision ?? calls.get(key)?.revision ?? NaN
    while (checking.has(key)) await checking.get(key)
    const call = calls.get(key)
    if (call?.status !== 'pending' || !(seen >= questionOf(call) && seen <= call.revision)) return stale()
    const resume = needs.pause(key)
    const receipt = take(call, { ...answer })
      .catch(unavailable)
      .finally(() => {
        checking.delete(key)
        resume()
      })
    checking.set(key, receipt)
    return receipt
  }
}
