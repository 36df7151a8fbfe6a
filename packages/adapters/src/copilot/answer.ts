import type { Decision } from '@callgate/core'

/** An answer that settles a request. */
export type CopilotAnswer =
  { kind: 'approve-once'; approvedInteractively?: boolean } | { kind: 'reject'; feedback?: string }

/** The part of the SDK's `CopilotSession` that takes answers. */
export interface AnswerTaker {
  rpc: {
    permissions: {
      handlePendingPermissionRequest(params: { requestId: string; result: CopilotAnswer }): Promise<unknown>
    }
  }
}

/** Standing allows stay in the gate. Were the runtime to remember one, revoking it here would do nothing. */
export function toAnswer({ action, by, reason }: Decision): CopilotAnswer {
  if (action !== 'allow') return reason ? { kind: 'reject', feedback: reason } : { kind: 'reject' }
  return by === 'person' ? { kind: 'approve-once', approvedInteractively: true } : { kind: 'approve-once' }
}
