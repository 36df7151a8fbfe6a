import type { Decision } from '@callgate/core'
import type { CallStart, LinkedCall, LinkQuestion } from '@callgate/core/link'
import { getToolName } from 'ai'
import { denialIn, statusOfError } from '../endings.js'
import { isInDoubt, notesOf } from '../notes.js'
import { approvalOf, inputText, type ToolPart } from '../tool-part.js'

type Argument<Method extends 'answered' | 'apply' | 'finish'> = Parameters<LinkedCall[Method]>[0]

/** What a part says of its tool. */
export function startOf(part: ToolPart): CallStart {
  const { kind, providerName, needsHuman, call } = notesOf(part)
  return {
    id: part.toolCallId,
    name: getToolName(part),
    kind,
    providerName,
    managedApprovalRequired: needsHuman || call?.needsHuman,
  }
}

/** The whole input, as JSON text. A part keeps input that failed validation under another name. */
export const argumentsOf = (part: ToolPart): string =>
  inputText(
    part.input ?? ('rawInput' in part && typeof part.rawInput !== 'string' ? part.rawInput : undefined),
  )

/** The route's words for the call. */
export const wordsOf = (part: ToolPart): Parameters<LinkedCall['end']>[1] => ({
  label: notesOf(part).call?.label,
})

/** The route's question. */
export function questionOf(part: ToolPart): LinkQuestion {
  const { warning, needsHuman, call } = notesOf(part)
  return {
    approvalId: part.approval?.id,
    note: approvalOf(part).requestReason,
    confirmAlwaysAllow: warning,
    managedApprovalRequired: needsHuman || call?.needsHuman,
    manual: isInDoubt(part),
    suggestions: call?.suggestions,
    uncovered: call?.uncovered,
  }
}

function decisionOf(part: ToolPart): Decision | undefined {
  const { approval } = part
  const { call, runsIn } = notesOf(part)
  const noted = call?.decision
  if (noted?.action === 'deny') return noted
  if (part.state === 'output-error') {
    // The route denies a tool of the page by failing its input, and the SDK puts its own words first.
    const refusal = denialIn(
      runsIn === 'page' ? part.errorText.split('\nError message: ').at(-1) : part.errorText,
    )
    if (refusal || statusOfError(part.errorText) === 'cancelled') return refusal
  }
  if (!approval) return noted
  if (approval.approved === undefined) return undefined
  if (approval.approved) return { action: 'allow', by: 'backend' }
  return denialIn(approval.reason) ?? { action: 'deny', by: 'backend', reason: approval.reason }
}

/** The answer that a part already holds, if any. */
export function answerIn(part: ToolPart): Argument<'answered'> | undefined {
  const decision = decisionOf(part)
  return (
    decision && { action: decision.action === 'allow' ? 'allow' : 'deny', reason: decision.reason, decision }
  )
}

/** How a part that is no longer open ended. */
export function outcomeOf(part: ToolPart): Argument<'finish'> {
  if (part.state === 'output-available') return { status: 'succeeded', result: part.output }
  const decision = decisionOf(part)
  if (decision?.action === 'deny' || part.state !== 'output-error')
    return { status: 'denied', error: decision?.reason }
  return { status: statusOfError(part.errorText), error: part.errorText }
}

/** The route is running the call. A preliminary output that is text says how far it is. */
export const progressOf = (part: ToolPart): Argument<'apply'> => ({
  type: 'progress',
  progress: typeof part.output === 'string' ? { message: part.output } : {},
})
