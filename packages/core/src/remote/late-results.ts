import { parseArguments } from '../calls/arguments.js'
import { isEnded, type Call } from '../calls/call.js'
import type { ResultEvent } from '../calls/event.js'
import type { Limits } from '../calls/limits.js'
import { MASK, secretsOf, sensitiveNames } from '../calls/mask.js'
import type { Change } from '../calls/reduce.js'
import { reportedEnd } from './backend-changes.js'

/** Masks what a backend reports of a call that has ended here, and so has lost its sensitive values. */
export interface LateResults {
  /** Hears of each change that this gate commits. */
  follow(call: Call, previous: Call): void
  /** Takes the arguments that a backend gives for a call after its end. */
  noteArguments(call: Call, text: string): void
  /** The end that a backend reports. If the values are no longer known, all that it says is masked. */
  endOf(call: Call, event: ResultEvent): Change
  release(key: string): void
}

/** Makes the owner of those values, which stay in memory alone, and only until the backend has reported. */
export function createLateResults(limits: Limits): LateResults {
  const secrets = new Map<string, string[]>()
  const hasLostSecrets = (call: Call): boolean => isEnded(call) && sensitiveNames(call).length > 0

  return {
    follow(call, previous) {
      if (call.reported) secrets.delete(call.key)
      // Arguments that were cut off may have reached the backend whole.
      else if (call.remote && hasLostSecrets(call) && previous.status !== 'streaming')
        secrets.set(call.key, secretsOf(previous))
    },
    noteArguments({ key, fields }, text) {
      const formerSecrets = secrets.get(key)
      if (!formerSecrets) return
      const parsed = parseArguments(text, limits)
      if (parsed.error) secrets.delete(key)
      else secrets.set(key, secretsOf({ ...parsed, fields, formerSecrets }))
    },
    endOf(call, event) {
      const formerSecrets = secrets.get(call.key)
      if (formerSecrets) return { ...reportedEnd(call, event), formerSecrets }
      const hidden = hasLostSecrets(call) && { result: MASK, error: event.error && MASK }
      return reportedEnd(call, { ...event, ...hidden })
    },
    release: (key) => void secrets.delete(key),
  }
}
