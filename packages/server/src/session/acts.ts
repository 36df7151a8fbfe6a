import type { Call, Reply } from '@callgate/core'

/** What the server knows of a person's command, and the gate does not. */
export interface Act {
  who?: string
  whoId?: string
  /** For a reply or a completion: what the person said. */
  reply?: Reply['action']
  /** Gives the check that a change must pass before it is stored, if it needs one. The check rejects to refuse it. */
  checkFor?(call: Call, previous: Call): (() => Promise<void>) | undefined
}

/** Tells the ledger whose command a commit belongs to. */
export interface Acts {
  /** Runs a command on the gate. Those for one call go one after another. */
  perform<T>(key: string, act: Act, command: () => Promise<T>): Promise<T>
  of(key: string): Act | undefined
}

/** Makes one conversation's record of the commands under way. */
export function createActs(): Acts {
  const current = new Map<string, { act: Act; done: Promise<unknown> }>()
  return {
    async perform(key, act, command) {
      while (current.has(key)) await current.get(key)!.done
      const outcome = Promise.resolve()
        .then(command)
        .finally(() => current.delete(key))
      current.set(key, { act, done: outcome.catch(() => {}) })
      return outcome
    },
    of: (key) => current.get(key)?.act,
  }
}
