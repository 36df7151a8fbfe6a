import type { Database } from '../store/database.js'
import { endLease, renewLease, type Judge } from '../store/instances.js'

/** An instance's proof of life. */
export interface Lease {
  judge(): Judge
  /** The time on the database's clock, which is the one clock that all instances share. */
  now(): number
  end(): Promise<void>
}

const RENEWALS_PER_LEASE = 5

/** Takes a lease, and renews it until `end`. */
export async function holdLease(database: Database, instance: string, leaseMs: number): Promise<Lease> {
  /** The database's clock less the monotonic one. */
  let offset = -Infinity
  async function renewAndReadClock(): Promise<void> {
    const sent = performance.now()
    const time = await renewLease(database, instance, leaseMs)
    // It was read between sending and now. An offset that agrees with that stays, so a slow reply adds no error.
    offset = Math.min(Math.max(offset, time - performance.now()), time - sent)
  }

  await renewAndReadClock()
  let renewedAt = performance.now()
  let reapFrom = 0
  let renewing: Promise<void> | undefined
  const isOverdue = (): boolean => performance.now() - renewedAt > leaseMs / 2

  async function renew(): Promise<void> {
    await renewAndReadClock()
    // What kept this instance from renewing may have kept the others too. They get a whole lease to return.
    if (isOverdue()) reapFrom = performance.now() + leaseMs
    renewedAt = performance.now()
  }

  const timer = setInterval(() => {
    // The sweep reports a database that is down.
    renewing ??= renew()
      .catch(() => {})
      .finally(() => (renewing = undefined))
  }, leaseMs / RENEWALS_PER_LEASE)

  return {
    judge: () => ({ instance, mayReap: !isOverdue() && performance.now() >= reapFrom }),
    now: () => Math.floor(performance.now() + offset),
    async end() {
      clearInterval(timer)
      await renewing
      // If this fails, the lease lapses by itself.
      await endLease(database, instance).catch(() => {})
    },
  }
}
