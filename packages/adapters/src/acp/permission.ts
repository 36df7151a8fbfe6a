import type { LinkAnswer, LinkQuestion } from '@callgate/core/link'
import { blocksOf, diffsOf, isJudgeable, textOf, type ToolCall } from './tool-call.js'

/** One of the answers that an agent offers. */
export interface PermissionOption {
  optionId: string
  name: string
  kind: string
}

/** The response to `session/request_permission`. */
export interface PermissionResponse {
  outcome: { outcome: 'cancelled' } | { outcome: 'selected'; optionId: string }
}

const MEANINGS = new Map<string, { action: 'allow' | 'deny'; scope: 'once' | 'always' }>([
  ['allow_once', { action: 'allow', scope: 'once' }],
  ['allow_always', { action: 'allow', scope: 'always' }],
  ['reject_once', { action: 'deny', scope: 'once' }],
  ['reject_always', { action: 'deny', scope: 'always' }],
])

/** Throws unless each option can be told from the others, and says what it does. */
export function checkOptions(options: PermissionOption[]): void {
  const odd = options.find(({ kind }) => !MEANINGS.has(kind))
  if (odd) throw new TypeError(`A permission option has the unknown kind "${odd.kind}".`)
  if (new Set(options.map(({ optionId }) => optionId)).size < options.length)
    throw new TypeError('Two permission options have the same id.')
}

/** The question for a call. Policy may allow it only if there is exactly one way to allow it once. */
export function questionOf(call: ToolCall, options: PermissionOption[]): LinkQuestion {
  const diffs = diffsOf(call)
  const allowsOnce = options.filter(({ kind }) => kind === 'allow_once')
  return {
    summary: call.title ?? undefined,
    note: textOf(blocksOf(call)) || undefined,
    preview: diffs.length ? { diffs } : undefined,
    choices: options.map(({ optionId, name, kind }) => ({
      id: optionId,
      label: name,
      ...MEANINGS.get(kind)!,
    })),
    managedApprovalRequired: allowsOnce.length !== 1 || !isJudgeable(call),
    confirmAlwaysAllow: call.kind === 'execute',
  }
}

/** The option for an answer. An agent's "always" is picked only by a person, as the gate could not revoke it. */
export function optionFor(
  { action, choice }: LinkAnswer,
  options: PermissionOption[],
): PermissionOption | undefined {
  return options.find(({ optionId, kind }) => {
    const meaning = MEANINGS.get(kind)!
    return (
      meaning.action === action && (choice === undefined ? meaning.scope === 'once' : choice === optionId)
    )
  })
}
