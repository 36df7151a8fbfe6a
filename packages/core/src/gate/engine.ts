import { createApproval, type Approval, type ApprovalNeeds } from '../approval/create-approval.js'
import type { Call, Progress } from '../calls/call.js'
import { showProgress } from '../execution/progress.js'
import { createPrompts, type Prompts } from '../execution/prompts.js'
import { createRunner, type Runner, type RunnerNeeds } from '../execution/runner.js'

/** All that decides and runs calls. A gate that only shows ended calls never uses it. */
export interface Engine
  extends Omit<Approval, 'verify' | 'objection' | 'countCall'>, Runner, Pick<Prompts, 'ask' | 'reply'> {
  /** A call is open, so the engine is about to be needed. Only one that loads on demand has this. */
  prepare?(): void
  /** Takes a call that has begun to run, or has been given a reply. */
  followRunning(call: Call): void
  showProgress(key: string, progress: Progress): void
}

/** What an engine works with. */
export interface EngineNeeds extends ApprovalNeeds, Pick<RunnerNeeds, 'runChild'> {
  newId(): string
}

/** Wires approval/ and execution/ together. */
export function createEngine(needs: EngineNeeds): Engine {
  const { calls, deadlines, newId } = needs
  const approval = createApproval(needs)
  const prompts = createPrompts({ calls, newId, nextDeadline: deadlines.next })
  const runner = createRunner({ ...needs, approval, prompts, refreshChoices: needs.settings.refreshChoices })

  return {
    ...approval,
    ...runner,
    ask: prompts.ask,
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
    },
  }
}
