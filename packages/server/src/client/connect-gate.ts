import type { GateClient, Receipt } from '@callgate/core'
import { createCommands } from './commands.js'
import { createReplica } from './replica.js'
import { subscribe } from './subscription.js'
import { createSend, readReceipt, UNREACHABLE, type TransportOptions } from './transport.js'

/** What `connectGate` takes. */
export interface ConnectOptions extends TransportOptions {
  /** Hears why the connection failed, each time that it does, and of a subscriber that throws. The client goes on. */
  onError?(error: Error): void
  /** With `on-demand`, a large result stays on the server until a card opens or `loadResult` asks. Default: `all`. */
  results?: 'all' | 'on-demand'
}

/** A `GateClient` for a conversation on a server. */
export interface RemoteGate extends GateClient {
  /** Sends again what last failed to arrive for a call. */
  retry(key: string): Promise<void>
  /** Stops listening. The conversation's questions stay open for other clients. */
  close(): void
}

/** Connects to one conversation on a gate server. Every component takes the result as its `gate`. */
export function connectGate(
  options: ConnectOptions,
): RemoteGate & Required<Pick<GateClient, 'reply' | 'setDraft' | 'loadResult'>> {
  if (!options?.url) {
    throw new TypeError(`connectGate needs a conversation's URL: connectGate({ url: '/api/gate/chat-1' }).`)
  }
  const { onError, results } = options
  const send = createSend(options)
  const replica = createReplica(onError)
  const loading = new Map<string, Promise<Receipt>>()

  async function fetchResult(key: string): Promise<Receipt> {
    const response = await send({ headers: { accept: 'application/json' } }, { result: key })
    if (!response.ok) return readReceipt(response)
    const { revision, result } = (await response.json()) as { revision: number; result: unknown }
    replica.setResult(key, revision, result)
    return replica.store.getState().calls[key]?.deferredResult
      ? { accepted: false, code: 'stale', reason: 'The call has changed or been removed.' }
      : { accepted: true }
  }

  const commands = createCommands(send, replica)
  const { close } = subscribe(send, {
    query: () => ({ latest: '', ...(results === 'on-demand' && { results }) }),
    apply: replica.apply,
    onOffline: () => replica.setConnection('offline'),
    onError,
  })

  return {
    ...commands,
    close,
    async loadResult(key) {
      if (!replica.store.getState().calls[key]?.deferredResult) return { accepted: true }
      const fetching =
        loading.get(key) ??
        fetchResult(key)
          .catch(() => UNREACHABLE)
          .finally(() => loading.delete(key))
      loading.set(key, fetching)
      return fetching
    },
  }
}
