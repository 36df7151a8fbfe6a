/** How much may happen in a row with no person involved. */
export interface CapLimits {
  /** How many calls in a row policy may answer. The next one waits for a person. Default: no limit. */
  maxAutomaticAnswers?: number
  /** How many batches in a row may go with no person involved. The next one waits for Retry. Default: 20. */
  maxAutomaticRuns?: number
}

/** Counts what has happened since a person last acted. Each batch restarts a backend's own count of steps. */
export interface Cap {
  /** Counts a call, and says whether policy may answer it. */
  takeAnswer(): boolean
  /** Counts a batch, and gives the reason if it may not go. */
  takeRun(): Error | undefined
  reset(): void
}

/** Makes the cap for one link. */
export function createCap({ maxAutomaticAnswers = Infinity, maxAutomaticRuns = 20 }: CapLimits): Cap {
  for (const [name, limit] of Object.entries({ maxAutomaticAnswers, maxAutomaticRuns }))
    if (!(limit >= 0)) throw new TypeError(`${name} must be a number, zero or more.`)
  let answers = 0
  let runs = 0
  return {
    takeAnswer: () => ++answers <= maxAutomaticAnswers,
    takeRun: () =>
      ++runs > maxAutomaticRuns
        ? new Error(`The agent was paused after ${maxAutomaticRuns} runs with no person involved.`)
        : undefined,
    reset: () => void (answers = runs = 0),
  }
}
