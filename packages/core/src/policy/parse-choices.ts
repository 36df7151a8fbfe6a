import { isRecord } from '../values/records.js'
import type { Choices, Mode } from './decision.js'
import type { Rule } from './rule.js'

/** Whether a value is one of the three modes. */
export const isMode = (value: unknown): value is Mode =>
  value === 'always-allow' || value === 'confirm' || value === 'disabled'

const isText = (value: unknown): value is string => typeof value === 'string'

/** Negation, escapes, extended globs and `..` mean different things to different tools. */
export const isGlob = (pattern: unknown): boolean =>
  isText(pattern) && !/^(!|\s|$)|[!*+?@]\(|\\|\.\.|:\/\//.test(pattern)

function isMatch(match: unknown): boolean {
  const [only, extra] = isRecord(match) ? Object.entries(match) : []
  if (!only || extra) return false
  const [type, pattern] = only
  if (type === 'equals') return pattern !== undefined
  if (type === 'max') return Number.isFinite(pattern)
  if (type === 'glob') return isGlob(pattern)
  return (
    isText(pattern) &&
    (type === 'domain' ? /^[\p{L}\d-]+(\.[\p{L}\d-]+)*$/u.test(pattern) : /^(command|path|host)$/.test(type))
  )
}

const hasOnly = (value: unknown, fields: RegExp): value is Record<string, unknown> =>
  isRecord(value) && Object.keys(value).every((field) => fields.test(field))

const isScope = (scope: unknown): boolean =>
  hasOnly(scope, /^(root|effect|folder|path)$/) &&
  Object.values(scope).every(isText) &&
  !!scope.root &&
  /^(read|write|delete|undefined)$/.test(`${scope.effect}`)

/** Whether a value is a well-formed rule. A misspelt field would widen it, so none is tolerated. */
export const isRule = (rule: unknown): rule is Rule =>
  isRecord(rule) &&
  (rule.action === 'allow'
    ? hasOnly(rule, /^(action|tool|match|closed|free|workspace)$/)
    : (rule.action === 'deny' || rule.action === 'ask') && hasOnly(rule, /^(action|tool|match)$/)) &&
  isText(rule.tool) &&
  (rule.free === undefined || Array.isArray(rule.free)) &&
  (rule.workspace === undefined || isScope(rule.workspace)) &&
  (rule.match === undefined || (isRecord(rule.match) && Object.values(rule.match).every(isMatch)))

/** Whether a rule is for what any tool does in a workspace. */
export const crossesTools = (rule: Rule): boolean => rule.tool === '*' && !!rule.workspace?.effect

/** Checks modes and rules that came from outside. Throws an error that names the first fault. */
export function parseChoices(input: unknown): Choices {
  const check = (valid: boolean, value: unknown, expected: string): void => {
    if (!valid) throw new TypeError(`Expected ${expected}, but got ${JSON.stringify(value)}.`)
  }
  check(isRecord(input), input, '{ defaultMode?, modes?, rules? }')
  const { defaultMode, modes = {}, rules = [] } = input as Choices
  check(isRecord(modes), modes, 'modes by tool id')
  check(Array.isArray(rules), rules, 'a list of rules')
  for (const mode of [defaultMode ?? 'confirm', ...Object.values(modes)]) {
    check(isMode(mode), mode, 'the mode always-allow, confirm or disabled')
  }
  for (const rule of rules) {
    check(
      isRule(rule),
      rule,
      'a rule { action, tool, match?: { argument: { equals | command | path | host | glob | max | domain } } }, with a bare domain, and no !, \\, .. or extglob in a glob',
    )
    check(!rule.tool.endsWith('*') || crossesTools(rule), rule, 'a rule for one tool, with no * in its id')
  }
  return { defaultMode, modes, rules }
}
