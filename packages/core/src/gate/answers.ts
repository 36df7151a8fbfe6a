import type { Call, CallFields } from '../calls/call.js'
import { denialError } from '../calls/errors.js'
import { decided } from '../calls/reduce.js'
import { isRule } from '../policy/parse-choices.js'
import type { Rule } from '../policy/rule.js'
import type { Inspected } from '../tools/inspect.js'
import { messageOf } from '../values/message-of.js'
import { remember } from './choosing.js'
import type { Answer, Receipt } from '../store/client.js'
import { bind } from './binding.js'
import { checkEdit } from './edit.js'
import { reconsider } from './reconsider.js'
import { judge } from './judge.js'
import type { Live } from './live.js'
import { accepted, refused, stale, unacknowledged, unavailable } from '../store/receipts.js'
import { outcome } from './running.js'
import type { Runtime } from './runtime.js'

const onceOnly = (): Receipt => refused('locked', 'This call needs a person each time: allow it once.')

/** Why an answer cannot be taken for a call, whatever policy says. */
function objection(call: Call, answer: Answer, rules: Rule[]): Receipt | undefined {
  const { action, scope = 'once', args, acknowledged } = answer
  if (!['allow', 'deny'].includes(action) || !['once', 'session', 'always'].includes(scope)) {
    return refused('invalid', 'An answer is allow or deny, for once, session or always.')
  }
  const fits = (rule: Rule): boolean => isRule(rule) && rule.action === action && rule.tool === call.toolId
  // A list with nothing in it must not widen into a grant for the whole tool.
  if (answer.rule != null && !(rules.length && rules.every(fits))) {
    return refused('invalid', `The rule must ${action} the tool "${call.toolId}".`)
  }
  if (action === 'deny') return undefined
  if (args !== undefined && !call.editable) return refused('invalid', 'This call cannot be edited.')
  if (scope === 'once') return undefined
  if (call.needsHuman) return onceOnly()
  return call.warning && acknowledged !== true ? unacknowledged() : undefined
}

async function answerCall(gate: Runtime, call: Call, live: Live, answer: Answer): Promise<Receipt> {
  const { key, revision } = call
  const { action, scope = 'once', who, reason } = answer
  const rules = answer.rule == null ? [] : [answer.rule].flat()
  const refusal = objection(call, answer, rules)
  if (refusal) return refusal

  let edit: Inspected | undefined
  let fields: Partial<CallFields> = {}
  if (action === 'allow') {
    if (!(await bind(gate, call, live))) return stale()
    const checked = answer.args === undefined ? undefined : await checkEdit(gate, call, answer.args)
    if (checked?.error) return refused('invalid', checked.error.message)
    edit = checked
    if (edit) fields = { ...edit.shown, edited: true }
    await gate.standing.refresh()
    const verdict = judge(gate, { ...call, ...fields })
    if (verdict.action === 'deny') {
      if (!edit) await gate.commit(key, decided(verdict), revision)
      return refused('denied', denialError(verdict).message)
    }
    // The question may be older than the policy, when another gate asked it.
    if (scope !== 'once' && verdict.action === 'ask' && verdict.needsHuman) return onceOnly()
  }

  const standing = scope === 'once' ? undefined : scope
  const decision = decided({
    action,
    by: 'person',
    reason: reason ? messageOf(reason) : undefined,
    scope: standing,
    rules: standing && rules.length ? structuredClone(rules) : undefined,
    who,
  })
  // Should the commit fail, the shown text no longer matches this, and the call is bound again.
  if (edit && live.bound) live.bound.inspected = edit
  const next = await gate.commit(key, { ...fields, ...decision }, revision)
  if (next?.decision?.by !== 'person') return stale()
  if (standing) {
    const terms = {
      scope: standing,
      acknowledged: answer.acknowledged === true || undefined,
      fingerprint: call.fingerprint,
      who,
    }
    const mode = action === 'allow' ? 'always-allow' : 'disabled'
    // The answer stands even if the choice cannot be saved, which the store reports.
    await Promise.allSettled(
      rules.length
        ? rules.map((rule) => remember(gate, { ...terms, rule }))
        : [remember(gate, { ...terms, tool: call.toolId, mode })],
    )
  }
  return accepted()
}

/** Takes a person's answer. Answers to one call are checked in the order that they came. */
export async function respond(gate: Runtime, key: string, answer: Answer): Promise<Receipt> {
  const live = gate.live.get(key)
  const revision = answer?.revision ?? gate.calls.get(key)?.revision
  while (live?.answering) await live.answering
  const call = gate.calls.get(key)
  if (!live || call?.status !== 'pending' || call.revision !== revision) return stale()
  const receipt = answerCall(gate, call, live, { ...answer })
    .catch(unavailable)
    .finally(() => {
      live.answering = undefined
      if (live.missedChoice) reconsider(gate, key)
    })
  return (live.answering = receipt)
}

/** Ends a running call whose tool has no handler. */
export async function complete(gate: Runtime, key: string, result: unknown): Promise<Receipt> {
  return gate
    .commit(key, (call) => (call.completable && call.status === 'running' ? outcome(result) : undefined))
    .then((call) => (call ? accepted() : stale()), unavailable)
}
