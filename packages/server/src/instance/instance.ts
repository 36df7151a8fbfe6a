import { randomUUID } from 'node:crypto'
import type { ServerLimits } from '../limits.js'
import type { MayAnswer } from '../people/may-answer.js'
import { createSessions, type Configure, type Sessions } from '../session/sessions.js'
import { createCallLender, type CallLender } from '../store/calls.js'
import type { Database } from '../store/database.js'
import { createNotifier, readNotices, type Notice } from '../store/notices.js'
import { findOwnerless, setOwner } from '../store/questions.js'
import { atMost } from '../at-most.js'
import { questionJobs, turnJobs, type AskedQuestion, type EndedTurn } from './jobs.js'
import { holdLease } from './lease.js'
import { createOutbox } from './outbox.js'
import { createSweep } from './sweep.js'

/** Follows the questions of every conversation. What `onChange` leaves out is not known, and could be any. */
export interface QuestionWatcher {
  onChange(conversation?: string, owner?: string): void
  onClose(): void
}

/** One running server among those that share a database. */
export interface Instance {
  database: Database
  sessions: Sessions
  lender: CallLender
  /** The time on the database's clock. */
  now(): number
  watchQuestions(watcher: QuestionWatcher): () => void
  stop(graceMs: number): Promise<void>
}

/** What an instance runs on. */
export interface InstanceOptions {
  configure: Configure
  onTurnEnd?(turn: EndedTurn): unknown
  onQuestion?(question: AskedQuestion): unknown
  mayAnswer?: MayAnswer
  limits: ServerLimits
  leaseMs: number
  idleMs: number
  report(error: unknown): void
}

const MAX_SWEEP_INTERVAL_MS = 2000

/** Takes a lease, listens to the other instances, and sweeps until stopped. */
export async function startInstance(database: Database, options: InstanceOptions): Promise<Instance> {
  const { configure, onTurnEnd, onQuestion, mayAnswer, limits, leaseMs, idleMs } = options
  const id = randomUUID()
  const lease = await holdLease(database, id, leaseMs)
  const notifyOthers = createNotifier(database, id)
  const lender = createCallLender(database)
  const watchers = new Set<QuestionWatcher>()
  let sweeping: Promise<void> | undefined
  let isDown = false
  let stopped = false
  /** What closing cuts short is no fault. */
  const report = (error: unknown): void => void (stopped || options.report(error))

  const sessions: Sessions = createSessions(database, configure, {
    instance: id,
    limits,
    lender,
    mayAnswer,
    now: lease.now,
    report,
    notify(notice) {
      notifyOthers(notice)
      if (notice[0] !== 'c') hear(notice)
    },
    onTurnOver: (conversation) => turns?.check(conversation),
    onAsked: (conversation) => questions?.check(conversation),
  })
  const turns = onTurnEnd && createOutbox(turnJobs({ database, lease, sessions }, onTurnEnd), report)
  const questions = onQuestion && createOutbox(questionJobs({ database, lease }, onQuestion), report)
  const sweep = createSweep(database, sessions, report)

  function hear(notice: Notice): void {
    if (notice[0] === 'q') for (const watcher of watchers) watcher.onChange(notice[1], notice[2])
    else sessions.hear(notice)
  }

  /** Questions stored by the first schema name no owner, and only `configure` knows who that is. */
  async function findOwners(): Promise<void> {
    for (const conversation of await findOwnerless(database)) {
      if (stopped) return
      const finding = sessions.ownerOf(conversation).then((owner) => setOwner(database, conversation, owner))
      await atMost(MAX_SWEEP_INTERVAL_MS, finding.catch(report))
    }
  }

  async function sweepOnce(): Promise<void> {
    sessions.evictIdle(idleMs)
    try {
      await sweep(lease.judge())
      turns?.check()
      questions?.check()
      for (const watcher of watchers) watcher.onChange()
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
    onMessage: (payload) => readNotices(payload, id).forEach(hear),
    onConnect: sweepNow,
  })
  const timer = setInterval(sweepNow, Math.min(leaseMs / 5, MAX_SWEEP_INTERVAL_MS))
  sweepNow()
  findOwners().catch(report)

  return {
    database,
    sessions,
    lender,
    now: lease.now,
    watchQuestions(watcher) {
      if (stopped) watcher.onClose()
      else watchers.add(watcher)
      return () => void watchers.delete(watcher)
    },
    async stop(graceMs) {
      const deadline = performance.now() + graceMs
      const left = (): number => Math.max(0, deadline - performance.now())
      stopped = true
      clearInterval(timer)
      for (const watcher of watchers) watcher.onClose()
      await atMost(left(), Promise.all([turns?.stop(), questions?.stop(), sweeping]))
      await sessions.close(left())
      stopListening()
      await lease.end()
    },
  }
}
