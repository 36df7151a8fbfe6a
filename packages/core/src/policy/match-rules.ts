import { isSameJson } from '../json/same-json.js'
import { isRecord, own } from '../values/records.js'
import { isPayload, linesIn } from './arguments.js'
import { fitsGlob, isGlobMatch } from './load-globs.js'
import { hostMatcher, isAtDomain } from './matchers/host.js'
import { pathMatcher } from './matchers/path.js'
import type { Match, Matcher, Rule, Uncovered } from './rule.js'

/** The arguments to judge, and the host's matchers. */
export interface Evidence {
  args: unknown
  kind?: string
  matchers?: readonly Matcher[]
  /** Spells the path in an argument as a pattern is spelled, where the working directory is known. */
  spell?(path: string, pattern: string, argument: string): string
  /** The arguments that have been checked elsewhere, so a closed rule need not name them. */
  checked?: string[]
}

/** The allow rules that cover a call, or else the parts of it that none covers. */
export interface Covered {
  rules?: Rule[]
  uncovered?: Uncovered[]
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

function itemHolds(
  rule: Rule,
  item: unknown,
  [name, match]: [string, Match],
  evidence: Evidence,
): boolean | undefined {
  if ('equals' in match) return isSameJson(item, match.equals) && (hasRoundedNumber(item) ? undefined : true)
  if ('max' in match)
    return typeof item === 'number' && !hasRoundedNumber(item) ? item <= match.max : undefined
  if (typeof item !== 'string') return undefined
  const [type, pattern] = Object.entries(match)[0]!
  const loosely = rule.action !== 'allow'
  if (type === 'domain') return isAtDomain(item, pattern, loosely)
  const value =
    (type === 'path' || type === 'glob') && evidence.spell ? evidence.spell(item, pattern, name) : item
  const matcher = matcherFor(type, evidence)
  try {
    if (isGlobMatch(type, pattern) && (!matcher || matcher === pathMatcher))
      return fitsGlob?.(value, pattern, loosely, loosely || !!matcher)
    return loosely
      ? matcher?.denies(value, pattern)
      : matcher?.allows(value, [pattern], new Set(rule.closed ? [pattern] : [])).covered
  } catch {
    return undefined
  }
}

/** Whether one match holds, or undefined when that cannot be told. */
function holds(rule: Rule, entry: [string, Match], evidence: Evidence): boolean | undefined {
  const [name, match] = entry
  const value = argument(evidence, name)
  const whole = itemHolds(rule, value, entry, evidence)
  if (whole || !Array.isArray(value)) return whole
  // A list of words may be one command.
  const items = 'command' in match && /^\S+$/.test(value[0]) ? [...value, value.join(' ')] : value
  const results = items.map((item) => itemHolds(rule, item, entry, evidence))
  if (rule.action === 'allow') return results.length > 0 && results.every(Boolean)
  const isUnsure = results.includes(undefined) || (whole === undefined && 'equals' in match)
  return results.includes(true) || (isUnsure ? undefined : false)
}

/** Whether a call has no argument that a closed rule leaves unsaid. */
function isAllSaid({ match = {}, free = [] }: Rule, { args, kind, checked = [] }: Evidence): boolean {
  const bound = Object.keys(match)
  return (
    isRecord(args) &&
    Object.keys(args).every(
      (name) =>
        bound.includes(name) ||
        free.includes(name) ||
        checked.includes(name) ||
        isPayload(name, args[name], bound, kind),
    )
  )
}

/** Whether all of a rule holds, apart from its match on one argument, or undefined when that cannot be told. */
export function ruleHolds(rule: Rule, evidence: Evidence, except?: string): boolean | undefined {
  let result: true | undefined = true
  for (const entry of Object.entries(rule.match ?? {})) {
    const held = entry[0] === except || holds(rule, entry, evidence)
    if (held === false) return false
    result &&= held
  }
  return (!rule.closed || isAllSaid(rule, evidence)) && result
}

/** Allow rules for the command in one argument, as a matcher takes them. */
export interface CommandRules {
  byPattern: Map<string, Rule>
  closed: Set<string>
}

/** The rules that speak of the command in one argument and otherwise hold. */
export function commandRules(rules: Rule[], name: string, evidence: Evidence): CommandRules {
  const byPattern = new Map<string, Rule>()
  const closed = new Set<string>()
  for (const rule of rules) {
    const match = own(rule.match, name)
    if (!match || !('command' in match) || !ruleHolds(rule, evidence, name)) continue
    // A prefix covers all that the same words do when closed.
    if (!rule.closed) closed.delete(match.command)
    else if (byPattern.has(match.command)) continue
    else closed.add(match.command)
    byPattern.set(match.command, rule)
  }
  return { byPattern, closed }
}

/** The allow rules that cover a call: one alone, or several that share out its command lines. */
export function coverage(allows: Rule[], evidence: Evidence): Covered {
  // Only its workspace can say whether such a rule holds.
  const rules = allows.filter((rule) => !rule.workspace)
  const names = new Set<string>()
  for (const rule of rules) {
    const { match = {} } = rule
    const named = Object.keys(match).find(
      (name) => 'command' in match[name]! && linesIn(name, argument(evidence, name)),
    )
    if (named !== undefined) names.add(named)
    else if (ruleHolds(rule, evidence)) return { rules: [rule] }
  }
  let uncovered: Uncovered[] | undefined
  for (const name of names) {
    const { byPattern, closed } = commandRules(rules, name, evidence)
    const value = argument(evidence, name)
    try {
      const found = linesIn(name, value)!.map((line) =>
        matcherFor('command', evidence)!.allows(line, [...byPattern.keys()], closed),
      )
      const used = [...new Set(found.flatMap((one) => one.used))]
      if (!used.length) continue
      if (found.every((one) => one.covered)) return { rules: used.map((pattern) => byPattern.get(pattern)!) }
      if (typeof value === 'string')
        uncovered ??= found[0]!.uncovered.map((span) => ({ ...span, argument: name }))
    } catch {
      // A matcher that is absent or throws allows nothing.
    }
  }
  return { uncovered }
}
