import type { CallEvent, Decision, Deliver } from '@callgate/core'
import { getToolName } from 'ai'
import { denialIn, statusOfError } from '../endings.js'
import { isInDoubt, notesOf } from '../notes.js'
import { approvalOf, inputText, type ToolPart } from '../tool-part.js'
import type { Link } from './link.js'

const UNCONFIRMED = 'The conversation was reloaded before the server confirmed this answer.'

/** The call begins, or is corrected: the route's notes come only with the whole input. */
export function startEvent({ ref, row, part, local }: Link, manual: boolean, deliver: Deliver): CallEvent {
  const { kind, providerName, needsHuman, call } = notesOf(part)
  return {
    type: 'start',
    ref,
    id: part.toolCallId,
    name: getToolName(part),
    group: row.group,
    remote: !local,
    kind,
    providerName,
    managedApprovalRequired: needsHuman || call?.needsHuman,
    ...(local && { manual, deliver }),
  }
}

/** The input is whole. */
export function endEvent({ ref, part }: Link): CallEvent {
  // A part keeps input that failed validation under another name.
  const input =
    part.input ?? ('rawInput' in part && typeof part.rawInput !== 'string' ? part.rawInput : undefined)
  return { type: 'end', ref, text: inputText(input), label: notesOf(part).call?.label }
}

/** The route asks. */
export function questionEvent({ ref, part, held }: Link, deliver: Deliver): CallEvent {
  const { warning, needsHuman, call } = notesOf(part)
  return {
    type: 'approval-request',
    ref,
    approvalId: part.approval?.id,
    note: approvalOf(part).requestReason,
    confirmAlwaysAllow: warning,
    managedApprovalRequired: needsHuman || call?.needsHuman,
    manual: isInDoubt(part),
    restored: held,
    suggestions: call?.suggestions,
    uncovered: call?.uncovered,
    deliver,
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

/** The answer that a part already holds, if any. With `resend`, the route may never have had it. */
export function answerEvents({ ref, part }: Link, resend?: Deliver): CallEvent[] {
  const decision = decisionOf(part)
  if (!decision) return []
  const action = decision.action === 'allow' ? 'allow' : 'deny'
  const unconfirmed = resend && { undelivered: UNCONFIRMED, deliver: resend }
  return [{ type: 'approval-response', ref, action, reason: decision.reason, decision, ...unconfirmed }]
}

/** How a part that is no longer open ended. */
export function resultEvent({ ref, part }: Link): CallEvent {
  if (part.state === 'output-available') return { type: 'result', ref, result: part.output }
  const decision = decisionOf(part)
  if (decision?.action === 'deny' || part.state !== 'output-error')
    return { type: 'result', ref, status: 'denied', error: decision?.reason }
  return { type: 'result', ref, status: statusOfError(part.errorText), error: part.errorText }
}

/** The route is running the call. A preliminary output that is text says how far it is. */
export function progressEvent({ ref, part }: Link): CallEvent {
  return { type: 'progress', ref, progress: typeof part.output === 'string' ? { message: part.output } : {} }
}
