import { isEnded, type Call, type Delivery } from '../calls/call.js'
import type { Deliver } from '../calls/event.js'
import { messageOf } from '../values/message-of.js'
import type { Runtime } from './runtime.js'

/** Sends a call's answer or end to its backend, and keeps `call.delivery` true to how that goes. */
export async function deliver(gate: Runtime, call: Call): Promise<void> {
  const { key, approvalId } = call
  const send = gate.deliverers.get(key)
  if (!send || gate.disposed) return
  const mark = (delivery: Delivery): boolean => {
    const current = gate.calls.get(key)
    const matters = !!current && !current.reported && current.approvalId === approvalId
    if (matters) gate.calls.put({ ...current, delivery })
    return matters
  }
  mark({ status: 'sending' })
  try {
    await send(call)
  } catch (cause) {
    if (mark({ status: 'failed', message: messageOf(cause) })) gate.report('delivery', cause, key)
    return
  }
  if (mark({ status: 'sent' }) && call.remote) await gate.step(key, { status: 'running' })
}

/** Delivers a call that its backend has yet to hear about. */
export function followDelivery(gate: Runtime, call: Call): void {
  if (call.reported) gate.deliverers.delete(call.key)
  const isNews = isEnded(call) || (call.remote && call.status === 'allowed')
  if (isNews && !call.delivery) void deliver(gate, call)
}

/** Sets how a call's backend is reached, and delivers what it has missed. */
export function attach(gate: Runtime, key: string, send: Deliver | undefined): void {
  const call = gate.calls.get(key)
  if (!send || !call) return
  gate.deliverers.set(key, send)
  followDelivery(gate, call)
}
