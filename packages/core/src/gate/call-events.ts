import type { Catalog } from '../approval/catalog.js'
import type { Deadlines } from '../approval/deadlines.js'
import type { ArgumentStreams } from '../arguments/argument-streams.js'
import { isUndecided, type Call, type CallFields } from '../calls/call.js'
import type { ApprovalRequestEvent, ApprovalResponseEvent, CallEvent } from '../calls/event.js'
import { mergeFields, type Words } from '../calls/words.js'
import { showOutput } from '../execution/output.js'
import type { Signals } from '../execution/signals.js'
import { answeredElsewhere, askedFields } from '../remote/backend-changes.js'
import type { Corrections } from '../remote/corrections.js'
import type { Deliveries } from '../remote/deliveries.js'
import type { LateResults } from '../remote/late-results.js'
import type { Calls } from '../store/calls.js'
import { labelOf, wordsOf } from '../tools/words.js'
import { compact } from '../values/compact.js'
import type { Engine } from './engine.js'
import type { NewCalls } from './new-calls.js'

/** Turns the events of known calls into changes. */
export interface CallEvents {
  take(key: string, event: CallEvent): void
  /** A call's arguments are whole: decide it, or for a remote call, show that the backend has it. */
  end(key: string, whole?: unknown, words?: Words): void
}

interface Needs {
  calls: Pick<Calls, 'get' | 'getOpen' | 'patch' | 'step' | 'now'>
  streamOf: ArgumentStreams['get']
  toolOf: Catalog['toolOf']
  engine: Pick<Engine, 'offersFor' | 'takeOffers' | 'showProgress' | 'takePrompt'>
  deciding: Deadlines['deciding']
  corrections: Pick<Corrections, 'noteArguments' | 'correctArguments'>
  lateResults: Pick<LateResults, 'noteArguments' | 'endOf'>
  attach: Deliveries['attach']
  restart: NewCalls['restart']
  abort: Signals['abort']
}

/** Makes the part of a gate that reads events. */
export function createCallEvents({
  calls,
  streamOf,
  toolOf,
  engine,
  deciding,
  corrections,
  lateResults,
  attach,
  restart,
  abort,
}: Needs): CallEvents {
  /** The words for a call's whole arguments: its tool's, else its source's. A call that is decided gets them anew. */
  function wordsFor(
    call: Call,
    parsed: Pick<Call, 'argsText' | 'args'>,
    { label, summary, fields }: Words = {},
  ): Words {
    const said = { label, summary, fields: mergeFields(call.fields, fields) }
    const tool = toolOf(call)
    // A local tool's other hooks expect arguments that have been validated.
    const words = call.remote
      ? wordsOf(tool, { ...parsed, ...said })
      : { label: labelOf(tool, { ...parsed, ...said }) }
    return { ...said, ...compact(words) }
  }

  /** Fixes a call's arguments, if they are still arriving. Undefined means that they cannot be used. */
  function fixArguments(key: string, whole?: unknown, words?: Words): Partial<CallFields> | undefined {
    const stream = streamOf(key)
    if (!stream?.isOpen) return {}
    const parsed = stream.finish(whole)
    if (parsed.error) return void stream.refuse(parsed.error)
    const call = calls.getOpen(key)
    if (!call) return undefined
    corrections.noteArguments(key, parsed.argsText)
    return { ...parsed, ...wordsFor(call, parsed, words) }
  }

  const end: CallEvents['end'] = (key, whole, words) => {
    const fields = fixArguments(key, whole, words)
    if (!fields?.argsText) return
    void calls.step(key, (call) =>
      call.remote && !call.permissionOnly ? { ...fields, status: 'running' } : deciding(call, fields),
    )
  }

  function takeQuestion(call: Call, event: ApprovalRequestEvent): void {
    const { key } = call
    const fixed = fixArguments(key)
    const { approvalId = call.id } = event
    if (call.approvalId === approvalId) return
    // The call has ended here, and the backend still waits to hear that.
    if (!fixed || !calls.getOpen(key)) return calls.patch(key, { approvalId })
    engine.takeOffers(key, {
      suggestions: event.suggestions,
      uncovered: event.uncovered,
      touches: event.touches,
    })
    void calls.step(key, (current) => {
      if (current.approvalId === approvalId) return undefined
      const fields = { ...fixed, ...askedFields({ ...current, ...fixed }, event) }
      return event.restored
        ? {
            ...fields,
            ...engine.offersFor({ ...current, ...fields }),
            status: 'pending',
            askedAt: calls.now(),
          }
        : deciding(current, fields)
    })
  }

  function takeAnswer({ key }: Call, event: ApprovalResponseEvent): void {
    const answer = { ...fixArguments(key), ...answeredElsewhere(event) }
    const wasRunning = calls.get(key)?.status === 'running'
    void calls.step(key, (call) => (isUndecided(call) || !call.decision ? answer : undefined))
    if (wasRunning && event.undelivered === undefined) void calls.step(key, { status: 'running' })
  }

  function take(key: string, event: CallEvent): void {
    const call = calls.get(key)
    const stream = streamOf(key)?.isOpen ? streamOf(key) : undefined
    if (!call) return
    switch (event.type) {
      case 'start':
        return restart(call, event)
      case 'delta':
        return stream?.appendAt(event.text, event.offset)
      case 'partial':
        if (stream && event.args !== call.args)
          calls.patch(key, { args: event.args, argsVersion: call.argsVersion + 1 })
        return
      case 'end':
        if (stream) return end(key, event.text, event)
        if (!event.text) return
        lateResults.noteArguments(call, event.text)
        corrections.correctArguments(key, event.text, (corrected, parsed) =>
          wordsFor(corrected, parsed, event),
        )
        return
      case 'progress':
      case 'output':
      case 'prompt':
        if (call.remote && call.status === 'allowed') void calls.step(key, { status: 'running' })
        if (event.type === 'progress') return engine.showProgress(key, event.progress)
        if (event.type === 'output') return showOutput(calls, key, event.text)
        return engine.takePrompt(key, event)
      case 'approval-request':
      case 'approval-response':
        // A backend asks and answers only for what it runs itself.
        if (!call.remote) return
        if (event.type === 'approval-request') takeQuestion(call, event)
        else takeAnswer(call, event)
        if (calls.get(key)) attach(key, event.deliver)
        return
      case 'result': {
        if (call.reported) return
        const parsed = stream?.finish()
        void calls.step(key, (current) => ({
          ...(!parsed?.error && parsed),
          ...lateResults.endOf(current, event),
          reported: true,
        }))
        abort(key)
      }
    }
  }

  return { take, end }
}
