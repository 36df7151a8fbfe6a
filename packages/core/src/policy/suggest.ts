import { isRecord } from '../values/records.js'
import {
  isCommandArgument,
  isFolderArgument,
  isPathArgument,
  isPayload,
  isUrlArgument,
  linesIn,
} from './arguments.js'
import { evidenceOf, rulesOf, type Policy, type Subject } from './decide.js'
import { commandRules, hasRoundedNumber, matcherFor } from './match-rules.js'
import type { Match, Rule, Suggestion } from './rule.js'

/** More than this is not one choice that a person can read. */
const MAX_BOUND = 6
const MAX_EXACT_LENGTH = 200

/** A closed allow that binds every argument but payloads and those in `except`, if one can be put in words. */
export function closedRule(subject: Subject, policy: Policy, except: string[] = []): Rule | undefined {
  const { args, kind, sensitive } = subject
  if (!isRecord(args)) return undefined
  const names = Object.keys(args)
  const places = names.slice(0, 50)
  const bound = names.filter((name) => !except.includes(name) && !isPayload(name, args[name], places, kind))
  if (bound.length > MAX_BOUND || bound.some((name) => sensitive?.includes(name))) return undefined
  const exact: unknown[] = []
  const matches = bound.map((name): [string, Match] => {
    const value = args[name]
    const type = isUrlArgument(name) ? 'host' : isPathArgument(name) && 'path'
    // The folder in which a command runs changes what the command does.
    const isPlace = type && typeof value === 'string' && value && !(except.length && isFolderArgument(name))
    const [pattern] = isPlace
      ? matcherFor(type, { ...policy, args })!.suggest(isFolderArgument(name) ? `${value}/` : value, [])
      : []
    if (pattern) return [name, { [type as string]: pattern } as Match]
    exact.push(value)
    return [name, { equals: value }]
  })
  if (JSON.stringify(exact).length > MAX_EXACT_LENGTH || hasRoundedNumber(exact)) return undefined
  return { action: 'allow', tool: subject.toolId, match: Object.fromEntries(matches), closed: true }
}

/** The closed rules that, with those in force, would cover each command of a call. */
function commandOffer(subject: Subject, policy: Policy): Rule[] | undefined {
  const evidence = evidenceOf(subject, policy)
  const [name = '', value] =
    Object.entries(isRecord(subject.args) ? subject.args : {}).find(([key]) => isCommandArgument(key)) ?? []
  const lines = linesIn(name, value)
  const matcher = matcherFor('command', evidence)
  if (!lines || !matcher || subject.sensitive?.includes(name)) return undefined
  const allows = rulesOf(subject, policy, 'allow').filter((rule) => !rule.workspace)
  const { byPattern, closed } = commandRules(allows, name, evidence)
  const known = [...byPattern.keys()]
  const patterns = new Set<string>()
  for (const line of lines) {
    const added = matcher.suggest(line, known, closed)
    if (!added.length && !matcher.allows(line, known, closed).covered) return undefined
    for (const pattern of added) patterns.add(pattern)
  }
  const rest = patterns.size && patterns.size <= MAX_BOUND && closedRule(subject, policy, [name])
  if (!rest) return undefined
  return [...patterns].map((command) => ({ ...rest, match: { [name]: { command }, ...rest.match } }))
}

/** The standing allows that a gate with no workspace offers. */
export function suggestForTool(subject: Subject, policy: Policy): Suggestion[] {
  const rules = commandOffer(subject, policy)
  if (rules) return [{ rules }]
  const rule = closedRule(subject, policy)
  return rule && Object.keys(rule.match!).length ? [{ rules: [rule] }] : []
}

/** The narrowest useful standing allows for a call. Each is closed: it covers what its words say, and no more. Pure. */
export const suggest = (subject: Subject, policy: Policy): Suggestion[] =>
  policy.workspace?.suggest(subject, policy) ?? suggestForTool(subject, policy)
