import type { LinkGate } from '@callgate/core/link'
import { createPausingRun } from '../pausing-run.js'
import type { Action, Interrupt } from './interrupts.js'
import { messagesIn, withResults, type Message } from './messages.js'
import { createMirror, type Namespace } from './mirror.js'
import { createReviews, type LangGraphOptions } from './reviews.js'

/** What `connectGraph` takes. */
export interface GraphOptions extends LangGraphOptions {
  /** `Command`, from `@langchain/langgraph`. */
  Command: new (args: { resume: Record<string, unknown> }) => object
}

/** A compiled graph, or an agent from `createAgent`. It needs a checkpointer. */
interface Graph<Input, Output> {
  invoke(input: Input, config?: never): Promise<Output>
  stream(input: never, config: never): Promise<AsyncIterable<unknown>>
  getState(config: never): unknown
}

/** A chunk of `graph.stream` with `subgraphs` on. */
type Chunk = [namespace: string[], mode: string, data: unknown]

/** A run's config, as for `graph.stream`. */
interface RunConfig {
  configurable: { thread_id: string; [key: string]: unknown }
  /** Stop. */
  signal?: AbortSignal
  /** Modes for `onChunk`, beside `messages`, `values` and `tasks`. */
  streamMode?: string | string[]
  /** Gets each chunk of the stream, such as the model's text. */
  onChunk?(chunk: Chunk): void
  [key: string]: unknown
}

/** Runs one thread of a graph. */
export interface GraphApprovals<Input, Output> {
  /**
   * Like `graph.invoke`, but it waits for answers and resumes. With `null` it takes up a saved thread's questions.
   * Resolves to the last state, also after Stop, or at an interrupt that is the app's own.
   */
  invoke(input: Input | null, config: RunConfig): Promise<Output>
  /** Ends the run, and stops following the gate. Open questions stay open, for the next connection. */
  dispose(): void
}

interface SavedState {
  values: unknown
  tasks: { interrupts: Interrupt[]; result?: unknown }[]
}

/** Joins a gate, or a server's conversation, to one thread of a graph in this process. */
export function connectGraph<Input, Output>(
  gate: LinkGate,
  graph: Graph<Input, Output>,
  { Command, ...options }: GraphOptions,
): GraphApprovals<Input, Output> {
  const { link, run, dispose } = createPausingRun<Action>(gate, {
    ...options,
    name: 'langgraph',
    isBusy: () => reviews.isBusy(),
    onAnswer: (answer) => reviews.hear(answer),
  })
  const mirror = createMirror(link)
  const reviews = createReviews(link, mirror, options)

  async function invoke(input: Input | null, { onChunk, signal, ...config }: RunConfig): Promise<Output> {
    const streamMode = [...new Set(['messages', 'values', 'tasks', config.streamMode ?? []].flat())]
    const waiting = new Map<unknown, { interrupt: Interrupt; namespace?: Namespace }>()
    let values: unknown

    function read([namespace, mode, data]: Chunk): void {
      if (mode === 'messages') mirror.chunk(namespace, (data as [Message])[0])
      else if (mode === 'tasks') mirror.task(namespace, data)
      if (mode !== 'values') return
      const { __interrupt__: interrupts } = Object(data) as { __interrupt__?: Interrupt[] }
      mirror.values(namespace, data)
      if (!namespace.length) values = interrupts ? { ...(values as object), ...(data as object) } : data
      // An interrupt is announced by its own graph first, and then by each one around it.
      for (const interrupt of interrupts ?? [])
        if (!waiting.has(interrupt.id)) waiting.set(interrupt.id, { interrupt, namespace })
    }

    function ask(restored: boolean): boolean {
      reviews.keepOnly([])
      const asked = [...waiting.values()].map(({ interrupt, namespace }) =>
        reviews.open(interrupt, { namespace, restored }),
      )
      return asked.includes(true)
    }

    await run(async (batch, signal) => {
      let next: unknown
      if (batch) next = new Command({ resume: reviews.resume(batch) })
      else {
        const saved = (await graph.getState(config as never)) as SavedState
        mirror.values([], (values = saved.values))
        for (const { interrupts, result } of input === null ? saved.tasks : [])
          for (const interrupt of result ? [] : interrupts) waiting.set(interrupt.id, { interrupt })
        if (ask(true)) return true
        next = withResults(input, messagesIn(values), link.get)
      }
      waiting.clear()
      for await (const chunk of await graph.stream(
        next as never,
        { ...config, streamMode, subgraphs: true, signal } as never,
      )) {
        batch?.confirm()
        read(chunk as Chunk)
        onChunk?.(chunk as Chunk)
      }
      await link.flush()
      return !signal.aborted && ask(false)
    }, signal)
    reviews.keepOnly([])
    return values as Output
  }

  return { invoke, dispose }
}
