import { isRecord } from '../values/records.js'
import type { Choices, Mode } from './decision.js'
import type { Rule } from './rule.js'

/** Whether a value is one of the three modes. */
export const isMode = (value: unknown): value is Mode =>
  value === 'always-allow' || value === 'confirm' || value === 'disabled'

function isMatch(match: unknown): boolean {
  const [only, extra] = isRecord(match) ? Object.entries(match) : []
  if (!only || extra) return false
  const [type, pattern] = only
  return type === 'equals'
    ? pattern !== undefined
    : ['command', 'path', 'host'].includes(type) && typeof pattern === 'string'
}

/** Whether a value is a well-formed rule. A misspelt field would widen it, so none is tolerated. */
export const isRule = (rule: unknown): rule is Rule =>
  isRecord(rule) &&
  (rule.action === 'allow' || rule.action === 'deny') &&
  typeof rule.tool === 'string' &&
  Object.keys(rule).every((field) => /^(action|tool|match)$/.test(field)) &&
  (rule.match === undefined || (isRecord(rule.match) && Object.values(rule.match).every(isMatch)))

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
      'a rule { action, tool, match?: { argument: { equals | command | path | host } } }',
    )
  }
  return { defaultMode, modes, rules }
}
