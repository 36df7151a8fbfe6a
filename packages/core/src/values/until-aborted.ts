/** Waits for work that may ignore its signal. Once the signal aborts, gives `fallback` in its place. */
export function untilAborted<T>(work: T | PromiseLike<T>, signal: AbortSignal, fallback: T): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(fallback)
    if (signal.aborted) giveUp()
    signal.addEventListener('abort', giveUp)
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', giveUp))
  })
}
