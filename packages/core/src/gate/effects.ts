import { isEnded, isUndecided, type Call } from '../calls/call.js'
import { timedOut } from '../calls/reduce.js'
import { followDelivery } from './delivery.js'
import { isSettled, type Live } from './live.js'
import { followOrder, queueOf } from './run-order.js'
import type { Runtime } from './runtime.js'
import { noteRemoteTool } from './settings.js'

const MAX_TIMER_MS = 2 ** 31 - 1

function armDeadline(gate: Runtime, call: Call, live: Live): void {
  clearTimeout(live.timer)
  if (call.deadline === undefined || gate.disposed) return
  const left = call.deadline - Date.now()
  live.timer = setTimeout(
    () => (left > MAX_TIMER_MS ? armDeadline(gate, call, live) : gate.step(call.key, timedOut)),
    Math.max(0, Math.min(left, MAX_TIMER_MS)),
  )
}

/** Starts everything that follows from a call's status. Running it twice for one status does no harm. */
export function onStatus(gate: Runtime, changed: Call, previous?: Call): void {
  if (previous) {
    const { decision } = changed
    if (decision && decision !== previous.decision) gate.emit({ type: 'decision', call: changed, decision })
    if (isEnded(changed) && changed.status !== previous.status) gate.emit({ type: 'end', call: changed })
  }
  // A subscriber may already have moved the call on.
  const call = gate.calls.get(changed.key)
  if (!call) return
  const { key, group } = call
  if (group !== undefined) gate.groups.set(group, (gate.groups.get(group) ?? new Set<string>()).add(key))
  let live = gate.live.get(key)
  if (!live && !isEnded(call)) {
    gate.live.set(key, (live = { waiters: [] }))
    if (!call.remote) queueOf(gate, call.turn).keys.push(key)
  }
  if (live) {
    live.fault = undefined
    armDeadline(gate, call, live)
    if (live.stream && call.status !== 'streaming') {
      live.stream.closed = true
      live.stream = undefined
    }
    if (isEnded(call)) gate.live.delete(key)
    if (call.reported || (call.error && call.status !== 'failed')) live.controller?.abort()
    if (isSettled(call)) for (const { resolve } of live.waiters.splice(0)) resolve(call)
  }
  followOrder(gate, call)
  followDelivery(gate, gate.calls.get(key) ?? call)
  if (call.remote && isUndecided(call)) noteRemoteTool(gate, call)
}
