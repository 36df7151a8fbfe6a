import type { Catalog } from '../approval/catalog.js'
import type { Approval } from '../approval/create-approval.js'
import type { Deadlines } from '../approval/deadlines.js'
import { isEnded, type Call } from '../calls/call.js'
import { asStopped } from '../calls/reduce.js'
import { mergeFields } from '../calls/words.js'
import { isGrant } from '../grants/choices.js'
import type { Refs } from '../remote/refs.js'
import type { Calls } from '../store/calls.js'
import { describe } from '../tools/registry.js'
import { compact } from '../values/compact.js'
import type { Snapshot } from './snapshot.js'

/** Throws unless a value is a snapshot that this release can open whole. */
export function checkSnapshot({ version, calls, grants }: Snapshot): void {
  if (version > 2) throw new TypeError(`The snapshot has version ${version}. Upgrade Callgate to restore it.`)
  const isCall = (call?: Call): boolean =>
    [call?.key, call?.name, call?.status, call?.argsText].every((field) => typeof field === 'string')
  if (![1, 2].includes(version) || !calls?.every?.(isCall) || !grants?.every?.(isGrant)) {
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

interface Needs {
  calls: Pick<Calls, 'adopt' | 'step'>
  addRef: Refs['add']
  toolOf: Catalog['toolOf']
  deadlines: Pick<Deadlines, 'next' | 'deciding'>
  adoptQuestions: Approval['adoptQuestions']
}

/** Brings a snapshot's calls into a new gate. */
export function restore(
  snapshot: Snapshot,
  { calls, addRef, toolOf, deadlines, adoptQuestions }: Needs,
): void {
  const questions: Call[] = []
  for (const saved of structuredClone(snapshot.calls)) {
    let call = revive(saved)
    if (call.status === 'pending') {
      const { warning = call.warning, scopeLimit = call.scopeLimit, fields } = describe(toolOf(call), call)
      const deadline = call.remote ? call.deadline : deadlines.next(call.deadline)
      questions.push(
        (call = compact({
          ...call,
          warning,
          scopeLimit,
          deadline,
          fields: mergeFields(call.fields, fields),
        })),
      )
    }
    addRef(call)
    calls.adopt(call)
    if (call.status === 'deciding' || (call.status === 'allowed' && !call.remote))
      void calls.step(call.key, deadlines.deciding)
  }
  adoptQuestions(questions)
}
