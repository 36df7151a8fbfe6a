import { isEnded, type Call } from '@callgate/core'
import type { Session } from './session.js'

/** Resolves to a call once it has ended, or to undefined once it or its session has gone. */
export function whenEnded(
  session: Pick<Session, 'gate' | 'watch' | 'isClosed'>,
  key: string,
): Promise<Call | undefined> {
  const { store } = session.gate
  return new Promise((resolve) => {
    const unsubscribe = store.subscribe(check)
    const unwatch = session.watch({ onChange() {}, onClose: check })
    function check(): void {
      const call = session.isClosed ? undefined : store.getState().calls[key]
      if (call && !isEnded(call)) return
      unsubscribe()
      unwatch()
      resolve(call)
    }
    check()
  })
}
