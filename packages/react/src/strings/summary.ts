import type { Status } from '@callgate/core'

const STATUSES: Record<Status, string> = {
  streaming: 'Preparing',
  deciding: 'Checking',
  pending: 'Needs approval',
  allowed: 'Allowed',
  running: 'Running',
  succeeded: 'Done',
  failed: 'Failed',
  denied: 'Denied',
  cancelled: 'Cancelled',
  interrupted: 'Interrupted',
}

/** The words of ToolCallSummary. */
export const summaryStrings = {
  /** `awaitsResult` is true for a tool with no handler, which waits while its status is `running`. */
  status: (status: Status, awaitsResult: boolean): string =>
    status === 'running' && awaitsResult ? 'Waiting' : STATUSES[status],
  /** In place of "Running", when the backend has not confirmed the answer. */
  unconfirmed: 'Not confirmed',
}
