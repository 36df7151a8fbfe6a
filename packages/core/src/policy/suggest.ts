import { isRecord } from '../values/records.js'
import { rulesOf, type Policy, type Subject } from './decide.js'
import { commandRules, hasRoundedNumber, matcherFor } from './match-rules.js'
import type { Match, Suggestion } from './rule.js'

const COMMAND_ARGUMENT = /^(command|cmd)$/i
const URL_ARGUMENT = /ur[li]$/i
const PATH_ARGUMENT = /(path|file|file_?name|dir|directory|folder)$|^(source|src|destination|dest)$/i
const FOLDER_ARGUMENT = /(dir|directory|folder)$/i
const MAX_ARGUMENTS = 50
const MAX_EXACT_LENGTH = 100

/** The narrowest useful standing allows for a call, going by the names of its arguments. Pure. */
export function suggest(subject: Subject, policy: Policy): Suggestion[] {
  const { args, toolId } = subject
  const evidence = { args, matchers: policy.matchers }
  // A rule on a few of very many arguments would not be narrow.
  const entries = isRecord(args) && Object.keys(args).length <= MAX_ARGUMENTS ? Object.entries(args) : []
  const offer = (...matches: [string, Match][][]): Suggestion[] => [
    { rules: matches.map((match) => ({ action: 'allow', tool: toolId, match: Object.fromEntries(match) })) },
  ]
  const patternsFor = (type: string, value: unknown, known: string[] = []): string[] =>
    (typeof value === 'string' && matcherFor(type, evidence)?.suggest(value, known)) || []

  // One rule binds every place that the call names, or a move could be allowed to anywhere.
  const places: [string, Match][] = []
  let everyPlaceBound = true
  for (const [name, value] of entries) {
    if (COMMAND_ARGUMENT.test(name)) {
      const known = [...commandRules(rulesOf(subject, policy, 'allow'), name, evidence).keys()]
      const commands = patternsFor('command', value, known)
      if (commands.length)
        return offer(...commands.map((command): [string, Match][] => [[name, { command }]]))
      everyPlaceBound = false
    }
    const type = URL_ARGUMENT.test(name) ? 'host' : PATH_ARGUMENT.test(name) && 'path'
    if (!type) continue
    const isFolder = FOLDER_ARGUMENT.test(name) && typeof value === 'string' && value !== ''
    const [pattern] = patternsFor(type, isFolder ? `${value}/` : value)
    // A file at the top has no folder to offer, so the rule names the file.
    if (pattern) places.push([name, { [type]: pattern } as Match])
    else if (typeof value === 'string') places.push([name, { equals: value }])
    else everyPlaceBound = false
  }
  if (places.length && everyPlaceBound) return offer(places)

  const isSmall = entries.length < 4 && entries.every(([, value]) => typeof value !== 'object')
  return entries.length &&
    isSmall &&
    !hasRoundedNumber(args) &&
    JSON.stringify(args).length <= MAX_EXACT_LENGTH
    ? offer(entries.map(([name, equals]) => [name, { equals }]))
    : []
}
