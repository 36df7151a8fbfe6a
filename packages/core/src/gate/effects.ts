import type { GateSettings } from '../approval/settings.js'
import { isEnded, type Call } from '../calls/call.js'
import type { Signals } from '../execution/signals.js'
import type { Deliveries } from '../remote/deliveries.js'
import type { Waiters } from '../turns/waiters.js'
import type { Engine } from './engine.js'

/** What a call's status can set off. */
export interface Effects {
  engine: Pick<
    Engine,
    'prepare' | 'decide' | 'followRunning' | 'followDeadline' | 'join' | 'runInTurn' | 'leave'
  >
  listTool: GateSettings['listTool']
  waiters: Pick<Waiters, 'follow'>
  hasEndedParent(call: Call): boolean
  childKeys(key: string): string[]
  stop(keys: string[]): void
  deliver: Deliveries['deliver']
  abort: Signals['abort']
  releaseStream(key: string): void
  /** Lets go of all that was held for an open call. */
  release(key: string): void
}

/**
 * Starts whatever follows from a call's status. Running it twice for one status does no harm. `isOurs` says
 * that this gate has just committed the status, and did not take it from a snapshot or another gate.
 */
export function followStatus(effects: Effects, call: Call, isOurs: boolean): void {
  const { engine } = effects
  const { key } = call
  if (call.status !== 'streaming') effects.releaseStream(key)
  if (!isEnded(call)) {
    if (effects.hasEndedParent(call)) return effects.stop([key])
    engine.prepare?.()
    engine.join(call)
  }
  engine.followDeadline(call)
  effects.waiters.follow(call)

  switch (isEnded(call) ? 'ended' : call.status) {
    case 'deciding':
      if (isOurs) engine.decide(call)
      return effects.listTool(call)
    case 'pending':
      return effects.listTool(call)
    case 'allowed':
      // When its turn comes, execution/runner.ts claims the call and calls the handler.
      return call.remote ? effects.deliver(key) : engine.runInTurn(call)
    case 'ended':
      if (call.reported || (call.error && call.status !== 'failed')) effects.abort(key)
      effects.stop(effects.childKeys(key))
      effects.release(key)
      engine.leave(call)
      return effects.deliver(key)
    case 'running':
      return engine.followRunning(call)
    case 'streaming':
    // The source of the arguments makes the next move.
  }
}
