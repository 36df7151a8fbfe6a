/** The signals that tell a call's handler and hooks to stop. */
export interface Signals {
  /** Aborts when the call is stopped, denied or timed out. A call that is not open has an aborted one. */
  signalOf(key: string): AbortSignal
  abort(key: string): void
  release(key: string): void
}

/** Makes the owner of a gate's abort controllers. */
export function createSignals(getOpen: (key: string) => unknown): Signals {
  const controllers = new Map<string, AbortController>()
  return {
    signalOf(key) {
      if (!getOpen(key)) return AbortSignal.abort()
      if (!controllers.has(key)) controllers.set(key, new AbortController())
      return controllers.get(key)!.signal
    },
    abort: (key) => controllers.get(key)?.abort(),
    release: (key) => void controllers.delete(key),
  }
}
