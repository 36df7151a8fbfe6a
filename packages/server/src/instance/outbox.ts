/** Hands stored jobs to the host, each on one instance at a time, until it has dealt with them. */
export interface Outbox {
  /** Looks for jobs in one conversation, or in all. */
  check(conversation?: string): void
  /** Takes no more jobs, and resolves when those in hand are dealt with. */
  stop(): Promise<unknown>
}

/** One kind of job. */
export interface Jobs<Job> {
  /** `busy` names the jobs that this instance has in hand. */
  claim(wanted: { conversations?: string[]; busy: string[]; limit: number }): Promise<Job[]>
  run(job: Job): Promise<unknown>
  finish(job: Job): Promise<unknown>
  postpone(job: Job): Promise<unknown>
  /** How many can be in hand together. */
  atOnce: number
}

const CLAIM_BATCH = 32

/** Starts nothing by itself: call `check`. */
export function createOutbox<Job extends { id: string }>(
  jobs: Jobs<Job>,
  report: (error: unknown) => void,
): Outbox {
  const inHand = new Map<string, Promise<void>>()
  /** Dealt with, though the database has yet to hear it. */
  const unrecorded = new Map<string, Job>()
  const wanted = new Set<string | undefined>()
  let claiming: Promise<void> | undefined
  let stopped = false
  const canClaim = (): boolean => wanted.size > 0 && inHand.size < jobs.atOnce && !stopped

  async function record(job: Job): Promise<void> {
    unrecorded.set(job.id, job)
    await jobs.finish(job)
    unrecorded.delete(job.id)
  }

  async function hand(job: Job): Promise<void> {
    try {
      await jobs.run(job)
    } catch (error) {
      // A job that was cut short by closing goes to the next instance without delay.
      if (stopped) return
      report(error)
      return void (await jobs.postpone(job))
    }
    await record(job)
  }

  /** One claim at a time, so that `busy` is never out of date. */
  async function claimWanted(): Promise<void> {
    for (const job of [...unrecorded.values()]) await record(job)
    while (canClaim()) {
      const names = [...wanted]
      wanted.clear()
      const limit = Math.min(CLAIM_BATCH, jobs.atOnce - inHand.size)
      const claimed = await jobs.claim({
        conversations: names.includes(undefined) ? undefined : (names as string[]),
        busy: [...inHand.keys(), ...unrecorded.keys()],
        limit,
      })
      if (claimed.length === limit) for (const name of names) wanted.add(name)
      for (const job of stopped ? [] : claimed) {
        const handing = hand(job)
          .catch(report)
          .finally(() => {
            inHand.delete(job.id)
            claim()
          })
        inHand.set(job.id, handing)
      }
    }
  }

  function claim(): void {
    if (!canClaim()) return
    claiming ??= claimWanted()
      // The sweep reports a database that is down, and checks everything again.
      .catch(() => wanted.clear())
      .finally(() => {
        claiming = undefined
        claim()
      })
  }

  return {
    check(conversation) {
      wanted.add(conversation)
      claim()
    },
    stop() {
      stopped = true
      return Promise.all([claiming, ...inHand.values()])
    },
  }
}
