import type { LinkGate } from '@callgate/core/link'
import type { LangGraphOptions } from './reviews.js'
import { createStreamThread, type Stream, type StreamThread } from './stream-thread.js'

/** Shows the calls of a `useStream`, and answers its interrupts. */
export interface StreamApprovals {
  /** Give it the hook's value after every render. */
  update(stream: Stream): void
  /** `stream.submit`, for a new message. It first gives a result to each call that has none. */
  submit(input: object, options?: object): Promise<void>
  /** Stops the run, and closes the open questions. */
  stop(): Promise<void>
  /** Stops following the gate until the next `update`. Open questions stay open. */
  dispose(): void
}

/** Joins a gate to LangGraph's `useStream`. It has no effects until the first `update`. */
export function connectStream(gate: LinkGate, options: LangGraphOptions = {}): StreamApprovals {
  let thread: StreamThread | undefined
  let threadId: Stream['threadId']

  function dispose(): void {
    thread?.dispose()
    thread = undefined
  }

  return {
    update(stream) {
      const nextId = 'threadId' in stream ? stream.threadId : undefined
      // An answer must not go to another thread than the one that asked.
      if (threadId && nextId !== threadId) dispose()
      threadId = nextId
      thread ??= createStreamThread(gate, stream, options)
      thread.update(stream)
    },
    async submit(input, submitOptions) {
      if (!thread) throw new Error('There is no stream to submit to. Call update(stream) first.')
      return thread.submit(input, submitOptions)
    },
    stop: async () => thread?.stop(),
    dispose,
  }
}
