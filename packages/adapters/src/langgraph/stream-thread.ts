import { createLink, type Batch, type LinkGate } from '@callgate/core/link'
import type { Action, Interrupt } from './interrupts.js'
import { messagesIn, withResults, type Message } from './messages.js'
import { createMirror } from './mirror.js'
import { createReviews, type LangGraphOptions } from './reviews.js'
import { followSubgraphs, type ThreadStream } from './subgraph-events.js'

/** What is used of `useStream`'s value, from `@langchain/react` or `@langchain/langgraph-sdk/react`. */
export interface Stream {
  messages: readonly { type: string }[]
  interrupts: readonly (Interrupt & { namespace?: string[] })[]
  isLoading: boolean
  isThreadLoading: boolean
  error: unknown
  threadId?: string | null
  client: {
    threads: {
      updateState(id: string, update: never): Promise<unknown>
      getState(id: string): Promise<{ values: unknown }>
    }
  }
  submit(input: never, options?: never): Promise<void>
  stop(): Promise<void>
  respondAll?(responses: Record<string, unknown>, options: never): Promise<void>
  getThread?(): ThreadStream | undefined
}

/** One thread of a `useStream`, and its cards. */
export interface StreamThread {
  update(stream: Stream): void
  submit(input: unknown, options?: unknown): Promise<void>
  stop(): Promise<void>
  dispose(): void
}

// The hook says that a run is over a frame before it has the run's last messages.
const SETTLE_MS = 100

/** Joins a gate to the thread that `first` shows. */
export function createStreamThread(gate: LinkGate, first: Stream, options: LangGraphOptions): StreamThread {
  let stream = first
  /** The interrupts that have been put to the gate. */
  const asked = new Set<Interrupt['id']>()
  /** Until the thread has been seen at rest, its interrupts come from saved state. */
  let isRestoring = true
  /** A resume has gone, and the hook does not show its run yet. */
  let isResuming = false
  /** How many messages there were when the last resume went. It is unset once its run has settled. */
  let resumedAt: number | undefined
  let lastHuman: unknown
  let timer: ReturnType<typeof setTimeout> | undefined
  let subgraphs: { thread: ThreadStream; stop(): void } | undefined

  const link = createLink<Action>(gate, {
    ...options,
    name: 'langgraph',
    send,
    isBusy: () => stream.isLoading || timer !== undefined || reviews.isBusy(),
    onAnswer: (answer) => reviews.hear(answer),
    onCancel: () => void (stream.isLoading && link.stop()),
    onStop() {
      reviews.keepOnly([])
      if (stream.isLoading || isResuming) stream.stop().catch(link.report)
      isResuming = false
    },
  })
  const mirror = createMirror(link)
  const reviews = createReviews(link, mirror, options)
  const messagesOf = (): Message[] => stream.messages as Message[]

  async function send(batch: Batch<Action>): Promise<void> {
    const resume = reviews.resume(batch)
    if (!Object.keys(resume).length) return
    isResuming = true
    resumedAt = stream.messages.length
    try {
      if (stream.respondAll) return await stream.respondAll(resume, { strictResume: true } as never)
      // The older hook settles when the run does, and gives its error to a callback.
      await new Promise((resolve, onError) => {
        stream
          .submit(null as never, { command: { resume }, strictResume: true, onError } as never)
          .then(resolve, onError)
      })
    } catch (cause) {
      isResuming = false
      throw cause
    }
  }

  function settle(): void {
    timer = undefined
    if (stream.isLoading || stream.isThreadLoading || (isResuming && !stream.error)) return
    mirror.values([], stream)
    const ids = stream.interrupts.map(({ id }) => id)
    const isRetryOffered = link.calls().some((card) => card.current()?.delivery?.status === 'failed')
    // A request that failed says nothing about the thread.
    if (stream.error && isRetryOffered) return link.check()
    if (stream.error && resumedAt !== undefined) {
      // The run failed with its answers, so a call may have run. What is still asked is put to a person afresh.
      reviews.keepOnly([])
      asked.clear()
      link.sweep()
      isRestoring = true
    }
    resumedAt = undefined
    reviews.keepOnly(ids)
    for (const id of asked) if (!ids.includes(id)) asked.delete(id)
    for (const interrupt of stream.interrupts) {
      if (asked.has(interrupt.id)) continue
      asked.add(interrupt.id)
      reviews.open(interrupt, { namespace: interrupt.namespace, restored: isRestoring })
    }
    isRestoring = false
    // A call that waits beside a question has yet to run, or is running the subgraph that asks.
    if (!reviews.isOpen()) link.sweep()
    link.check()
  }

  /** The thread's messages, with no interrupt left. The newer protocol would take new input for its answer. */
  async function dropInterrupts(): Promise<Message[]> {
    const { client, threadId, interrupts } = stream
    if (!stream.respondAll || !threadId || !interrupts.length) return messagesOf()
    await client.threads.updateState(threadId, { values: null, asNode: '__end__' } as never)
    return messagesIn((await client.threads.getState(threadId)).values)
  }

  function postponeSettling(): void {
    clearTimeout(timer)
    timer = setTimeout(settle, SETTLE_MS)
  }

  function update(next: Stream): void {
    stream = next
    // A quick run can begin and end between two renders.
    const hasMoved =
      stream.messages.length !== resumedAt || stream.interrupts.some(({ id }) => !asked.has(id))
    if (stream.isLoading || hasMoved) isResuming = false
    if (stream.threadId === null) isRestoring = false
    const messages = messagesOf()
    const human = messages.findLast(({ type }) => type === 'human')?.id
    if (human !== lastHuman) link.begin()
    lastHuman = human

    const last = messages.at(-1)
    const isGrowing =
      last?.type === 'ai' && (stream.isLoading || timer !== undefined || !!last.tool_call_chunks)
    mirror.values([], { messages: isGrowing ? messages.slice(0, -1) : messages })
    if (isGrowing) mirror.partial(last)

    const thread = 'getThread' in stream ? stream.getThread?.() : undefined
    if (thread && thread !== subgraphs?.thread) {
      subgraphs?.stop()
      subgraphs = {
        thread,
        stop: followSubgraphs(thread, mirror, { beforeEvent: postponeSettling, onError: link.report }),
      }
    }
    postponeSettling()
  }

  return {
    update,
    async submit(input, submitOptions) {
      if (reviews.isOpen()) await link.stop()
      const history = await dropInterrupts()
      link.begin()
      isRestoring = false
      return stream.submit(withResults(input, history, link.get) as never, submitOptions as never)
    },
    stop: link.stop,
    dispose() {
      clearTimeout(timer)
      subgraphs?.stop()
      link.dispose()
    },
  }
}
