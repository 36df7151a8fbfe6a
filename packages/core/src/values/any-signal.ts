/** `AbortSignal.any`, which some browsers with ES2023 lack. For signals that last no longer than a call. */
export function anySignal(signals: AbortSignal[]): AbortSignal {
  const joined = new AbortController()
  for (const signal of signals) {
    if (signal.aborted) joined.abort(signal.reason)
    signal.addEventListener('abort', () => joined.abort(signal.reason), { signal: joined.signal })
  }
  return joined.signal
}
