import { isEnded, type Call } from '../calls/call.js'
import { reduce, stopped } from '../calls/reduce.js'
import { isGrant } from '../grants/choices.js'
import { describe, toolOf } from '../tools/registry.js'
import { compact } from '../values/compact.js'
import { drainAll } from './argument-stream.js'
import { beginDeciding, deadlineFor } from './deciding.js'
import type { Snapshot } from './gate.js'
import { followChoices } from './reconsider.js'
import type { Runtime } from './runtime.js'

const asStopped = (call: Call): Call => reduce(call, stopped(call), Date.now()) ?? call

/** The gate's calls and session choices. A turn whose stream is open can never finish from a snapshot. */
export function takeSnapshot(gate: Runtime): Snapshot {
  drainAll(gate)
  const snapshot: Snapshot = {
    version: 1,
    sessionId: gate.sessionId,
    calls: gate.calls.all().map((call) => (gate.turns.get(call.turn)?.held ? asStopped(call) : call)),
    grants: gate.standing.grants.filter((grant) => grant.scope === 'session'),
  }
  return JSON.parse(JSON.stringify(snapshot)) as Snapshot
}

/** Throws unless a value is a snapshot that this release can open whole. */
export function checkSnapshot({ version, calls, grants }: Snapshot): void {
  if (version > 1) throw new TypeError(`The snapshot has version ${version}. Upgrade Callgate to restore it.`)
  const isCall = (call?: Call): boolean =>
    [call?.key, call?.name, call?.status, call?.argsText].every((field) => typeof field === 'string')
  if (version !== 1 || !calls?.every?.(isCall) || !grants?.every?.(isGrant)) {
    throw new TypeError(
      '`restore` is not a snapshot. Pass what gate.snapshot() returned, parsed if it was saved as text.',
    )
  }
}

/** A saved call as it stands now that whatever was working on it is gone. */
function revive(saved: Call): Call {
  const call: Call =
    saved.delivery?.status === 'sending'
      ? {
          ...saved,
          delivery: { status: 'failed', message: 'The page closed before the answer was delivered.' },
        }
      : saved
  if (isEnded(call)) return call
  const isQuestion = call.status === 'running' && call.completable
  if (call.permissionOnly || call.status === 'streaming' || (call.status === 'running' && !isQuestion))
    return asStopped(call)
  // The snapshot may be older than a run, so nothing in it runs until a person says so.
  return { ...call, manual: true }
}

/** Brings a snapshot's calls into a new gate. */
export function restore(gate: Runtime, snapshot: Snapshot): void {
  for (const saved of structuredClone(snapshot.calls)) {
    let call = revive(saved)
    if (call.status === 'pending') {
      const { warning } = describe(toolOf(gate.registry, call), call)
      const deadline = call.remote ? call.deadline : deadlineFor(gate, call.deadline)
      call = compact({ ...call, warning: warning ?? call.warning, deadline })
    }
    gate.refs.set(call.ref, call.key)
    gate.adopt(call)
    if (call.status === 'deciding' || (call.status === 'allowed' && !call.remote))
      void beginDeciding(gate, call.key)
    else if (call.status === 'pending') {
      const tool = toolOf(gate.registry, call)
      const live = gate.live.get(call.key)
      if (tool && live) live.bound = { tool }
      if (call.remote && live) live.offers = { suggestions: call.suggestions }
    }
  }
  // A question may have been saved under other settings.
  void gate.standing.refresh().then(() => followChoices(gate))
}
