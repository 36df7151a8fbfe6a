import type { Call, Status } from '@callgate/core'

/** Every status, in the order in which a call can meet them. */
export const STATUSES: Status[] = [
  'streaming',
  'deciding',
  'pending',
  'allowed',
  'running',
  'succeeded',
  'failed',
  'denied',
  'cancelled',
  'interrupted',
]

const BY_STATUS: Partial<Record<Status, Partial<Call>>> = {
  pending: { scopes: ['once', 'session', 'always'], editable: true },
  allowed: { decision: { action: 'allow', by: 'person' } },
  running: { decision: { action: 'allow', by: 'person' }, stoppable: true },
  succeeded: { decision: { action: 'allow', by: 'mode' }, result: 'Found 3 matches in 2 files.' },
  failed: {
    decision: { action: 'allow', by: 'mode' },
    error: { code: 'tool-error', message: 'The index is still being built. Try again in a minute.' },
  },
  denied: {
    decision: { action: 'deny', by: 'person', reason: 'Search the tests folder instead.' },
    error: { code: 'denied', message: 'The user denied this call: Search the tests folder instead.' },
  },
  cancelled: { error: { code: 'cancelled', message: 'The call was cancelled before it ran.' } },
  interrupted: {
    decision: { action: 'allow', by: 'person' },
    error: { code: 'interrupted', message: 'The call was interrupted, and may have taken effect.' },
  },
}

/** A plausible call in the given status, which is `pending` by default. `argsText` follows `args`. */
export function sampleCall(fields: Partial<Call> = {}): Call {
  const { status = 'pending', name = 'search', key = 'call-1' } = fields
  const args = 'args' in fields ? fields.args : { query: 'retry budget', folder: 'src' }
  return {
    key,
    id: key,
    ref: key,
    turn: `turn-${key}`,
    name,
    toolId: name,
    revision: 1,
    args,
    argsText: JSON.stringify(args) ?? '',
    argsVersion: 1,
    status,
    ...BY_STATUS[status],
    ...fields,
  } as Call
}
