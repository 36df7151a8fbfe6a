import { evidenceOf, rulesOf, type Policy, type Subject } from '../policy/decide.js'
import { coverage } from '../policy/match-rules.js'
import type { Rule } from '../policy/rule.js'
import { suggestForTool } from '../policy/suggest.js'
import { effectRules, offersFor } from './effect-rules.js'
import { isConfined, needsHuman, touchesOf, type Project } from './effects.js'
import type { FileCall } from './file-call.js'
import { MAX_OFFERED_RULES, type Finding } from './finding.js'

/** Holds a file tool's call against the workspace's grants, then against the tool's own rules. */
export function judgeFiles(
  project: Project,
  { effects, understood }: FileCall,
  subject: Subject,
  policy: Policy,
): Finding {
  const granted = effectRules(project, subject, policy)
  const found = effects.map(granted.find)
  const missing = effects.filter((_, index) => !found[index])
  const covered =
    understood && !missing.length
      ? { rules: [...new Set(found as Rule[])] }
      : coverage(rulesOf(subject, policy, 'allow'), evidenceOf(subject, policy))
  return {
    ...covered,
    // The card shows a file tool's path already, so the line is only for a mark.
    touches: effects.every(isConfined) ? undefined : touchesOf(effects),
    needsHuman: effects.some(needsHuman),
    suggest() {
      const rules = (understood && offersFor(missing, granted)) || []
      const first = rules.length && rules.length <= MAX_OFFERED_RULES ? [{ rules }] : []
      return [...first, ...suggestForTool(subject, policy)]
    },
  }
}
