import { isEnded, type Call } from '../calls/call.js'
import { echoMasker, maskCall, sensitiveNames } from '../calls/mask.js'
import type { Grant } from '../grants/grant-store.js'
import type { Decision } from '../policy/decision.js'
import { messageOf } from '../values/message-of.js'

/** What happened, without the time and place that {@link GateEvent} adds. */
export type AuditEntry =
  | { type: 'decision'; call: Call; decision: Decision }
  | { type: 'end'; call: Call }
  | { type: 'grant' | 'revoke'; grant: Grant }
  | {
      type: 'error'
      source: 'storage' | 'handler' | 'hook' | 'listener' | 'ledger' | 'delivery'
      message: string
      cause: unknown
      key?: string
    }

/** An audit record: a decision, a call's end, a standing choice made or revoked, or a fault. */
export type GateEvent = AuditEntry & { sessionId: string; at: number }

/** Reports a fault that the gate has survived. */
export type Report = (
  source: Extract<AuditEntry, { type: 'error' }>['source'],
  cause: unknown,
  key?: string,
  /** The call as it was judged, where that is an edit which the store does not have yet. */
  call?: Call,
) => void

/** Writes a gate's audit records. No method throws. */
export interface Audit {
  emit(entry: AuditEntry): void
  report: Report
  /** Records any decision or end that a commit made. */
  record(call: Call, previous: Call): void
}

/** Makes a gate's audit. Without `onEvent`, errors go to the console. */
export function createAudit(
  sessionId: string,
  getCall: (key: string) => Call | undefined,
  onEvent?: (event: GateEvent) => void,
): Audit {
  function emit(entry: AuditEntry): void {
    try {
      if (onEvent) Promise.resolve(onEvent({ ...entry, sessionId, at: Date.now() })).catch(console.error)
      else if (entry.type === 'error') console.warn(`Callgate (${entry.source}): ${entry.message}`)
    } catch (cause) {
      console.error(cause)
    }
  }
  return {
    emit,
    report(source, cause, key, call = getCall(key ?? '')) {
      // An error may carry a secret anywhere, such as in the request that failed, so only its text is kept.
      if (call && sensitiveNames(call).length) cause = echoMasker(call)(messageOf(cause))
      emit({ type: 'error', source, message: messageOf(cause), cause, key })
    },
    record(call, previous) {
      // Masking copies a decision, so a new one is told by what it says.
      if (call.decision && call.decision.action !== previous.decision?.action) {
        const shown = maskCall(call)
        emit({ type: 'decision', call: shown, decision: shown.decision! })
      }
      if (isEnded(call) && call.status !== previous.status) emit({ type: 'end', call })
    },
  }
}
