import { isEnded, type Call } from '../calls/call.js'
import { runCall } from './running.js'
import type { Runtime } from './runtime.js'

/** The calls of one turn that run here, in order. */
export interface TurnQueue {
  keys: string[]
  /** How many of `keys` have had their turn. */
  next: number
  /** Calls whose turn has come, and that have not ended. */
  active: Set<string>
  /** Whether the active calls take neighbours. */
  parallel?: boolean
  /** The stream is still open. */
  held?: boolean
}

/** The queue of a turn, made on first use. */
export function queueOf(gate: Runtime, turn: string): TurnQueue {
  if (!gate.turns.has(turn)) gate.turns.set(turn, { keys: [], next: 0, active: new Set() })
  return gate.turns.get(turn)!
}

const runsHere = (call: Call): boolean => !call.remote && !isEnded(call)

function advance(gate: Runtime, turn: string, queue: TurnQueue): void {
  if (queue.held) return
  for (; queue.next < queue.keys.length; queue.next++) {
    const call = gate.calls.get(queue.keys[queue.next]!)
    if (!call || !runsHere(call)) continue
    if (queue.active.size && !(queue.parallel && call.parallel)) return
    queue.parallel = call.parallel
    queue.active.add(call.key)
    runCall(gate, call)
  }
  if (!queue.active.size) gate.turns.delete(turn)
}

/** Runs whatever a call's new status has made ready. */
export function followOrder(gate: Runtime, call: Call): void {
  const queue = gate.turns.get(call.turn)
  if (!queue) return
  if (!runsHere(call)) queue.active.delete(call.key)
  else if (queue.active.has(call.key) && !queue.held) runCall(gate, call)
  advance(gate, call.turn, queue)
}

/** Holds a turn's calls while its stream is open, or lets them run. */
export function hold(gate: Runtime, turn: string, held: boolean): void {
  const queue = queueOf(gate, turn)
  queue.held = held
  advance(gate, turn, queue)
}
