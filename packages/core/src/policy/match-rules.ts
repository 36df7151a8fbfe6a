import { isSameJson } from '../json/same-json.js'
import { isRecord, own } from '../values/records.js'
import { hostMatcher } from './matchers/host.js'
import { pathMatcher } from './matchers/path.js'
import type { Match, Matcher, Rule, Uncovered } from './rule.js'

/** The arguments to judge, and the host's matchers. */
export interface Evidence {
  args: unknown
  matchers?: readonly Matcher[]
}

/** The matcher for a type of match: the host's, else the built-in one. */
export const matcherFor = (type: string, { matchers = [] }: Evidence): Matcher | undefined =>
  [...matchers, pathMatcher, hostMatcher].find((matcher) => matcher.type === type)

const argument = ({ args }: Evidence, name: string): unknown => (isRecord(args) ? own(args, name) : undefined)

/** Whether a value holds a number that parsing may have rounded. */
export const hasRoundedNumber = (value: unknown): boolean =>
  typeof value === 'object'
    ? !!value && Object.values(value).some(hasRoundedNumber)
    : typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER

/** Whether one match holds, or undefined when that cannot be told. */
function holds(rule: Rule, [name, match]: [string, Match], evidence: Evidence): boolean | undefined {
  const value = argument(evidence, name)
  if ('equals' in match) {
    return isSameJson(value, match.equals) && (hasRoundedNumber(value) ? undefined : true)
  }
  const [type, pattern] = Object.entries(match)[0]!
  const matcher = matcherFor(type, evidence)
  if (typeof value !== 'string') return undefined
  try {
    return rule.action === 'deny'
      ? matcher?.denies(value, pattern)
      : matcher?.allows(value, [pattern]).covered
  } catch {
    return undefined
  }
}

const matchesOf = (rule: Rule): [string, Match][] => Object.entries(rule.match ?? {})

/** Whether all of a rule holds, or undefined when that cannot be told. */
export function ruleHolds(rule: Rule, evidence: Evidence): boolean | undefined {
  const results = matchesOf(rule).map((entry) => holds(rule, entry, evidence))
  return !results.includes(false) && (results.includes(undefined) ? undefined : true)
}

/** The rules that speak of the command in one argument and otherwise hold, by their pattern. */
export function commandRules(rules: Rule[], name: string, evidence: Evidence): Map<string, Rule> {
  const byPattern = new Map<string, Rule>()
  for (const rule of rules) {
    const match = own(rule.match, name)
    const restHolds = (): boolean =>
      matchesOf(rule).every((entry) => entry[0] === name || holds(rule, entry, evidence))
    if (match && 'command' in match && restHolds()) byPattern.set(match.command, rule)
  }
  return byPattern
}

/** The allow rules that cover a call: one alone, or several that share out a command line. */
export function coverage(rules: Rule[], evidence: Evidence): { rules?: Rule[]; uncovered?: Uncovered[] } {
  const whole = rules.find((rule) => ruleHolds(rule, evidence))
  if (whole) return { rules: [whole] }
  for (const name of new Set(rules.flatMap((rule) => Object.keys(rule.match ?? {})))) {
    const byPattern = commandRules(rules, name, evidence)
    const line = argument(evidence, name)
    if (!byPattern.size || typeof line !== 'string') continue
    try {
      const { covered, used, uncovered } = matcherFor('command', evidence)!.allows(line, [
        ...byPattern.keys(),
      ])
      if (covered) return { rules: used.map((pattern) => byPattern.get(pattern)!) }
      if (used.length) return { uncovered: uncovered.map((span) => ({ ...span, argument: name })) }
    } catch {
      // A matcher that is absent or throws allows nothing.
    }
  }
  return {}
}
