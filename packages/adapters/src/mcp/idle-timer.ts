/** A call's time-out. The SDKs' own cannot be held while a person answers. */
export interface IdleTimer {
  /** Aborts when the time is up. */
  signal: AbortSignal
  restart(): void
  /** Stops the clock until `work` settles, then starts it afresh. */
  hold<T>(work: Promise<T>): Promise<T>
  stop(): void
}

/** The longest delay that `setTimeout` takes. */
export const MAX_DELAY = 2 ** 31 - 1

/** Starts a time-out. */
export function startIdleTimer(ms: number): IdleTimer {
  const expired = new AbortController()
  let timer: ReturnType<typeof setTimeout> | undefined
  let holds = 0

  function restart(): void {
    clearTimeout(timer)
    if (!holds) timer = setTimeout(() => expired.abort('Request timed out'), Math.min(ms, MAX_DELAY))
  }
  function addHolds(count: number): void {
    holds += count
    restart()
  }

  restart()
  return {
    signal: expired.signal,
    restart,
    hold(work) {
      addHolds(1)
      return work.finally(() => addHolds(-1))
    },
    stop: () => addHolds(Infinity),
  }
}
