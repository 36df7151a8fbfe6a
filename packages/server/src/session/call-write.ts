import { isEnded, type Call } from '@callgate/core'
import { isSameJson, maskCall } from '@callgate/core/internal'
import type { ServerLimits } from '../limits.js'
import { deferResult, headOf, packArgs } from '../protocol.js'
import type { AuditedCall, AuditEntry } from '../store/audit.js'
import { needsWorker, type CallWrite } from '../store/write.js'

function audited(call: Call, previous: Call | undefined): AuditedCall {
  const decided = maskCall(call)
  const shown = previous?.status === 'pending' ? maskCall(previous) : decided
  const { key, id, name, toolId, group, parentKey, revision, argsText, approvers } = shown
  const { title, summary, label, note, askReason, preview } = shown
  const isEdited = previous?.status === 'pending' && !!call.edited && decided.argsText !== argsText
  return {
    ...{ key, id, name, toolId, group, parentKey, revision, title, summary, label, note, askReason, preview },
    ...{ argsText, approvers, editedArgsText: isEdited ? decided.argsText : undefined },
  }
}

/** The audit record that a change calls for, if any. */
function auditOf(call: Call, previous: Call | undefined): AuditEntry | undefined {
  const { decision, approvals = previous?.approvals } = call
  if (decision && !isSameJson(decision, previous?.decision)) {
    return { type: 'decision', call: audited(call, previous), decision, approvals }
  }
  const approval = call.status === 'pending' ? call.approvals?.at(-1) : undefined
  if (approval && !isSameJson(approval, previous?.approvals?.at(-1))) {
    return { type: 'approval', call: audited(call, previous), approval }
  }
  return undefined
}

/** All that a commit stores. `stored` is the call as the database is known to have it. */
export function callWrite(
  call: Call,
  { previous, stored }: { previous?: Call; stored?: Call },
  { inlineResultSize }: ServerLimits,
): CallWrite {
  const head = headOf(call)
  const data = JSON.stringify(head)
  const keepsArgs = stored?.revision === call.revision - 1 && stored.argsText === call.argsText
  const isAmendment =
    call.status === previous?.status && (call.status === 'pending' || call.status === 'running')
  // A call that may change again has to be loaded whole.
  const isFinal = call.status === 'succeeded' && (!call.remote || call.reported)
  return {
    type: 'call',
    call,
    data,
    brief:
      isFinal && data.length > inlineResultSize ? JSON.stringify(deferResult(head, data.length)) : undefined,
    keepsWorker: (isAmendment && needsWorker(call)) || undefined,
    args: keepsArgs ? undefined : packArgs(call),
    audit: JSON.stringify(auditOf(call, previous)),
  }
}

/** An ended call as a failure that is small enough to store. */
export function withoutOutcome(call: Call, why: string): Call {
  const { result: _result, ...rest } = call
  const did =
    call.status === 'succeeded'
      ? 'succeeded, and may have taken effect, but its result'
      : 'failed, and its error'
  return {
    ...rest,
    status: 'failed',
    error: { code: 'limit', message: `The tool ${did} was not kept: ${why}` },
  }
}

function isOver(value: unknown, size: number): boolean {
  if (typeof value === 'string' && value.length > size) return true
  try {
    return value !== undefined && JSON.stringify(value).length > size
  } catch {
    // Longer than a string can be.
    return true
  }
}

/** A call that can be stored: what a tool made too large is replaced by words that say so. */
export function fitCall(call: Call, { resultSize }: ServerLimits): Call {
  const why = `it is over the server's limit of ${resultSize} characters (resultSize).`
  if (isOver(call.preview, resultSize))
    call = { ...call, preview: { error: `The preview was not kept: ${why}` } }
  const outcome =
    call.status === 'failed' && call.error.code === 'tool-error' ? call.error.message : call.result
  return isEnded(call) && isOver(outcome, resultSize) ? withoutOutcome(call, why) : call
}
