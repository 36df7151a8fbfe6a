import type { Call, CallFields } from '../calls/call.js'
import type { ApprovalRequestEvent, ApprovalResponseEvent, ResultEvent } from '../calls/event.js'
import { decided, type Change } from '../calls/reduce.js'
import { mergeFields } from '../calls/words.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'
import { toJson } from '../values/to-json.js'

/** The fields that a backend's question gives its call. Pure. */
export function askedFields(call: Call, event: ApprovalRequestEvent): Partial<CallFields> {
  const {
    approvalId = call.id,
    note,
    editable,
    deadline,
    title,
    summary,
    schema,
    preview,
    askReason,
    choices,
  } = event
  return {
    ...compact({ approvalId, note, editable, deadline, title, summary, askReason }),
    ...(toJson({ schema, preview }) as object),
    choices: toJson(choices) as Call['choices'],
    deadlineFixed: deadline !== undefined || undefined,
    scopeLimit: event.scopes ?? call.scopeLimit,
    fields: mergeFields(call.fields, event.fields),
    needsHuman: call.needsHuman || !!event.managedApprovalRequired || undefined,
    warning: event.confirmAlwaysAllow || call.warning,
    manual: call.manual || event.manual || event.restored,
    mayNeedHuman: call.mayNeedHuman || event.mayNeedHuman,
    delivery: undefined,
  }
}

/** The change that an answer given elsewhere makes. Pure. */
export const answeredElsewhere = ({
  action,
  reason,
  decision,
  undelivered,
}: ApprovalResponseEvent): Change => ({
  ...decided({ by: 'backend', reason, ...decision, action: action === 'allow' ? action : 'deny' }),
  delivery: undelivered === undefined ? { status: 'sent' } : { status: 'failed', message: undelivered },
})

/** The end that a backend reports. Pure. */
export function reportedEnd(call: Call, event: ResultEvent): Change {
  const { error, result, status = error === undefined ? 'succeeded' : 'failed' } = event
  const message = error === undefined ? undefined : messageOf(error)
  if (status === 'succeeded') return { status, result: toJson(result) }
  if (status === 'denied') return decided({ action: 'deny', by: 'backend', reason: message })
  if (status !== 'failed') return { status }
  const code = call.remote || call.status === 'running' ? 'tool-error' : 'invalid-arguments'
  return { status, error: { code, message: message || 'The tool failed.' } }
}
