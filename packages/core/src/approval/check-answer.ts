import type { Call } from '../calls/call.js'
import type { Scope } from '../policy/decision.js'
import { crossesTools, isRule } from '../policy/parse-choices.js'
import type { Rule } from '../policy/rule.js'
import type { Answer, Receipt } from '../store/client.js'
import { refused, unacknowledged } from '../store/receipts.js'

/** The receipt for an answer that came too late. */
export const stale = (): Receipt =>
  refused('stale', 'The call is not waiting for this answer, or has changed.')

/** The receipt for a standing allow of a call that can be allowed only once. */
export const onceOnly = (): Receipt => refused('locked', 'This call needs a person each time: allow it once.')

/** The receipt for an allow of the original arguments, while someone has an edit of them open. */
export const beingEdited = (): Receipt =>
  refused('stale', 'The call is being edited. Send the edit, or discard it first.')

/** The rules that an answer asks to have remembered. */
export const rulesIn = ({ rule }: Answer): Rule[] => (rule == null ? [] : [rule].flat())

/** How long an answer holds: as the backend's choice says, if it names one. */
export const scopeOf = ({ choices }: Call, answer: Answer): Scope =>
  (choices?.find(({ id }) => id === answer.choice) ?? answer).scope ?? 'once'

/** Why an answer cannot be taken for a call, whatever policy says. Pure. */
export function checkAnswer(call: Call, answer: Answer): Receipt | undefined {
  const { action, args, acknowledged } = answer
  const choice = call.choices?.find(({ id }) => id === answer.choice)
  if (answer.choice !== undefined && choice?.action !== action)
    return refused('invalid', `The call has no choice "${answer.choice}" that would ${action} it.`)
  const scope = scopeOf(call, answer)
  if (!['allow', 'deny'].includes(action) || !['once', 'session', 'always'].includes(scope)) {
    return refused('invalid', 'An answer is allow or deny, for once, session or always.')
  }
  const rules = rulesIn(answer)
  const fits = (rule: Rule): boolean => isRuleFor(rule, action, call.toolId)
  // A list with nothing in it must not widen into a grant for the whole tool.
  if (answer.rule != null && !(rules.length && rules.every(fits))) {
    return refused('invalid', `The rule must ${action} the tool "${call.toolId}".`)
  }
  if (action === 'deny') return undefined
  if (args !== undefined && !call.editable) return refused('invalid', 'This call cannot be edited.')
  if (call.draft !== undefined && args === undefined) return beingEdited()
  if (scope === 'once') return undefined
  if (call.needsHuman) return onceOnly()
  if (!choice && call.scopeLimit?.includes(scope) === false)
    return refused('locked', `This tool takes no allow with the scope "${scope}".`)
  return call.warning && acknowledged !== true ? unacknowledged() : undefined
}

/** Whether a rule can be given in answer to a call of a tool. */
export const isRuleFor = (rule: unknown, action: string, toolId: string): boolean =>
  isRule(rule) && rule.action === action && (rule.tool === toolId || crossesTools(rule))
