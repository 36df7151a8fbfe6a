import type { ClaudeLabels } from './labels.js'

/** A `PermissionUpdate` that the runtime suggests with a question. */
export interface Suggestion {
  type: string
  destination: string
  mode?: string
  behavior?: string
  directories?: string[]
  rules?: { toolName: string; ruleContent?: string }[]
}

function labelOf(
  { type, mode, behavior, directories, rules }: Suggestion,
  labels: ClaudeLabels,
): string | undefined {
  if (type === 'setMode' && mode === 'acceptEdits') return labels.acceptEdits
  if (type === 'addDirectories' && directories?.length) return labels.addDirectories(directories)
  if (type !== 'addRules' || behavior !== 'allow' || !rules?.length) return undefined
  return labels.addRules(
    rules.map(({ toolName, ruleContent }) => (ruleContent ? `${toolName}(${ruleContent})` : toolName)),
  )
}

/**
 * The suggestions that can be put into words. Each lasts for the session, whatever the runtime proposed: one
 * that was written to a settings file could not be revoked from here.
 */
export const offersOf = (
  suggestions: Suggestion[],
  labels: ClaudeLabels,
): { label: string; update: Suggestion }[] =>
  suggestions.flatMap((suggestion) => {
    const label = labelOf(suggestion, labels)
    return label ? { label, update: { ...suggestion, destination: 'session' } } : []
  })
