import { randomUUID } from 'node:crypto'
import { createSessions, type Configure, type Sessions } from '../session/sessions.js'
import type { Database } from '../store/database.js'
import { createNotifier, readNotices } from '../store/notices.js'
import { atMost } from './at-most.js'
import { createContinuations, type EndedTurn } from './continuations.js'
import { holdLease } from './lease.js'
import { createSweep } from './sweep.js'

/** One running server among those that share a database. */
export interface Instance {
  database: Database
  sessions: Sessions
  stop(graceMs: number): Promise<void>
}

/** What an instance runs on. */
export interface InstanceOptions {
  configure: Configure
  onTurnEnd?(turn: EndedTurn): unknown
  leaseMs: number
  idleMs: number
  report(error: unknown): void
}

const MAX_SWEEP_INTERVAL_MS = 2000

/** Takes a lease, listens to the other instances, and sweeps until stopped. */
export async function startInstance(database: Database, options: InstanceOptions): Promise<Instance> {
  const { configure, onTurnEnd, leaseMs, idleMs } = options
  const id = randomUUID()
  const lease = await holdLease(database, id, leaseMs)
  const notifyOthers = createNotifier(database, id)
  let sweeping: Promise<void> | undefined
  let isDown = false
  let stopped = false
  /** What closing cuts short is no fault. */
  const report = (error: unknown): void => void (stopped || options.report(error))

  const sessions: Sessions = createSessions(database, configure, {
    instance: id,
    report,
    notify(notice) {
      notifyOthers(notice)
      if (notice[0] === 'p') sessions.hear(notice)
    },
    onTurnOver: (conversation) => continuations?.check(conversation),
  })
  const continuations = onTurnEnd && createContinuations({ database, lease, sessions, onTurnEnd, report })

  const sweep = createSweep(database, sessions, report)

  async function sweepOnce(): Promise<void> {
    sessions.evictIdle(idleMs)
    try {
      await sweep(lease.judge())
      continuations?.check()
      isDown = false
    } catch (error) {
      if (!isDown) report(error)
      isDown = true
    }
  }

  function sweepNow(): void {
    if (!stopped) sweeping ??= sweepOnce().finally(() => (sweeping = undefined))
  }

  const stopListening = database.listen({
    onMessage: (payload) => readNotices(payload, id).forEach(sessions.hear),
    onConnect: sweepNow,
  })
  const timer = setInterval(sweepNow, Math.min(leaseMs / 5, MAX_SWEEP_INTERVAL_MS))
  sweepNow()

  return {
    database,
    sessions,
    async stop(graceMs) {
      const deadline = performance.now() + graceMs
      const left = (): number => Math.max(0, deadline - performance.now())
      stopped = true
      clearInterval(timer)
      await atMost(left(), Promise.all([continuations?.stop(), sweeping]))
      await sessions.close(left())
      stopListening()
      await lease.end()
    },
  }
}
