interface Disposable {
  dispose(): void
}

type DisposableGroup = { push(disposable: Disposable): unknown } | { add(disposable: Disposable): unknown }

/** Theia's `CancellationToken`. */
export interface CancellationToken {
  readonly isCancellationRequested: boolean
  onCancellationRequested(listener: () => unknown, thisArg?: unknown, group?: DisposableGroup): Disposable
}

/** A token that is cancelled when the signal aborts. */
export function tokenOf(signal: AbortSignal): CancellationToken {
  return {
    get isCancellationRequested() {
      return signal.aborted
    },
    onCancellationRequested(listener, thisArg, group) {
      const notify = (): void => void listener.call(thisArg)
      // Theia calls a listener that comes too late as well, but never before it has returned.
      const late = signal.aborted ? setTimeout(notify) : undefined
      signal.addEventListener('abort', notify)
      const subscription = {
        dispose(): void {
          clearTimeout(late)
          signal.removeEventListener('abort', notify)
        },
      }
      if (group && 'push' in group) group.push(subscription)
      else group?.add(subscription)
      return subscription
    },
  }
}
