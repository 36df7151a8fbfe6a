import type { Sessions } from '../session/sessions.js'
import type { Database } from '../store/database.js'
import { findOutdated, findStalled, type Judge } from '../store/instances.js'
import { atMost } from '../at-most.js'

/** Few enough that a restart with much to recover leaves the pool to requests too. */
const AT_ONCE = 4
/** A `configure` that hangs for one conversation must not hold up the deadlines of the rest. */
const PATIENCE_MS = 2000

/** A sweep does whatever no notice will prompt: catching up after lost ones, deadlines, and recovery. */
export function createSweep(
  database: Database,
  sessions: Sessions,
  report: (error: unknown) => void,
): (judge: Judge) => Promise<void> {
  const repairing = new Set<string>()

  async function repairEach(queue: Iterable<[string, Set<string>]>): Promise<void> {
    for (const [id, dead] of queue) {
      if (repairing.has(id)) continue
      repairing.add(id)
      const repair = sessions.use(id, ({ ledger, gate }) => ledger.repair(gate, dead))
      await atMost(
        PATIENCE_MS,
        repair.catch(report).finally(() => repairing.delete(id)),
      )
    }
  }

  return async (judge) => {
    const seen = sessions.loaded().map((session) => session.seen())
    for (const id of await findOutdated(database, seen)) sessions.hear(['c', id])

    const stalled = await findStalled(database, judge)
    for (const { id, ledger } of sessions.loaded()) {
      if (ledger.needsRepair() && !stalled.has(id)) stalled.set(id, new Set())
    }
    const queue = stalled.entries()
    await Promise.all(Array.from({ length: AT_ONCE }, () => repairEach(queue)))
  }
}
