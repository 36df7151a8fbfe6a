import type { Prompt, Reply } from '@callgate/core'
import type { LinkedCall } from '@callgate/core/link'

/** Shows a prompt on a running call's card. It resolves to `cancel` when `signal` aborts, even if the gate never heard. */
export function askPerson(card: LinkedCall, prompt: Prompt, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve) => {
    const cancel = (): void => deliver({ action: 'cancel' })
    function deliver(reply: Reply): void {
      signal.removeEventListener('abort', cancel)
      resolve(reply)
    }
    if (signal.aborted) return cancel()
    signal.addEventListener('abort', cancel)
    card.apply({ ...prompt, type: 'prompt', id: Math.random().toString(36).slice(2), signal, deliver })
  })
}
