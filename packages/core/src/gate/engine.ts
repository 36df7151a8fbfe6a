import { createApproval, type Approval, type ApprovalNeeds } from '../approval/create-approval.js'
import { createTimers, type Timers } from '../approval/timers.js'
import type { Call, Progress } from '../calls/call.js'
import { createEarlyClaim } from '../execution/early-claim.js'
import { showProgress } from '../execution/progress.js'
import { createPrompts, type Prompts } from '../execution/prompts.js'
import { createRunner, type Runner, type RunnerNeeds } from '../execution/runner.js'
import { createSignals, type Signals } from '../execution/signals.js'
import { createBackendPrompts, type BackendPrompts } from '../remote/backend-prompts.js'
import type { Ledger } from '../store/ledger.js'
import { createRunOrder, type RunOrder } from '../turns/run-order.js'

/** All that decides and runs calls. A gate that only shows ended calls never uses it. */
export interface Engine
  extends
    Omit<Approval, 'verify' | 'bindingOf' | 'isPermitted' | 'objection' | 'countCall'>,
    Omit<Runner, 'run' | 'claimOn'>,
    Omit<RunOrder, 'isDue'>,
    Pick<Prompts, 'reply'> {
  /** A call is open, so the engine is about to be needed. Only one that loads on demand has this. */
  prepare?(): void
  /** Takes a call that has begun to run, or has been given a reply. */
  followRunning(call: Call): void
  showProgress(key: string, progress: Progress): void
  takePrompt: BackendPrompts['take']
  followDeadline: Timers['follow']
  abort: Signals['abort']
}

/** What an engine works with. */
export interface EngineNeeds
  extends Omit<ApprovalNeeds, 'signalOf' | 'committerFor'>, Pick<RunnerNeeds, 'runChild'> {
  ledger?: Pick<Ledger, 'heedsGrants' | 'offerClaim'>
  newId(): string
}

/** Wires approval/ and execution/ together. */
export function createEngine(needs: EngineNeeds): Engine {
  const { calls, deadlines, newId } = needs
  const { signalOf, abort, ...signals } = createSignals(calls.getOpen)
  const { refreshChoices } = needs.settings
  const approval: Approval = createApproval({
    ...needs,
    signalOf,
    committerFor: (call, answer) => committerFor(call, answer),
  })
  const prompts = createPrompts({ calls, newId, nextDeadline: deadlines.next })
  const backendPrompts = createBackendPrompts(prompts.ask, calls.getOpen, needs.report)
  const timers = createTimers(calls)
  const { run, ...runner } = createRunner({ ...needs, signalOf, approval, prompts, refreshChoices })
  const { isDue, ...order } = createRunOrder(calls.get, run)
  const committerFor = createEarlyClaim({ ...needs, approval, runner, isDue, refreshChoices })

  return {
    ...approval,
    ...runner,
    ...order,
    followDeadline: timers.follow,
    abort,
    takePrompt: backendPrompts.take,
    reply: prompts.reply,
    showProgress: (key, progress) => showProgress(calls, key, progress),
    followRunning(call) {
      // A backend's call that never asks still stands between the calls around it.
      if (!call.decision) approval.countCall(call)
      prompts.follow(call)
    },
    release(key) {
      approval.release(key)
      prompts.release(key)
      backendPrompts.release(key)
      signals.release(key)
      timers.follow({ key })
    },
    dispose() {
      timers.dispose()
      runner.dispose()
    },
  }
}
