import { setTimeout as sleep } from 'node:timers/promises'

/** Runs a statement, again if it meets a blip. `retried` warns that an earlier attempt may have been stored. */
export type Retrier = <T>(
  attempt: (isRetry: boolean) => Promise<T>,
) => Promise<{ value: T; retried: boolean }>

const DELAYS_MS = [50, 250, 700]
/** A statement that took this long to fail met a time-out, not a blip. */
const GIVE_UP_MS = 2000
/** Work that was queued behind a failure shares it, and does not wait out the same failure one by one. */
const SHARED_FAILURE_MS = 100

/** Makes the retrier for one conversation's statements. */
export function createRetrier(): Retrier {
  let failure: { error: unknown; at: number } | undefined

  return async (attempt) => {
    const began = performance.now()
    if (failure && began - failure.at < SHARED_FAILURE_MS) throw failure.error
    for (let tries = 0; ; tries++) {
      try {
        return { value: await attempt(tries > 0), retried: tries > 0 }
      } catch (error) {
        const delay = DELAYS_MS[tries]
        if (delay === undefined || performance.now() - began > GIVE_UP_MS) {
          failure = { error, at: performance.now() }
          throw error
        }
        await sleep(delay)
      }
    }
  }
}
