import type { Sessions } from '../session/sessions.js'
import type { Database } from '../store/database.js'
import { findOutdated, findStalled, type Judge } from '../store/instances.js'

/** Few enough that a restart with much to recover leaves the pool to requests too. */
const AT_ONCE = 4

/** Does whatever no notice will prompt: catching up after lost ones, deadlines, and recovery from deaths and faults. */
export async function sweep(
  database: Database,
  sessions: Sessions,
  judge: Judge,
  report: (error: unknown) => void,
): Promise<void> {
  const seen = sessions.loaded().map((session) => session.seen())
  for (const id of await findOutdated(database, seen)) sessions.hear(['c', id])

  const stalled = await findStalled(database, judge)
  for (const { id, ledger } of sessions.loaded()) {
    if (ledger.needsRepair() && !stalled.has(id)) stalled.set(id, new Set())
  }
  const queue = stalled.entries()
  async function work(): Promise<void> {
    for (const [id, dead] of queue)
      await sessions.use(id, ({ ledger, gate }) => ledger.repair(gate, dead)).catch(report)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
}
