import type { Call, CallFields } from '../calls/call.js'
import { denialError } from '../calls/errors.js'
import type { Limits } from '../calls/limits.js'
import { decided } from '../calls/reduce.js'
import type { Verdict } from '../policy/decide.js'
import type { Calls } from '../store/calls.js'
import type { Answer, GateClient, Receipt } from '../store/client.js'
import { accepted, onceOnly, refused, stale, unavailable } from '../store/receipts.js'
import { messageOf } from '../values/message-of.js'
import type { Bindings } from './bindings.js'
import { checkAnswer, rulesIn } from './check-answer.js'
import type { Decider } from './decider.js'
import { checkEdit } from './edit.js'
import type { Judge } from './judge.js'
import type { Reconsider } from './reconsider.js'
import type { Catalog } from './catalog.js'
import type { StandingChoices } from './standing-choices.js'

interface Needs {
  calls: Pick<Calls, 'get' | 'commit'>
  limits: Limits
  toolOf: Catalog['toolOf']
  decider: Pick<Decider, 'verify' | 'weigh'>
  verdictOn: Judge['verdict']
  bind: Bindings['bind']
  pause: Reconsider['pause']
  remember: StandingChoices['remember']
  refreshChoices(): Promise<void>
}

/**
 * Makes `respond`, which takes a person's answer. It commits `allowed` or `denied`. The switch in
 * gate/effects.ts then hands an allowed call to turns/run-order.ts, and execution/runner.ts calls its handler.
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

  /** Checks an allow against the tool and the policy as they are now. Gives any edited fields, or a refusal. */
  async function checkAllow(call: Call, answer: Answer): Promise<Receipt | Partial<CallFields>> {
    if (!(await decider.verify(call))) return stale()
    const tool = needs.toolOf(call)
    const edit =
      answer.args === undefined ? undefined : await checkEdit(tool, call, answer.args, needs.limits)
    if (edit?.error) return refused('invalid', edit.error.message)
    const fields = edit ? { ...edit.shown, edited: true } : {}
    const verdict = await verdictOn({ ...call, ...fields }, !!edit)
    if (verdict.action === 'deny') {
      if (!edit) await calls.commit(call.key, decided(verdict), call.revision)
      return refused('denied', denialError(verdict).message)
    }
    // The question may be older than the policy, when another gate asked it.
    if ((answer.scope ?? 'once') !== 'once' && verdict.action === 'ask' && verdict.needsHuman)
      return onceOnly()
    // Should the commit fail, the shown text no longer matches this, and the call is bound again.
    if (edit) needs.bind(call.key, tool, edit)
    return fields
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
    const { action, who, reason } = answer
    const checked = checkAnswer(call, answer) ?? (action === 'allow' ? await checkAllow(call, answer) : {})
    if ('accepted' in checked) return checked
    const scope = answer.scope === 'once' ? undefined : answer.scope
    const rules = scope && answer.rule != null ? structuredClone(rulesIn(answer)) : undefined
    const decision = decided({
      action,
      by: 'person',
      reason: reason ? messageOf(reason) : undefined,
      scope,
      rules,
      who,
    })
    const next = await calls.commit(call.key, { ...checked, ...decision }, call.revision)
    if (next?.decision?.by !== 'person') return stale()
    // The answer stands even if the choice cannot be saved, which the store reports.
    await Promise.allSettled(rememberAnswer(call, answer))
    return accepted()
  }

  return async (key, answer) => {
    const revision = answer?.revision ?? calls.get(key)?.revision
    while (checking.has(key)) await checking.get(key)
    const call = calls.get(key)
    if (call?.status !== 'pending' || call.revision !== revision) return stale()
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
