import { parseArguments } from '../calls/arguments.js'
import { isUndecided, type Call, type CallFields, type ShortLabel } from '../calls/call.js'
import type { ApprovalRequestEvent, ApprovalResponseEvent, CallEvent, ResultEvent } from '../calls/event.js'
import { decided, type Change } from '../calls/reduce.js'
import { labelOf } from '../tools/hooks.js'
import { toolOf } from '../tools/registry.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'
import { toJson } from '../values/to-json.js'
import { append, finish, refuse, type ArgumentStream } from './argument-stream.js'
import { beginDeciding } from './deciding.js'
import { attach } from './delivery.js'
import { judge, offersFor } from './judge.js'
import { showProgress } from './running.js'
import type { Runtime } from './runtime.js'
import { correctCall, startCall } from './starting.js'

/** Fixes a call's arguments, if they are still arriving. Undefined means that they cannot be used. */
function fixArguments(
  gate: Runtime,
  key: string,
  whole?: unknown,
  label?: ShortLabel,
): Partial<CallFields> | undefined {
  const stream = gate.live.get(key)?.stream
  if (!stream || stream.closed) return {}
  const parsed = finish(gate, stream, whole)
  if (parsed.error) return void refuse(gate, stream, parsed.error)
  return { ...parsed, label: labelOf(toolOf(gate.registry, gate.calls.get(key)!), parsed.argsText) ?? label }
}

/** A call's arguments are whole: decide it, or for a remote call, show that the backend has it. */
export function endCall(gate: Runtime, key: string, whole?: unknown, label?: ShortLabel): void {
  const fields = fixArguments(gate, key, whole, label)
  if (!fields?.argsText) return
  const { remote, permissionOnly } = gate.calls.get(key)!
  if (remote && !permissionOnly) void gate.step(key, { ...fields, status: 'running' })
  else void beginDeciding(gate, key, () => fields)
}

function takeQuestion(gate: Runtime, call: Call, event: ApprovalRequestEvent): void {
  const { key } = call
  const { approvalId = call.id, note, editable, deadline, restored, suggestions, uncovered } = event
  const fixed = fixArguments(gate, key)
  const live = gate.live.get(key)
  if (call.approvalId === approvalId) return
  // The call has ended here, and the backend still waits to hear that.
  if (!fixed || !live) return gate.calls.patch(key, { approvalId })
  live.offers = { suggestions, uncovered }
  const fields = {
    ...fixed,
    ...compact({ approvalId, note, editable, deadline }),
    needsHuman: call.needsHuman || !!event.managedApprovalRequired || undefined,
    warning: event.confirmAlwaysAllow || call.warning,
    manual: call.manual || event.manual || restored,
    delivery: undefined,
  }
  if (restored) {
    const asked = { ...call, ...fields }
    void gate.step(key, { ...fields, ...offersFor(gate, asked, judge(gate, asked)), status: 'pending' })
  } else void beginDeciding(gate, key, (current) => (current.approvalId === approvalId ? undefined : fields))
}

function takeAnswer(
  gate: Runtime,
  { key }: Call,
  { action, reason, decision, undelivered }: ApprovalResponseEvent,
): void {
  const fixed = fixArguments(gate, key)
  const answer: Change = {
    ...fixed,
    ...decided({ by: 'backend', reason, ...decision, action: action === 'allow' ? action : 'deny' }),
    delivery: undelivered === undefined ? { status: 'sent' } : { status: 'failed', message: undelivered },
  }
  const wasRunning = gate.calls.get(key)!.status === 'running'
  void gate.step(key, (call) => (isUndecided(call) || !call.decision ? answer : undefined))
  if (wasRunning && undelivered === undefined) void gate.step(key, { status: 'running' })
}

function reportedEnd(call: Call, event: ResultEvent): Change {
  const { error, result, status = error === undefined ? 'succeeded' : 'failed' } = event
  const message = error === undefined ? undefined : messageOf(error)
  if (status === 'succeeded') return { status, result: toJson(result) }
  if (status === 'denied') return decided({ action: 'deny', by: 'backend', reason: message })
  if (status !== 'failed') return { status }
  const code = call.remote || call.status === 'running' ? 'tool-error' : 'invalid-arguments'
  return { status, error: { code, message: message || 'The tool failed.' } }
}

/** Takes an event for a known call. */
export function takeEvent(gate: Runtime, key: string, event: CallEvent): void {
  const call = gate.calls.get(key)
  const stream = gate.live.get(key)?.stream
  const isOpen = stream && !stream.closed
  if (!call) return
  switch (event.type) {
    case 'start':
      return correctCall(gate, key, event)
    case 'delta': {
      if (!isOpen) return
      const repeated = stream.size - (event.offset ?? stream.size)
      return repeated < 0
        ? refuse(gate, stream, { code: 'incomplete-arguments', message: 'Part of the arguments was lost.' })
        : append(gate, stream, event.text.slice(repeated))
    }
    case 'partial':
      if (isOpen && event.args !== call.args)
        gate.calls.patch(key, { args: event.args, argsVersion: call.argsVersion + 1 })
      return
    case 'end':
      return endCall(gate, key, event.text, event.label)
    case 'progress':
      if (call.remote && call.status === 'allowed') void gate.step(key, { status: 'running' })
      return showProgress(gate, key, event.progress)
    case 'approval-request':
    case 'approval-response':
      // A backend asks and answers only for what it runs itself.
      if (!call.remote) return
      if (event.type === 'approval-request') takeQuestion(gate, call, event)
      else takeAnswer(gate, call, event)
      return attach(gate, key, event.deliver)
    case 'result': {
      if (call.reported) return
      const parsed = isOpen ? finish(gate, stream) : undefined
      void gate.step(key, { ...(!parsed?.error && parsed), ...reportedEnd(call, event), reported: true })
    }
  }
}

/** Two deltas with the same text can both be real, unless they are one object, or the first was all of it. */
function repeats(gate: Runtime, { last, size }: ArgumentStream, event: CallEvent): boolean {
  if (last === event) return true
  if (last?.type !== 'delta' || event.type !== 'delta' || size !== event.text.length) return false
  return (
    last.text === event.text &&
    typeof (parseArguments(event.text, gate.limits) as Partial<CallFields>).args === 'object'
  )
}

/** Mirrors one event from a backend, and returns the key of its call. */
export function apply(gate: Runtime, event: CallEvent): string | undefined {
  let key = gate.refs.get(event.ref)
  if (key) {
    const stream = gate.live.get(key)?.stream
    if (stream && repeats(gate, stream, event)) return key
    if (stream) stream.last = event
    takeEvent(gate, key, event)
  } else if (event.type === 'start') {
    gate.refs.set(event.ref, (key = gate.newKey()))
    startCall(gate, key, event, { turn: event.group })
  }
  return key
}
