import {
  EventType,
  type AbstractAgent,
  type AGUIEvent,
  type RunAgentInput,
  type RunAgentParameters,
  type RunAgentResult,
} from '@ag-ui/client'
import type { Gate } from '@callgate/core'
import type { AnswerInterrupt } from './questions.js'
import { readRun, type RunReader } from './read-run.js'
import { Thread } from './thread.js'

/** What `connectAgUi` takes. */
export interface AgUiOptions {
  /** Gives the payload for an interrupt that asks for more than a yes or a no. Undefined cancels it. */
  onInterrupt?: AnswerInterrupt
  /** How many runs may follow one another with no person involved. Default: 20. */
  maxAutoRuns?: number
}

/** A gate and an AG-UI agent, joined. */
export interface AgUiConnection {
  /** Use it in place of `agent.runAgent`. It cancels what is still open, and resolves when its own run ends. */
  run(parameters?: RunAgentParameters): Promise<RunAgentResult>
  /** Aborts the run and cancels the open calls. The agent hears of that with the next `run`. */
  stop(): Promise<void>
  /** Stops following the agent. */
  dispose(): void
}

interface Run extends RunReader {
  input?: RunAgentInput
  /** The backend has shown that it took what the run carried. */
  taken?: boolean
  stopped?: boolean
  ended: Promise<void>
  end(): void
}

const nothing = (): RunAgentResult => ({ result: undefined, newMessages: [] })

/**
 * Shows an AG-UI agent's tool calls, asks about its interrupts, runs the gate's tools as front-end tools, and
 * starts the run that carries the answers and results. Connect one gate to one thread.
 */
export function connectAgUi<TContext>(
  given: Gate<TContext>,
  agent: AbstractAgent,
  { onInterrupt, maxAutoRuns = 20 }: AgUiOptions = {},
): AgUiConnection {
  const gate = given as Gate
  let current: Run | undefined
  /** The host's parameters for its last run, which the runs that follow from it get too. */
  let settings: RunAgentParameters = {}
  let autoRuns = 0
  let hasNews = false
  let disposed = false

  // A task later, so that answers given together are seen together, and Stop has reached every call.
  const checkSoon = (): void => void setTimeout(continueIfReady)
  const thread = new Thread(gate, agent, () => ((hasNews = true), checkSoon()), onInterrupt)

  function begin(own: boolean): Run {
    let end = (): void => {}
    const ended = new Promise<void>((resolve) => (end = resolve))
    return (current = Object.assign(readRun(gate, thread.mirror, own), { ended, end }))
  }

  function markTaken(run: Run): void {
    if (run.taken || !run.live) return
    run.taken = true
    thread.delivered()
    hasNews = false
  }

  function finish(run: Run, thrown?: unknown): void {
    // A backend that began, and did not refuse, may have acted: its answers must not be sent twice.
    if (run.started && run.error === undefined) markTaken(run)
    if (run.stopped || disposed) run.finished = false
    if (run.live && !run.finished) {
      const reason = run.error ?? (thrown instanceof Error ? thrown.message : 'The agent did not answer.')
      thread.outbox.settle(run.taken || run.stopped ? undefined : new Error(reason))
      hasNews = false
    }
    current = undefined
    thread.collect(
      run,
      settings.tools?.map((tool) => tool.name),
    )
    run.end()
    checkSoon()
  }

  async function send(parameters: RunAgentParameters, abandon: boolean): Promise<RunAgentResult> {
    const run = begin(true)
    let thrown: unknown
    try {
      if (abandon) await thread.abandon()
      if (!parameters.resume) thread.dropAbandoned()
      thread.retryFailed()
      await thread.writeHistory()
      if (run.stopped) return nothing()
      const tools = [
        ...(parameters.tools ?? []).filter(({ name }) => !run.frontEnd.has(name)),
        ...gate
          .getTools()
          .map(({ name, description = '', parameters = { type: 'object', properties: {} } }) => ({
            name,
            description,
            parameters,
          })),
      ]
      return await agent.runAgent({ ...parameters, tools, resume: thread.resume(parameters.resume) })
    } catch (error) {
      // The client throws when a run is stopped before its first event.
      if (run.stopped) return nothing()
      throw (thrown = error)
    } finally {
      finish(run, thrown)
    }
  }

  /** Keeps the answers and results for the host's next run. */
  function hold(): Promise<void> {
    hasNews = false
    thread.outbox.settle()
    return thread.writeHistory()
  }

  function continueIfReady(): void {
    if (disposed) return thread.outbox.settle(new Error('The agent was disconnected.'))
    if (!hasNews || current || thread.isBusy) return
    if (thread.wasStopped) return void hold()
    hasNews = false
    const asksForMore = thread.unanswerable?.interrupt
    autoRuns = thread.heardFromPerson ? 0 : autoRuns + 1
    if (asksForMore) {
      const what = asksForMore.message ?? asksForMore.reason
      thread.outbox.settle(new Error(`The agent also waits for "${what}". Answer that with onInterrupt.`))
    } else if (autoRuns > maxAutoRuns) {
      // The count starts again, less the run that Retry asks for.
      autoRuns = -1
      thread.outbox.settle(
        new Error(`The agent was paused after ${maxAutoRuns} runs with no person involved.`),
      )
    } else {
      // The cards show a failure, and the agent's subscribers hear of it.
      send(settings, false).catch(() => {})
    }
  }

  const subscription = agent.subscribe({
    onRunInitialized({ input }) {
      ;(current ?? begin(false)).input ??= input
    },
    onEvent({ event, input }) {
      const run = current
      if (run?.input !== input) return
      if (event.type === EventType.RUN_STARTED) {
        if (!run.own && event.runId === input.runId) {
          // The host ran the agent itself.
          run.live = true
          settings = { context: input.context, forwardedProps: input.forwardedProps, tools: input.tools }
          autoRuns = 0
        }
      } else if (event.type !== EventType.RUN_ERROR) markTaken(run)
      run.take(event as AGUIEvent)
    },
    onRunFinalized({ input }) {
      if (current?.input === input && !current.own) finish(current)
    },
    onNewMessage({ message }) {
      if (message.role === 'tool' && !thread.mirror.hasSeen(message)) thread.mirror.takeResult(message)
    },
  })
  thread.collect({ ...readRun(gate, thread.mirror, false), finished: true })

  return {
    async run(parameters = {}) {
      while (current) await current.ended
      if (disposed) throw new Error('This connection was disposed. Call connectAgUi again.')
      const { context, forwardedProps, tools } = parameters
      settings = { context, forwardedProps, tools }
      autoRuns = 0
      return send(parameters, true)
    },
    async stop() {
      const run = current
      if (run) run.stopped = true
      await Promise.all([gate.cancel(), thread.abandon(), agent.abortRun(), agent.detachActiveRun()])
      await run?.ended
      if (!current) await hold()
    },
    dispose() {
      disposed = true
      subscription.unsubscribe()
      if (current && !current.own) finish(current)
      continueIfReady()
    },
  }
}
