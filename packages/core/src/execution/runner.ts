import type { Binding } from '../approval/bindings.js'
import { stale } from '../approval/check-answer.js'
import type { Approval } from '../approval/create-approval.js'
import type { Call } from '../calls/call.js'
import { returned, threw } from '../calls/outcomes.js'
import { checkFailed, stopped, type Change } from '../calls/reduce.js'
import type { Report } from '../store/audit.js'
import type { Calls } from '../store/calls.js'
import type { GateClient } from '../store/client.js'
import type { Proposal } from '../store/commit.js'
import { accepted, unavailable } from '../store/receipts.js'
import type { CallContext } from '../tools/tool.js'
import { showOutput } from './output.js'
import { showProgress } from './progress.js'
import type { Prompts } from './prompts.js'
import type { Signals } from './signals.js'

/** The two halves of starting a call. */
export interface Claim {
  /** What to commit: `running`, unless the call can no longer start. */
  change(): Change
  /** Call it once `running` has been committed here. The handler is called then, or `after` a pause. */
  begin(claimed: Call, after?: Promise<void>): void
}

/** Runs allowed calls, each at most once. */
export interface Runner extends Pick<GateClient, 'complete'> {
  /** Begins the run of an allowed call whose turn has come, unless that has been begun. */
  run(call: Call): void
  /** The way to start an allowed call that has passed its last checks. None once disposed. */
  claimOn(call: Call, binding: Binding): Claim | undefined
  /** Whether a call's handler is running in this process. */
  isRunning(key: string): boolean
  /** Starts nothing more. */
  dispose(): void
}

/** What a runner works with. */
export interface RunnerNeeds {
  calls: Pick<Calls, 'getOpen' | 'patch' | 'step' | 'commit'>
  approval: Pick<Approval, 'verify' | 'objection'>
  refreshChoices(): Promise<void>
  prompts: Pick<Prompts, 'ask' | 'fieldsFor'>
  runChild(parent: Call, child: Parameters<CallContext['run']>[0]): Promise<Call>
  signalOf: Signals['signalOf']
  /** The host's additions to each handler's context. */
  context: unknown
  report: Report
}

/** Makes a gate's runner. */
export function createRunner({
  calls,
  approval,
  refreshChoices,
  prompts,
  runChild,
  signalOf,
  context,
  report,
}: RunnerNeeds): Runner {
  /** The revisions for which a run is being begun, by call. */
  const claiming = new Map<string, number>()
  const running = new Set<string>()
  let disposed = false

  async function execute(
    call: Call,
    { tool, handler, inspected }: Binding,
    signal: AbortSignal,
    after?: Promise<void>,
  ): Promise<void> {
    if (!handler) return
    const { key } = call
    const ctx: CallContext = {
      ...(context as object | undefined),
      key,
      toolCallId: call.id,
      signal,
      progress: (update) => showProgress(calls, key, update),
      output: (text) => showOutput(calls, key, text),
      ask: async (prompt, options) => prompts.ask(key, prompt, { signal: options?.signal }),
      run: (child) => runChild(call, child),
      validated: inspected?.validated,
    }
    running.add(key)
    if (after) await after
    let end: Proposal = stopped
    try {
      if (!signal.aborted) end = returned(await handler.call(tool, call.argsText, ctx as never))
    } catch (thrown) {
      end = threw(thrown)
    }
    await calls.step(key, end)
    running.delete(key)
  }

  /** The change that starts a call. A tool that only asks the person has its question up from the start. */
  function starting(call: Call, { tool, handler }: Binding): Change {
    if (call.parentKey !== undefined && !calls.getOpen(call.parentKey)) return stopped(call)
    try {
      return {
        status: 'running',
        ...(!handler && tool?.prompt && prompts.fieldsFor(tool.prompt(JSON.parse(call.argsText)))),
      }
    } catch (thrown) {
      return threw(thrown)
    }
  }

  function claimOn(call: Call, binding: Binding): Claim | undefined {
    if (disposed) return undefined
    const signal = signalOf(call.key)
    return {
      change: () => (signal.aborted ? stopped(call) : starting(call, binding)),
      begin: (claimed, after) =>
        void (signal.aborted ? calls.step(call.key, stopped) : execute(claimed, binding, signal, after)),
    }
  }

  /** Checks the call once more, then claims it. The claim is what makes a run happen at most once. */
  async function claimAndRun(call: Call): Promise<void> {
    const { key, revision } = call
    const binding = await approval.verify(call)
    if (!binding) return
    await refreshChoices()
    const claim = claimOn(call, binding)
    if (!claim) return
    const objection = approval.objection(call)
    const claimed = await calls.step(key, objection ? await objection : claim.change, revision)
    if (claimed?.status === 'running') claim.begin(claimed)
  }

  return {
    claimOn,
    run(call) {
      const { key, revision } = call
      if (claiming.get(key) === revision) return
      claiming.set(key, revision)
      void claimAndRun(call)
        .catch((cause: unknown) => {
          report('hook', cause, key)
          return calls.step(key, checkFailed(cause), revision)
        })
        .finally(() => claiming.get(key) === revision && claiming.delete(key))
    },
    isRunning: (key) => running.has(key),
    complete: (key, result) =>
      calls
        .commit(key, (call) =>
          call.completable && call.status === 'running' && !call.prompt ? returned(result) : undefined,
        )
        .then((call) => (call ? accepted() : stale()), unavailable),
    dispose() {
      disposed = true
    },
  }
}
