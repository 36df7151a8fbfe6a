import type { Call, CallFields } from '../calls/call.js'
import type { StartEvent } from '../calls/event.js'
import { stopped } from '../calls/reduce.js'
import { describe, toolOf } from '../tools/registry.js'
import { isSameJson } from '../json/same-json.js'
import { compact } from '../values/compact.js'
import type { ArgumentStream } from './argument-stream.js'
import { attach } from './delivery.js'
import { failWaiters } from './live.js'
import { followOrder, queueOf } from './run-order.js'
import type { Runtime } from './runtime.js'

/** What a `start` event says of its call, with what the tool adds. */
function identify(
  gate: Runtime,
  event: StartEvent,
  given: Partial<CallFields>,
): Pick<Call, 'name' | 'toolId'> & Partial<CallFields> {
  const { remote, kind, providerName, stoppable } = event
  const name = String(event.name)
  const said = {
    name,
    toolId: (remote && event.toolId) || (gate.registry.byName.get(name)?.id ?? name),
    needsHuman: given.needsHuman || !!event.managedApprovalRequired || undefined,
    manual: given.manual || event.manual,
    warning: given.warning,
    remote: remote || undefined,
    kind,
    providerName,
    stoppable,
    editable: undefined,
    completable: undefined,
  }
  return { ...said, ...describe(toolOf(gate.registry, said), said) }
}

/** Adds a call for a `start` event, and returns where its arguments go. */
export function startCall(
  gate: Runtime,
  key: string,
  event: StartEvent,
  fields: Partial<CallFields>,
): ArgumentStream {
  const call: Call = {
    key,
    id: event.id || key,
    ref: event.ref,
    turn: key,
    group: event.group,
    status: 'streaming',
    revision: 0,
    argsText: '',
    args: undefined,
    argsVersion: 0,
    ...compact(fields),
    ...identify(gate, event, fields),
  }
  const stream: ArgumentStream = { key, fresh: '', size: 0 }
  if (event.deliver) gate.deliverers.set(key, event.deliver)
  gate.insert(compact(call)).catch((fault: Error) => {
    gate.report('ledger', fault, key)
    failWaiters(gate.live.get(key), fault)
  })
  const live = gate.live.get(key)
  if (live && !gate.disposed) live.stream = stream
  else {
    stream.closed = true
    void gate.step(key, stopped)
  }
  return stream
}

/** Takes a repeated `start`. What a call is can change only until its arguments are fixed. */
export function correctCall(gate: Runtime, key: string, event: StartEvent): void {
  const call = gate.calls.get(key)
  if (!call) return
  if (gate.live.get(key)?.stream?.closed === undefined && call.status === 'streaming') {
    const fields = { id: event.id || call.id, ...identify(gate, event, { ...call, warning: undefined }) }
    const corrected = compact({ ...call, ...fields })
    if (!isSameJson(corrected, call)) {
      gate.calls.put(corrected)
      if (call.remote && !corrected.remote) queueOf(gate, call.turn).keys.push(key)
      followOrder(gate, corrected)
    }
  }
  attach(gate, key, event.deliver)
}
