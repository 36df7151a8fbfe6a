import type { Decision } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'
import type { CallStart, LinkedCall, LinkQuestion } from '@callgate/core/link'
import { getToolName } from 'ai'
import { denialIn, savedDecision, statusOfError } from '../endings.js'
import { isInDoubt, notesOf } from '../notes.js'
import { approvalOf, inputText, isOpen, type ToolPart } from '../tool-part.js'

type Argument<Method extends 'answered' | 'apply' | 'finish'> = Parameters<LinkedCall[Method]>[0]

/** Whether no standing allow may answer a question that the route has left open. */
function isOnceOnly(part: ToolPart): boolean {
  const { scopes, call } = notesOf(part)
  return !!scopes?.every((scope) => scope === 'once') && !call?.decision
}

/** What a part says of its tool. */
export function startOf(part: ToolPart): CallStart {
  const { title, fields, kind, providerName, needsHuman, call, runsIn } = notesOf(part)
  return {
    id: String(part.toolCallId),
    name: String(getToolName(part)),
    title: title ?? part.title,
    fields,
    kind,
    providerName,
    managedApprovalRequired: needsHuman || call?.needsHuman || (runsIn === 'page' && isOnceOnly(part)),
  }
}

/** The whole input, as JSON text. A part keeps input that failed validation under another name. */
export const argumentsOf = (part: ToolPart): string =>
  inputText(
    part.input ?? ('rawInput' in part && typeof part.rawInput !== 'string' ? part.rawInput : undefined),
  )

/** The route's words for the call. */
export function wordsOf(part: ToolPart): Parameters<LinkedCall['end']>[1] {
  const { label, summary, fields } = notesOf(part).call ?? {}
  return { label, summary, fields }
}

/** Why a part cannot be used, if it cannot. */
export function faultOf({ state, toolCallId, approval }: ToolPart): string | undefined {
  if (typeof toolCallId !== 'string') return 'A tool part has no toolCallId.'
  if (
    !/^(input-(streaming|available)|approval-(requested|responded)|output-(available|error|denied))$/.test(
      state,
    )
  )
    return `A tool part has the unknown state "${state}".`
  return state.startsWith('approval-') && typeof approval?.id !== 'string'
    ? 'A question has no approval id.'
    : undefined
}

/** The route's question. */
export function questionOf(part: ToolPart): LinkQuestion {
  const { warning, needsHuman, scopes, call } = notesOf(part)
  return {
    approvalId: part.approval?.id,
    note: approvalOf(part).requestReason,
    confirmAlwaysAllow: warning,
    managedApprovalRequired: needsHuman || call?.needsHuman,
    manual: isInDoubt(part) || isOnceOnly(part),
    mayNeedHuman: isInDoubt(part) || undefined,
    scopes,
    preview: call?.preview,
    askReason: call?.askReason,
    suggestions: call?.suggestions,
    uncovered: call?.uncovered,
    touches: call?.touches,
  }
}

function decisionOf(part: ToolPart): Decision | undefined {
  const { approval } = part
  const { call, runsIn } = notesOf(part)
  const noted = call?.decision
  if (noted?.action === 'deny') return noted
  // It counts only for a part that has moved on from its question.
  const saved = isOpen(part) && approval?.approved === undefined ? undefined : savedDecision(part)
  if (saved?.action === 'deny' && part.state !== 'output-available') return saved
  if (part.state === 'output-error') {
    // The route denies a tool of the page by failing its input, and the SDK puts its own words first.
    const refusal = denialIn(
      runsIn === 'page' ? part.errorText.split('\nError message: ').at(-1) : part.errorText,
    )
    if (refusal || statusOfError(part) === 'cancelled') return refusal
  }
  if (saved?.action === 'allow' && approval?.approved !== false) return saved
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

/** `@ai-sdk/mcp` gives a server's error as an ordinary output. */
function mcpErrorIn(output: unknown): string | undefined {
  if (!isRecord(output) || output.isError !== true || !Array.isArray(output.content)) return undefined
  return output.content.flatMap((part) => (typeof part?.text === 'string' ? part.text : [])).join('\n')
}

/** How a part that is no longer open ended. */
export function outcomeOf(part: ToolPart): Argument<'finish'> {
  if (part.state === 'output-available') {
    const error = mcpErrorIn(part.output)
    return error === undefined ? { status: 'succeeded', result: part.output } : { status: 'failed', error }
  }
  const decision = decisionOf(part)
  if (decision?.action === 'deny' || part.state !== 'output-error')
    return { status: 'denied', error: decision?.reason }
  return { status: statusOfError(part), error: notesOf(part).problem ?? part.errorText }
}

/** The route is running the call. A preliminary output that is text says how far it is. */
export const progressOf = (part: ToolPart): Argument<'apply'> => ({
  type: 'progress',
  progress: typeof part.output === 'string' ? { message: part.output } : {},
})
