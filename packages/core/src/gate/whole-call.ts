import type { Approval } from '../approval/create-approval.js'
import type { Call, CallFields } from '../calls/call.js'
import type { StartEvent } from '../calls/event.js'
import { asStopped, decided } from '../calls/reduce.js'
import type { Decision } from '../policy/decision.js'
import type { Refs } from '../remote/refs.js'
import type { Calls } from '../store/calls.js'
import type { IngestError, Settle } from '../turns/settle.js'
import type { CallEvents } from './call-events.js'
import type { Gate, RequestInput } from './gate.js'
import type { NewCalls } from './new-calls.js'

interface Needs {
  step: Calls['step']
  newKey(): string
  addRef: Refs['add']
  startCall: NewCalls['start']
  endCall: CallEvents['end']
  setOptions: Approval['setOptions']
  settle: Settle
}

const ANSWERED_ELSEWHERE: Decision = { action: 'abstain', by: 'backend' }

/** Makes `run` and `request`, which take a call whose arguments are whole. */
export function createWholeCalls(needs: Needs): Pick<Gate, 'run' | 'request'> {
  /** Resolves to the call as it ended. When the ledger could not record an end, to a failure that says so. */
  function submit(
    key: string,
    { args = '', label, ...input }: RequestInput & Partial<StartEvent>,
    fields: Partial<CallFields>,
    signal?: AbortSignal,
  ): Promise<Call> {
    const { ref = key } = input
    if (input.ref) needs.addRef({ ref, key })
    const started = needs.startCall(key, { ...input, type: 'start', ref }, fields)
    needs.endCall(key, args ?? 'null', { label })
    return needs.settle([key], signal).then(
      // A subscriber may have removed it already.
      ([call]) => call ?? asStopped(started.call),
      ({ calls: [call], message }: IngestError) => ({
        ...call!,
        status: 'failed',
        result: undefined,
        error: { code: 'unavailable', message },
      }),
    )
  }

  return {
    run: ({ id, name, args, group, parentKey, managedApprovalRequired }, { signal } = {}) =>
      submit(needs.newKey(), { id, name, args, group, managedApprovalRequired }, { parentKey }, signal),
    async request(input, options = {}) {
      const { signal } = options
      if (signal?.aborted) return { ...ANSWERED_ELSEWHERE }
      const key = needs.newKey()
      const fields = {
        permissionOnly: true,
        note: input.note,
        warning: input.confirmAlwaysAllow || undefined,
      }
      const abstain = (): unknown => needs.step(key, decided(ANSWERED_ELSEWHERE))
      needs.setOptions(key, options)
      signal?.addEventListener('abort', abstain)
      const { decision, status, error } = await submit(key, { ...input, remote: true }, fields)
      signal?.removeEventListener('abort', abstain)
      return (
        decision ?? { action: 'deny', by: status === 'failed' ? 'tool' : 'person', reason: error?.message }
      )
    },
  }
}
