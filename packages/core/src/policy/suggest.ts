import { isRecord } from '../values/records.js'
import { COMMAND_ARGUMENT, isPayload, PATH_ARGUMENT, URL_ARGUMENT } from './arguments.js'
import { evidenceOf, rulesOf, type Policy, type Subject } from './decide.js'
import { commandRules, hasRoundedNumber, matcherFor } from './match-rules.js'
import type { Match, Rule, Suggestion } from './rule.js'

const FOLDER_ARGUMENT = /(dir|directory|folder)$/i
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
    const type = URL_ARGUMENT.test(name) ? 'host' : PATH_ARGUMENT.test(name) && 'path'
    // The folder in which a command runs changes what the command does.
    const isPlace =
      type && typeof value === 'string' && value && !(except.length && FOLDER_ARGUMENT.test(name))
    const [pattern] = isPlace
      ? matcherFor(type, { ...policy, args })!.suggest(FOLDER_ARGUMENT.test(name) ? `${value}/` : value, [])
      : []
    if (pattern) return [name, { [type as string]: pattern } as Match]
    exact.push(value)
    return [name, { equals: value }]
  })
  if (JSON.stringify(exact).length > MAX_EXACT_LENGTH || hasRoundedNumber(exact)) return undefined
  return { action: 'allow', tool: subject.toolId, match: Object.fromEntries(matches), closed: true }
}

/** The standing allows that a gate with no workspace offers. */
export function suggestForTool(subject: Subject, policy: Policy): Suggestion[] {
  const evidence = evidenceOf(subject, policy)
  const [name, line] =
    Object.entries(isRecord(subject.args) ? subject.args : {}).find(([key]) => COMMAND_ARGUMENT.test(key)) ??
    []
  if (name && typeof line === 'string' && !subject.sensitive?.includes(name)) {
    const allows = rulesOf(subject, policy, 'allow').filter((rule) => !rule.workspace)
    const { byPattern, closed } = commandRules(allows, name, evidence)
    const patterns = matcherFor('command', evidence)?.suggest(line, [...byPattern.keys()], closed)
    const rest = patterns?.length && closedRule(subject, policy, [name])
    if (rest)
      return [
        { rules: patterns.map((command) => ({ ...rest, match: { [name]: { command }, ...rest.match } })) },
      ]
  }
  const rule = closedRule(subject, policy)
  return rule && Object.keys(rule.match!).length ? [{ rules: [rule] }] : []
}

/** The narrowest useful standing allows for a call. Each is closed: it covers what its words say, and no more. Pure. */
export const suggest = (subject: Subject, policy: Policy): Suggestion[] =>
  policy.workspace?.suggest(subject, policy) ?? suggestForTool(subject, policy)
