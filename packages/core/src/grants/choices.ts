import type { Choices, Mode, Scope } from '../policy/decision.js'
import { crossesTools, isMode, isRule } from '../policy/parse-choices.js'
import type { Rule } from '../policy/rule.js'
import { canonical } from '../values/canonical.js'
import { compact } from '../values/compact.js'
import { isRecord } from '../values/records.js'
import type { Grant } from './grant-store.js'

/** What a standing allow must have been given for. */
export interface Terms {
  warning?: string | true
  fingerprint?: string
  scopeLimit?: Scope[]
}

/** The id of the grant for a rule, or for a tool's mode. */
export const grantId = (about: Rule | string | null): string => canonical(about)

/** The tool that a grant is about, or null for the default mode and for a rule that crosses tools. */
export const toolIdOf = (grant: Grant): string | null =>
  grant.rule ? (crossesTools(grant.rule) ? null : grant.rule.tool) : grant.tool

const isVersion1 = ({ action, closed, free, workspace, match = {} }: Rule): boolean =>
  !(action === 'ask' || (closed ?? free ?? workspace) !== undefined) &&
  Object.values(match).every((one) => !('glob' in one || 'max' in one || 'domain' in one))

/** The oldest format that can hold some grants, so that an older release reads them for as long as it can. */
export const versionFor = (grants: Grant[]): 1 | 2 =>
  grants.every(({ rule }) => !rule || isVersion1(rule)) ? 1 : 2

/** Whether a grant lets calls run unasked. */
export const isAllow = (grant: Grant): boolean =>
  grant.mode === 'always-allow' || grant.rule?.action === 'allow'

/** Whether a stored value is a well-formed grant. */
export const isGrant = (grant: unknown): grant is Grant =>
  isRecord(grant) &&
  typeof grant.id === 'string' &&
  typeof grant.at === 'number' &&
  (grant.rule
    ? isRule(grant.rule)
    : isMode(grant.mode) && (grant.tool === null || typeof grant.tool === 'string'))

/**
 * The choices in force, from grants in the order that they were made. An allow lapses when its tool has
 * changed since, now has a warning that was never accepted, or no longer takes an allow of that scope. Pure.
 */
export function choicesOf(grants: Grant[], termsOf: (toolId: string) => Terms | undefined): Choices {
  const modes = new Map<string, Mode>()
  const rules: Rule[] = []
  let defaultMode: Mode | undefined
  for (const grant of grants) {
    const toolId = toolIdOf(grant)
    const terms = toolId !== null && isAllow(grant) && termsOf(toolId)
    const lapsed =
      terms &&
      (terms.fingerprint !== grant.fingerprint ||
        (terms.warning && !grant.acknowledged) ||
        terms.scopeLimit?.includes(grant.scope) === false)
    if (grant.rule) {
      if (!lapsed) rules.push(grant.rule)
    } else if (toolId === null) defaultMode = grant.mode
    else modes.set(toolId, lapsed ? 'confirm' : grant.mode)
  }
  return compact({ defaultMode, modes: Object.fromEntries(modes), rules })
}
