/** The signals that tell a call's handler and hooks to stop. */
export interface Signals {
  /** Aborts when the call is stopped, denied or timed out. A call that is not open has an aborted one. */
  signalOf(key: string): AbortSignal
  /** The call will not start here, even if a ledger fails to record its end. */
  abort(key: string): void
  release(key: string): void
}

/** Makes the owner of a gate's abort controllers. */
export function createSignals(getOpen: (key: string) => unknown): Signals {
  const controllers = new Map<string, AbortController>()
  function controllerOf(key: string): AbortController | undefined {
    if (!controllers.has(key) && getOpen(key)) controllers.set(key, new AbortController())
    return controllers.get(key)
  }
  return {
    signalOf: (key) => (getOpen(key) ? controllerOf(key)!.signal : AbortSignal.abort()),
    abort: (key) => controllerOf(key)?.abort(),
    release: (key) => void controllers.delete(key),
  }
}
