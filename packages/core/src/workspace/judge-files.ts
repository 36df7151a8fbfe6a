import { evidenceOf, rulesOf, type Policy, type Subject } from '../policy/decide.js'
import { coverage } from '../policy/match-rules.js'
import { pathMatcher } from '../policy/matchers/path.js'
import type { Rule, Suggestion } from '../policy/rule.js'
import { suggestForTool } from '../policy/suggest.js'
import { effectRules, offersFor } from './effect-rules.js'
import { isConfined, needsHuman, touchesOf, type Project } from './effects.js'
import type { FileCall } from './file-call.js'
import { MAX_OFFERED_RULES, type Finding } from './finding.js'

/** Whether an offer is for a folder above the project, as one for the folder that holds the root would be. */
const surrounds = ({ name }: Project, { rules }: Suggestion): boolean =>
  rules
    .flatMap(({ match = {} }) => Object.values(match))
    .some((match) => 'path' in match && match.path !== name && pathMatcher.allows(name, [match.path]).covered)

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
      // Beside a grant for one folder, the tool's own would say the same.
      if (first.length && rules.every(({ workspace }) => workspace!.effect === 'delete')) return first
      return [...first, ...suggestForTool(subject, policy).filter((offer) => !surrounds(project, offer))]
    },
  }
}
