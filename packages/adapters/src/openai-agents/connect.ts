import type { LinkedCall, LinkGate } from '@callgate/core/link'
import { createPausingRun, type RunLimits } from '../pausing-run.js'
import { isCutOff, reopened } from '../reopen.js'
import { callOf, type Item } from './items.js'
import { createEventReader, type RunEvent } from './read-events.js'

/** What `connectAgents` takes. */
export type AgentsOptions = RunLimits

/** What is used of a `RunState`. */
interface State {
  getInterruptions(): Item[]
  approve(item: never): void
  reject(item: never, options: { message: string }): void
  toString(): string
}

/** What is used of a `StreamedRunResult`. */
interface Result extends AsyncIterable<RunEvent> {
  state: State
  completed: Promise<void>
}

/** How `run` goes about it. */
export interface AgentsRunOptions<Event = unknown> {
  /** Stop. */
  signal?: AbortSignal
  /** Gets every event of the run, such as its text. */
  onEvent?(event: Event): void
  /** Gets the `RunState` each time that the run pauses, before anyone is asked. Save its `toString()`. */
  onPause?(state: { toString(): string }): unknown
}

/** Runs agents for one conversation. */
export interface AgentsApprovals {
  /**
   * Calls `start` with `input`, and again with the run's state after each round of answers. Resolves to the last
   * result, also after Stop. `input` may be a saved `RunState`: if Stop ends its questions, there is no result.
   */
  run<Input, Run extends Result>(
    input: Input,
    start: (input: Input, options: { stream: true; signal: AbortSignal }) => Promise<Run>,
    options?: AgentsRunOptions<Run extends AsyncIterable<infer Event> ? Event : never>,
  ): Promise<Run | undefined>
  /** Give it to `asTool`, and that agent's calls show inside the call that started it. */
  onStream(payload: { event: RunEvent; toolCall?: object }): void
  /** Ends the run, and stops following the gate. Open questions stay open, for the next connection. */
  dispose(): void
}

const isState = (input: unknown): input is State => typeof Object(input).getInterruptions === 'function'

/** Whether a run has had this call's answer. */
function isSpent(card: LinkedCall): boolean {
  const call = card.current()
  return call?.delivery?.status === 'sent' || (!!call?.reported && call.status !== 'cancelled')
}

/** Joins a gate, or a server's conversation, to the OpenAI Agents SDK. */
export function connectAgents(gate: LinkGate, options: AgentsOptions = {}): AgentsApprovals {
  const { link, run, dispose } = createPausingRun<Item>(gate, { ...options, name: 'openai-agents' })
  const reader = createEventReader(link)
  const parents = new WeakMap<object, LinkedCall>()

  function ask(state: State, restored: boolean): void {
    const questions = state.getInterruptions().map((item) => ({ item, call: callOf(item.rawItem) }))
    // A saved state does not know that it has been resumed, and would run its calls again.
    if (restored && questions.some(({ call }) => call && reader.find(call).slice(-1).some(isSpent)))
      throw new Error('This saved run has been resumed already. Save the state again at each pause.')

    const taken = new Set<LinkedCall>()
    for (const { item, call } of questions) {
      if (!call)
        throw new TypeError('The agent asks about a kind of call that cannot be shown, so it did not run.')
      const card = reader.find(call).findLast((card) => !taken.has(card) && !isSpent(card))
      if (card) taken.add(card)
      const { kind, managedApprovalRequired } = call
      const question = { data: item, restored, managedApprovalRequired, confirmAlwaysAllow: kind === 'shell' }
      const about =
        card && isCutOff(card) ? reopened(link, card) : { ...call, id: card?.id ?? call.id, stoppable: true }
      void link.ask(about, question)
    }
  }

  return {
    async run(input, start, { signal, onEvent, onPause } = {}) {
      let state = isState(input) ? input : undefined
      let result: Result | undefined
      await run(async (batch, signal) => {
        if (!batch && state?.getInterruptions().length) return (ask(state, true), true)
        for (const answer of batch?.answers ?? []) {
          if (answer.action === 'allow') state!.approve(answer.data as never)
          else if (answer.action !== 'result')
            state!.reject(answer.data as never, { message: answer.message })
        }
        result = await start((state ?? input) as typeof input, { stream: true, signal })
        batch?.confirm()
        // The provider runs these, and sends no word of one that was refused.
        for (const { action, linked } of batch?.answers ?? [])
          if (action !== 'allow' && linked.current()?.kind === 'mcp') linked.finish({})
        for await (const event of result) {
          reader.read(event)
          onEvent?.(event as never)
        }
        await result.completed
        state = result.state as typeof state
        if (signal.aborted || !state!.getInterruptions().length) return false
        await onPause?.(state!)
        await link.flush()
        ask(state!, false)
        return true
      }, signal)
      return result as never
    },
    onStream({ event, toolCall }) {
      const call = callOf(toolCall)
      if (!call) return
      const parent =
        parents.get(toolCall!) ?? reader.find(call).at(-1) ?? link.see({ ...call, stoppable: true })
      parents.set(toolCall!, parent)
      reader.read(event, parent)
    },
    dispose,
  }
}
