import type { Mirror } from './mirror.js'

interface Subscription extends AsyncIterable<{
  method: string
  params: { namespace: string[]; data: unknown }
}> {
  isPaused: boolean
  waitForResume(): Promise<void>
  unsubscribe(): Promise<void>
}

/** The `ThreadStream` under the `useStream` of `@langchain/react`. */
export interface ThreadStream {
  subscribe(params: never): Promise<unknown>
}

/** Shows the calls of subgraphs, which the hook's own messages leave out. Returns a function that stops. */
export function followSubgraphs(
  thread: ThreadStream,
  mirror: Mirror,
  { beforeEvent, onError }: { beforeEvent(): void; onError(cause: unknown): void },
): () => void {
  const opening = thread.subscribe({ channels: ['values', 'tasks'] } as never) as Promise<Subscription>
  let isStopped = false

  async function read(subscription: Subscription): Promise<void> {
    for await (const { method, params } of subscription) {
      if (isStopped) return
      beforeEvent()
      if (method === 'tasks') mirror.task(params.namespace, params.data)
      else mirror.values(params.namespace, params.data)
    }
    // A subscription pauses at the end of each run.
    if (subscription.isPaused) return subscription.waitForResume().then(() => read(subscription))
  }

  opening.then(read).catch((cause: unknown) => isStopped || onError(cause))
  return () => {
    isStopped = true
    opening.then((subscription) => subscription.unsubscribe()).catch(() => {})
  }
}
