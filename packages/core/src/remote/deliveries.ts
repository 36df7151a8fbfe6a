import { isEnded, type Call, type Delivery } from '../calls/call.js'
import type { Deliver } from '../calls/event.js'
import type { Report } from '../store/audit.js'
import type { Calls } from '../store/calls.js'
import { messageOf } from '../values/message-of.js'

/** Tells backends what they are waiting for, and keeps `call.delivery` true to how that goes. */
export interface Deliveries {
  /** Sets how a call's backend is reached, and delivers what it has missed. */
  attach(key: string, send: Deliver | undefined): void
  has(key: string): boolean
  /** Delivers a remote call's allow, or any call's end, unless that has been done. */
  deliver(key: string): void
  /** Tries a failed delivery again. */
  retry(key: string): Promise<void>
  /** Keeps back an allow until the returned function is called, as its arguments are about to change. */
  withhold(key: string): () => void
  release(key: string): void
  dispose(): void
}

/** Makes the owner of the ways to reach each call's backend. */
export function createDeliveries(calls: Pick<Calls, 'get' | 'put' | 'step'>, report: Report): Deliveries {
  const senders = new Map<string, Deliver>()
  /** The latest reason to keep back each call's allow. */
  const withheld = new Map<string, unknown>()
  let disposed = false

  async function send(call: Call): Promise<void> {
    const { key, approvalId, argsText } = call
    const sender = senders.get(key)
    if (!sender || disposed || (withheld.has(key) && !isEnded(call))) return
    const mark = (delivery: Delivery): boolean => {
      const current = calls.get(key)
      if (!current || current.reported || current.approvalId !== approvalId) return false
      // The backend has corrected the arguments, so this answer is to an earlier question.
      if (current.argsText !== argsText && !current.delivery) return false
      calls.put({ ...current, delivery })
      return true
    }
    mark({ status: 'sending' })
    try {
      await sender(call)
    } catch (cause) {
      if (mark({ status: 'failed', message: messageOf(cause) })) report('delivery', cause, key)
      return
    }
    if (mark({ status: 'sent' }) && call.remote) await calls.step(key, { status: 'running' })
  }

  function deliver(key: string): void {
    const call = calls.get(key)
    if (call?.reported) release(key)
    const isNews = call && (isEnded(call) || (call.remote && call.status === 'allowed'))
    if (isNews && !call.delivery) void send(call)
  }

  function release(key: string): void {
    senders.delete(key)
    withheld.delete(key)
  }

  return {
    deliver,
    release,
    attach(key, sender) {
      if (!sender || disposed) return
      senders.set(key, sender)
      deliver(key)
    },
    has: (key) => senders.has(key),
    async retry(key) {
      const call = calls.get(key)
      if (call?.delivery?.status === 'failed') await send(call)
    },
    withhold(key) {
      const resume = (): void => {
        if (withheld.get(key) === resume && withheld.delete(key)) deliver(key)
      }
      withheld.set(key, resume)
      return resume
    },
    dispose() {
      disposed = true
      senders.clear()
    },
  }
}
