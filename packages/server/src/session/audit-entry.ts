import type { Call, Reply } from '@callgate/core'
import { isSameJson, maskCall } from '@callgate/core/internal'
import type { AuditedCall, AuditEntry } from '../store/audit.js'
import type { Act } from './acts.js'

function audited(call: Call, previous: Call | undefined): AuditedCall {
  const wasAsked = previous?.status === 'pending'
  const shown = maskCall(wasAsked ? previous : call)
  const { key, id, name, toolId, group, parentKey, revision, argsText, approvers } = shown
  const { title, summary, label, fields, note, askReason, preview, touches } = shown
  // Not told by the masked text, which an edit of a sensitive value leaves as it was.
  const isEdited = wasAsked && !!call.edited && call.argsVersion !== previous.argsVersion
  return {
    ...{ key, id, name, toolId, group, parentKey, revision, argsText, approvers },
    ...{ title, summary, label, fields, note, askReason, preview, touches },
    editedArgsText: isEdited ? maskCall(call).argsText : undefined,
  }
}

/** What a running call was told, if this change is the reply to its prompt or a person's completion of it. */
function replyIn(call: Call, { status, prompt, completable }: Call, act?: Act): Reply['action'] | undefined {
  if (status !== 'running') return undefined
  if (prompt && call.replied?.promptId === prompt.id) return call.replied.reply.action
  // A tool with no handler has the reply as its result, unless that is too large to keep.
  if (!completable || (call.status !== 'succeeded' && call.status !== 'failed')) return undefined
  return (prompt && (call.result as Reply | undefined)?.action) || act?.reply
}

/** The audit record that a change calls for, if any. */
export function auditOf(call: Call, previous: Call | undefined, act?: Act): AuditEntry | undefined {
  // Compared masked, since a call's end masks its decision.
  const isNew = call.decision && call.decision !== previous?.decision
  const decision = isNew && maskCall(call).decision
  if (decision && !isSameJson(decision, previous && maskCall(previous).decision)) {
    const approvals = call.approvals ?? previous?.approvals
    return { type: 'decision', call: audited(call, previous), decision, approvals }
  }
  const approval = call.status === 'pending' ? call.approvals?.at(-1) : undefined
  if (approval && !isSameJson(approval, previous?.approvals?.at(-1))) {
    return { type: 'approval', call: audited(call, previous), approval }
  }
  const action = previous && replyIn(call, previous, act)
  if (!action) return undefined
  // A prompt can time out while someone's reply is being checked.
  const { who, whoId } = act?.reply === action ? act : ({} as Act)
  const { prompt } = maskCall(previous)
  return { type: 'reply', call: audited(previous, undefined), prompt, action, who, whoId }
}
