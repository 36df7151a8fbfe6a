import { isEnded, type Call } from '../calls/call.js'

/** The calls of one turn that run here, in order. */
interface Queue {
  keys: string[]
  /** The calls in `keys` that have not left. */
  members: Set<string>
  /** How many of `keys` have had their turn. */
  next: number
  /** Calls whose turn has come, and that have not ended. */
  active: Set<string>
  /** Whether the active calls take neighbours. */
  parallel?: boolean
  /** The stream is still open. */
  held?: boolean
}

/** Says when each call's turn to run has come. */
export interface RunOrder {
  /** Gives a call that runs here its place, if it has none. A remote call gives up any that it had. */
  join(call: Call): void
  /** Runs an allowed call now if its turn has come, and otherwise when it does. */
  runInTurn(call: Call): void
  /** Whether a call's turn has come. */
  isDue(call: Call): boolean
  /** Lets the calls behind this one go ahead. */
  leave(call: Call): void
  /** Holds a turn's calls while its stream is open, or lets them run. */
  hold(turn: string, held: boolean): void
}

/** Makes the owner of a gate's queues. `run` is called for an allowed call, perhaps more than once. */
export function createRunOrder(get: (key: string) => Call | undefined, run: (call: Call) => void): RunOrder {
  const queues = new Map<string, Queue>()

  function queueOf(turn: string): Queue {
    if (!queues.has(turn)) queues.set(turn, { keys: [], members: new Set(), next: 0, active: new Set() })
    return queues.get(turn)!
  }

  function advance(turn: string, queue: Queue): void {
    if (queue.held) return
    for (; queue.next < queue.keys.length; queue.next++) {
      const call = get(queue.keys[queue.next]!)
      if (!call || call.remote || isEnded(call)) continue
      if (queue.active.size && !(queue.parallel && call.parallel)) return
      queue.parallel = call.parallel
      queue.active.add(call.key)
      if (call.status === 'allowed') run(call)
    }
    if (!queue.active.size) queues.delete(turn)
  }

  function leave({ key, turn }: Call): void {
    const queue = queues.get(turn)
    if (!queue?.members.delete(key)) return
    queue.active.delete(key)
    advance(turn, queue)
  }

  function join(call: Call): void {
    if (call.remote) return leave(call)
    const queue = queueOf(call.turn)
    if (!queue.members.has(call.key)) queue.keys.push(call.key)
    queue.members.add(call.key)
    advance(call.turn, queue)
  }

  function isDue({ key, turn }: Call): boolean {
    const queue = queues.get(turn)
    return !!queue?.active.has(key) && !queue.held
  }

  return {
    join,
    leave,
    isDue,
    runInTurn(call) {
      if (isDue(call)) run(call)
    },
    hold(turn, held) {
      const queue = queueOf(turn)
      queue.held = held
      advance(turn, queue)
      if (held) return
      for (const key of queue.active) if (get(key)?.status === 'allowed') run(get(key)!)
    },
  }
}
