import type { Decision } from '../policy/decision.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'
import { isEnded, isUndecided, type Call, type CallError, type CallFields, type Status } from './call.js'
import { denialError, STOP_ERRORS } from './errors.js'
import { maskCall, secretsOf } from './mask.js'

/** A change of status, with any fields that change with it. `reported` marks the backend's word. */
export type Change = Partial<CallFields> &
  (
    | { status: 'deciding' | 'pending' | 'running' }
    | { status: 'allowed' | 'denied'; decision: Decision }
    | { status: 'succeeded'; result: unknown }
    | { status: 'failed'; error: CallError }
    | { status: 'cancelled' | 'interrupted' }
  )

/** The decision that a deadline makes. */
export const TIMED_OUT: Decision = { action: 'deny', by: 'timeout' }

/** The change that a decision makes. */
export const decided = (decision: Decision): Change => ({
  status: decision.action === 'allow' ? 'allowed' : decision.action === 'deny' ? 'denied' : 'cancelled',
  decision: compact(decision),
})

/** Whether a call's deadline has come. Timers run late in hidden tabs, so the deadline itself decides. */
export const isOverdue = (call: Call, now: number): boolean => now >= (call.deadline ?? Infinity)

/** A tool with no handler runs nothing while it puts its question. */
const hasBegun = (call: Call): boolean => call.status === 'running' && !(call.completable && call.prompt)

/** The change that Stop makes: a call that may have begun is interrupted, any other cancelled. */
export const stopped = (call: Call): Change => ({
  status: hasBegun(call) || call.delivery ? 'interrupted' : 'cancelled',
})

/** The end that a fault in the gate's checks makes, so that the call is not left open for ever. */
export const checkFailed = (cause: unknown): Change => ({
  status: 'failed',
  error: {
    code: 'unavailable',
    message: `The call could not be checked, so it did not run: ${messageOf(cause)}`,
  },
})

/** The revision at which a call took its present status, and so put any question that it has. */
export const questionOf = (call: Call): number => call.questionRevision ?? call.revision

/** The change that alters a pending or running call's fields, and leaves its status and its question as they are. */
export const amended = (call: Call, fields: Partial<CallFields>): Change | undefined =>
  call.status === 'pending' || call.status === 'running'
    ? { ...fields, status: call.status, questionRevision: questionOf(call) }
    : undefined

function permits(call: Call, { status, reported, questionRevision }: Change): boolean {
  const from: Status = call.status
  // The backend's word replaces an end made here, once.
  if (reported) return !call.reported && !(isEnded(call) && !call.remote)
  if (isEnded(call)) return false
  if (questionRevision !== undefined) return status === from
  if (status === 'running') return from === 'allowed' || (!!call.remote && from === 'streaming')
  if (status === 'succeeded') return from === 'running'
  if (status === 'allowed') return isUndecided(call) || (!!call.remote && from !== 'allowed')
  if (status === 'cancelled' && !hasBegun(call)) return true
  // Once a call runs here, it can only end: nothing leads back to a second run.
  return from !== 'running' || !!call.remote || status === 'failed' || status === 'interrupted'
}

/** The call after a change, or undefined when its status does not permit the change. Pure. */
export function reduce(call: Call, change: Change, now: number): Call | undefined {
  if (!permits(call, change)) return undefined
  // A late allow is a denial, unless the backend has the answer already.
  if (change.status === 'allowed' && !change.delivery && isOverdue(call, now)) {
    change = decided(TIMED_OUT)
  }
  // When the backend refuses a call that was denied here, the reason given here is the one to keep.
  const echoesDenial = call.status === 'denied' && change.status !== 'succeeded'
  const fields = echoesDenial
    ? { reported: true }
    : { error: undefined, questionRevision: undefined, ...change }
  // A second spread in one literal is several times slower in V8.
  const next = Object.assign({}, call, fields) as Call

  next.revision++
  if (next.argsText !== call.argsText || next.args !== call.args) next.argsVersion++
  if (next.argsText !== call.argsText && call.status !== 'streaming') {
    const replaced = secretsOf(call)
    if (replaced.length) next.formerSecrets = replaced
  }
  if (next.status !== 'pending')
    next.scopes = next.suggestions = next.uncovered = next.touches = next.draftPreview = undefined
  if (next.status !== 'running') next.prompt = next.replied = undefined
  if (isUndecided(next)) next.decision = next.startedAt = undefined
  else if (!next.prompt) next.deadline = next.askedAt = undefined
  if (next.status === 'running' && call.status !== 'running') next.startedAt = now
  if (next.status === 'denied') next.error = denialError(next.decision!, next.deniedBefore)
  if (next.status === 'cancelled' || next.status === 'interrupted') next.error = STOP_ERRORS[next.status]
  if (next.reported) next.delivery = undefined
  if (isEnded(next)) {
    next.endedAt = now
    next.progress = next.schema = next.choices = undefined
  }
  // Only an open call needs its secrets.
  return compact(isEnded(next) ? maskCall(next) : next)
}

/** A call as Stop would leave it. */
export const asStopped = (call: Call): Call => reduce(call, stopped(call), Date.now()) ?? call
