import type { Database } from '../store/database.js'
import { endLease, renewLease, type Judge } from '../store/instances.js'

/** An instance's proof of life. */
export interface Lease {
  judge(): Judge
  end(): Promise<void>
}

const RENEWALS_PER_LEASE = 5

/** Takes a lease, and renews it until `end`. */
export async function holdLease(database: Database, instance: string, leaseMs: number): Promise<Lease> {
  await renewLease(database, instance, leaseMs)
  let renewedAt = performance.now()
  let reapFrom = 0
  let renewing: Promise<void> | undefined
  const isOverdue = (): boolean => performance.now() - renewedAt > leaseMs / 2

  async function renew(): Promise<void> {
    await renewLease(database, instance, leaseMs)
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
    async end() {
      clearInterval(timer)
      await renewing
      // If this fails, the lease lapses by itself.
      await endLease(database, instance).catch(() => {})
    },
  }
}
