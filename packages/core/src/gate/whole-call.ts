import type { Call, CallFields } from '../calls/call.js'
import type { StartEvent } from '../calls/event.js'
import { decided } from '../calls/reduce.js'
import type { Decision } from '../policy/decision.js'
import type { CallInput, IngestError, RequestInput, RequestOptions } from './gate.js'
import { settle } from './ingest.js'
import { endCall } from './intake.js'
import { startCall } from './starting.js'
import type { Runtime } from './runtime.js'

function submit(
  gate: Runtime,
  { args = '', label, ...input }: RequestInput & Partial<StartEvent>,
  fields: Partial<CallFields> = {},
): string {
  const key = gate.newKey()
  if (input.ref) gate.refs.set(input.ref, key)
  startCall(gate, key, { ...input, type: 'start', ref: input.ref ?? key }, fields)
  endCall(gate, key, args ?? 'null', label)
  return key
}

/** The call as it ended. When the ledger could not record an end, a failure that says so. */
const endOf = (gate: Runtime, key: string, signal?: AbortSignal): Promise<Call> =>
  settle(gate, [key], signal).then(
    ([call]) => call!,
    ({ calls: [call], message }: IngestError) => ({
      ...call!,
      status: 'failed',
      result: undefined,
      error: { code: 'unavailable', message },
    }),
  )

/** Shows, decides and runs one whole call. */
export function run(gate: Runtime, input: CallInput, signal?: AbortSignal): Promise<Call> {
  const { id, name, args, group, managedApprovalRequired } = input
  return endOf(gate, submit(gate, { id, name, args, group, managedApprovalRequired }), signal)
}

/** Decides a call that runs elsewhere. */
export async function request(
  gate: Runtime,
  input: RequestInput,
  options: RequestOptions = {},
): Promise<Decision> {
  const { signal } = options
  const elsewhere: Decision = { action: 'abstain', by: 'backend' }
  if (signal?.aborted) return elsewhere
  const fields = { permissionOnly: true, note: input.note, warning: input.confirmAlwaysAllow || undefined }
  const key = submit(gate, { ...input, remote: true }, fields)
  const live = gate.live.get(key)
  if (live) live.request = options
  const abstain = (): unknown => gate.step(key, decided(elsewhere))
  signal?.addEventListener('abort', abstain)
  if (signal?.aborted) abstain()
  const { decision, status, error } = await endOf(gate, key)
  signal?.removeEventListener('abort', abstain)
  return decision ?? { action: 'deny', by: status === 'failed' ? 'tool' : 'person', reason: error?.message }
}
