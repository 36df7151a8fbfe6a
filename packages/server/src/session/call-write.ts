import { isEnded, type Call } from '@callgate/core'
import type { ServerLimits } from '../limits.js'
import { deferResult, headOf, isDeferrable, packArgs } from '../protocol.js'
import { needsWorker, type CallWrite } from '../store/write.js'
import type { Act } from './acts.js'
import { auditOf } from './audit-entry.js'

/** All that a commit stores. `stored` is the call as the database is known to have it. */
export function callWrite(
  call: Call,
  { previous, stored, act }: { previous?: Call; stored?: Call; act?: Act },
  { inlineResultSize }: ServerLimits,
): CallWrite {
  const head = headOf(call)
  const data = JSON.stringify(head)
  const keepsArgs = !!stored && stored.revision === previous?.revision && stored.argsText === call.argsText
  const isAmendment =
    call.status === previous?.status && (call.status === 'pending' || call.status === 'running')
  return {
    type: 'call',
    call,
    data,
    brief:
      isDeferrable(head) && data.length > inlineResultSize
        ? JSON.stringify(deferResult(head, data.length))
        : undefined,
    keepsWorker: (isAmendment && needsWorker(call)) || undefined,
    args: keepsArgs ? undefined : packArgs(call),
    audit: JSON.stringify(auditOf(call, previous, act)),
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
