import {
  EventType,
  type AbstractAgent,
  type AGUIEvent,
  type RunAgentInput,
  type RunAgentParameters,
  type RunAgentResult,
} from '@ag-ui/client'
import type { Gate } from '@callgate/core'
import { createLink } from '@callgate/core/link'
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
  let disposed = false

  const link = createLink(gate, {
    name: `ag-ui:${agent.threadId}`,
    maxAutomaticRuns: maxAutoRuns,
    sendAfterCancel: true,
    isBusy: (): boolean => !!current || thread.isAsking,
    async send() {
      const asksForMore = thread.unanswerable?.interrupt
      const what = asksForMore?.message ?? asksForMore?.reason
      if (asksForMore) throw new Error(`The agent also waits for "${what}". Answer that with onInterrupt.`)
      // The cards show a failure, and the agent's subscribers hear of it.
      await send(settings, false).catch(() => {})
    },
    // The answers and results are kept for the host's next run.
    onStop: (): void => void (current || thread.writeHistory()),
  })
  const thread = new Thread(link, agent, onInterrupt)

  function begin(own: boolean): Run {
    let end = (): void => {}
    const ended = new Promise<void>((resolve) => (end = resolve))
    return (current = Object.assign(readRun(gate, link, thread.results, own), { ended, end }))
  }

  function markTaken(run: Run): void {
    if (run.taken || !run.live) return
    run.taken = true
    thread.delivered()
  }

  function finish(run: Run, thrown?: unknown): void {
    // A backend that began, and did not refuse, may have acted: its answers must not be sent twice.
    if (run.started && run.error === undefined) markTaken(run)
    if (run.stopped || disposed) run.finished = false
    if (run.live && !run.finished) {
      const reason = run.error ?? (thrown instanceof Error ? thrown.message : 'The agent did not answer.')
      if (!run.taken && !run.stopped) link.carry().fail(new Error(reason))
    }
    current = undefined
    thread.collect(
      run,
      settings.tools?.map((tool) => tool.name),
    )
    run.end()
    link.check()
  }

  async function send(parameters: RunAgentParameters, abandon: boolean): Promise<RunAgentResult> {
    const run = begin(true)
    let thrown: unknown
    try {
      if (abandon) await thread.abandon()
      if (!parameters.resume) thread.dropAbandoned()
      link.carry()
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
          link.begin()
        }
      } else if (event.type !== EventType.RUN_ERROR) markTaken(run)
      try {
        run.take(event as AGUIEvent)
      } catch (cause) {
        link.report(cause, (event as { toolCallId?: string }).toolCallId)
      }
    },
    onRunFinalized({ input }) {
      if (current?.input === input && !current.own) finish(current)
    },
    onNewMessage({ message }) {
      if (message.role === 'tool' && !thread.results.hasSeen(message)) thread.results.take(message)
    },
  })
  thread.collect({ ...readRun(gate, link, thread.results, false), finished: true })

  return {
    async run(parameters = {}) {
      while (current) await current.ended
      if (disposed) throw new Error('This connection was disposed. Call connectAgUi again.')
      const { context, forwardedProps, tools } = parameters
      settings = { context, forwardedProps, tools }
      link.begin()
      return send(parameters, true)
    },
    async stop() {
      const run = current
      if (run) run.stopped = true
      await Promise.all([
        link.stop(),
        gate.cancel(),
        thread.abandon(),
        agent.abortRun(),
        agent.detachActiveRun(),
      ])
      await run?.ended
      if (!current) await thread.writeHistory()
    },
    dispose() {
      disposed = true
      subscription.unsubscribe()
      if (current && !current.own) finish(current)
      link.dispose()
    },
  }
}
