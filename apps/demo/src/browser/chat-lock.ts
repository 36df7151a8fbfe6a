const LOCK = 'callgate-demo.chat'

interface LockEvents {
  /** This tab may now run and save the chat. */
  onHeld(): void
  /** Another tab has the chat. */
  onElsewhere(): void
  /** The browser refuses locks: the page is on plain HTTP, or its storage is blocked. */
  onUnavailable(): void
}

/**
 * Two gates restored from one saved chat would each ask its open question, and each run the call. So one tab
 * holds the chat at a time, and the next in line gets it when that tab closes. Returns a way to take it now.
 */
export function lockChat({ onHeld, onElsewhere, onUnavailable }: LockEvents): () => void {
  let waiting = new AbortController()

  function hold(): Promise<never> {
    onHeld()
    return new Promise(() => {})
  }

  function request(options: LockOptions): void {
    let held = false
    navigator.locks
      .request(LOCK, options, (lock) => {
        held = !!lock
        return held ? hold() : wait()
      })
      .catch((error: unknown) => {
        // A request aborts when the lock is stolen from it, or when it gives up its place in line.
        if ((error as Error).name !== 'AbortError') onUnavailable()
        else if (held) wait()
      })
  }

  function wait(): void {
    onElsewhere()
    waiting = new AbortController()
    request({ signal: waiting.signal })
  }

  if (navigator.locks) request({ ifAvailable: true })
  else onUnavailable()
  return () => {
    waiting.abort()
    request({ steal: true })
  }
}
