import type { Call } from '../calls/call.js'
import type { Grant } from '../grants/grant-store.js'
import type { Decision } from '../policy/decision.js'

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
