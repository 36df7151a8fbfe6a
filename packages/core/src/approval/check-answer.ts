import type { Call } from '../calls/call.js'
import { isRule } from '../policy/parse-choices.js'
import type { Rule } from '../policy/rule.js'
import type { Answer, Receipt } from '../store/client.js'
import { onceOnly, refused, unacknowledged } from '../store/receipts.js'

/** The rules that an answer asks to have remembered. */
export const rulesIn = ({ rule }: Answer): Rule[] => (rule == null ? [] : [rule].flat())

/** Why an answer cannot be taken for a call, whatever policy says. Pure. */
export function checkAnswer(call: Call, answer: Answer): Receipt | undefined {
  const { action, scope = 'once', args, acknowledged } = answer
  if (!['allow', 'deny'].includes(action) || !['once', 'session', 'always'].includes(scope)) {
    return refused('invalid', 'An answer is allow or deny, for once, session or always.')
  }
  const rules = rulesIn(answer)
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
