import { stopped } from '../calls/reduce.js'
import { close } from './argument-stream.js'
import { failWaiters } from './live.js'
import type { Runtime } from './runtime.js'

/** Ends calls at once, whether or not their handlers heed the signal. */
export async function stopCalls(gate: Runtime, keys: string[]): Promise<void> {
  // Last first, so that ending one call never lets the next one start.
  await Promise.all(
    [...keys].reverse().map((key) => {
      const live = gate.live.get(key)
      close(gate, live?.stream)
      const done = live && gate.step(key, stopped)
      live?.controller?.abort()
      return done
    }),
  )
}

/** Stops every stream and every open call. */
export function stopAll(gate: Runtime): Promise<void> {
  for (const stop of gate.streams.keys()) stop()
  return stopCalls(gate, [...gate.live.keys()])
}

/** Lets go of everything that a gate holds for some calls. */
export function forget(gate: Runtime, keys: string[]): void {
  for (const key of keys) {
    const live = gate.live.get(key)
    const call = gate.calls.get(key)
    if (call && gate.refs.get(call.ref) === key) gate.refs.delete(call.ref)
    const group = gate.groups.get(call?.group)
    if (group?.delete(key) && !group.size) gate.groups.delete(call?.group)
    if (call) gate.turns.get(call.turn)?.active.delete(key)
    clearTimeout(live?.timer)
    live?.controller?.abort()
    failWaiters(live, new Error('The call was removed.'))
    gate.live.delete(key)
    gate.deliverers.delete(key)
  }
  gate.calls.drop(keys)
}

/** Cancels a group's calls without telling their backend, then forgets them. */
export async function removeGroup(gate: Runtime, group: string): Promise<void> {
  const keys = [...(gate.groups.get(group) ?? [])]
  for (const key of keys) gate.deliverers.delete(key)
  for (const [stop, streamGroup] of gate.streams) if (streamGroup === group) stop()
  void stopCalls(gate, keys)
  const { ledger } = gate.options
  if (ledger) await gate.inOrder(() => ledger.remove(keys))
  forget(gate, keys)
}

/** Stops a gate for good. With a ledger, questions stay open for other gates, and only work done here ends. */
export function dispose(gate: Runtime): void {
  gate.disposed = true
  for (const stop of gate.streams.keys()) stop()
  for (const [key, live] of [...gate.live].reverse()) {
    clearTimeout(live.timer)
    if (!gate.options.ledger || live.running || live.stream) void stopCalls(gate, [key])
    else
      failWaiters(
        live,
        new Error('The gate was closed while a call was open. Pick the turn up with settled().'),
      )
  }
  gate.deliverers.clear()
  gate.calls.dispose()
}
