import type { Call } from '../calls/call.js'
import { decided } from '../calls/reduce.js'
import { grantId, toolIdOf } from '../grants/choices.js'
import type { Grant } from '../grants/grant-store.js'
import type { Decision } from '../policy/decision.js'
import { ruleHolds } from '../policy/match-rules.js'
import { judge, offersFor } from './judge.js'
import type { Runtime } from './runtime.js'

/** Whether a grant could change how a call is decided. A command rule may cover only part of a line. */
function bearsOn(gate: Runtime, grant: Grant, call: Call): boolean {
  const { rule } = grant
  if ((toolIdOf(grant) ?? call.toolId) !== call.toolId) return false
  if (!rule || Object.values(rule.match ?? {}).some((match) => 'command' in match)) return true
  return ruleHolds(rule, { args: call.args, matchers: gate.options.matchers }) !== false
}

/**
 * Whether policy may answer a restored question. Another tab may hold it too, or have run it already, so
 * only a choice made here that itself covers the call allows it. Nor is a backend told anything unprompted.
 */
function mayAnswerManual(gate: Runtime, call: Call, { action, by, rules }: Decision, own?: Grant): boolean {
  if (action === 'deny') return !!own || !(call.remote || gate.deliverers.has(call.key))
  return own?.rule
    ? !!rules?.some((rule) => grantId(rule) === own.id)
    : by === 'mode' && own?.mode === 'always-allow'
}

/** Puts a pending call to the policy again, without its handlers. */
export function reconsider(gate: Runtime, key: string, own?: Grant): void {
  const call = gate.calls.get(key)
  const live = gate.live.get(key)
  if (!live || call?.status !== 'pending') return
  live.missedChoice = !!live.answering
  if (live.answering) return
  const verdict = judge(gate, call)
  if (verdict.action === 'ask') gate.calls.patch(key, offersFor(gate, call, verdict))
  else if (!call.manual || mayAnswerManual(gate, call, verdict, own))
    void gate.step(key, decided(verdict), call.revision)
}

/** Reconsiders the pending calls that some changed grants bear on, or all. `own` was just made through this gate. */
export function followChoices(gate: Runtime, changed?: Grant[], own?: Grant): void {
  for (const key of gate.live.keys()) {
    const call = gate.calls.get(key)!
    if (call.status !== 'pending' || changed?.some((grant) => bearsOn(gate, grant, call)) === false) continue
    reconsider(gate, key, own && bearsOn(gate, own, call) ? own : undefined)
  }
}
