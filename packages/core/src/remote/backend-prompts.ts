import type { PromptEvent } from '../calls/event.js'
import type { Prompts } from '../execution/prompts.js'
import type { Report } from '../store/audit.js'
import { Multimap } from '../values/multimap.js'

/** Puts a backend's prompts to the person, each once, and delivers the replies. */
export interface BackendPrompts {
  take(key: string, event: PromptEvent): void
  release(key: string): void
}

/** Makes the owner of the ids of the prompts that each backend has sent. */
export function createBackendPrompts(
  ask: Prompts['ask'],
  isOpen: (key: string) => unknown,
  report: Report,
): BackendPrompts {
  const ids = new Multimap()
  return {
    take(key, event) {
      if (ids.get(key).includes(event.id)) return
      if (isOpen(key)) ids.add(key, event.id)
      void ask(key, event, event)
        .catch((cause: unknown) => (report('hook', cause, key), { action: 'cancel' as const }))
        .then((reply) => event.deliver(reply))
        .catch((cause: unknown) => report('delivery', cause, key))
    },
    release(key) {
      for (const id of ids.get(key)) ids.delete(key, id)
    },
  }
}
