import type { Call, CallError } from '../calls/call.js'
import { maskArguments } from '../calls/mask.js'
import { isSameJson } from '../json/same-json.js'
import { isSameJsonText } from '../json/same-text.js'
import type { Calls } from '../store/calls.js'

/** Notices a model that makes the same call again and again. */
export interface Loops {
  /** Whether a person has denied a call to the same tool with the same arguments. */
  wasDenied(call: Call): boolean
  /** Takes a call whose arguments are whole, once or several times. Gives its error if it passes the limit. */
  count(call: Call): CallError | undefined
  /** The model has answered without a call, so the next one starts a new run. */
  endRun(): void
}

/** Makes a gate's guard against loops. `limit` is how many identical calls may come in a row. */
export function createLoops(calls: Pick<Calls, 'get' | 'deniedKeys'>, limit: number): Loops {
  let run: { toolId: string; argsText: string; keys: string[] } | undefined
  return {
    wasDenied(call) {
      // An ended call keeps no sensitive values.
      const { args, argsText } = maskArguments(call)
      return calls.deniedKeys(call.toolId).some((key) => {
        const denied = calls.get(key)
        // The parsed values tell most calls apart at once. Only the text has every digit.
        return !!denied && isSameJson(denied.args, args) && isSameJsonText(denied.argsText, argsText)
      })
    },
    count({ key, toolId, argsText, parentKey }) {
      if (limit === Infinity || parentKey) return undefined
      if (!run?.keys.includes(key)) {
        if (run?.toolId !== toolId || !isSameJsonText(run.argsText, argsText))
          run = { toolId, argsText, keys: [] }
        if (run.keys.length < Math.max(limit, 1)) run.keys.push(key)
      }
      if (run.keys.includes(key)) return undefined
      const message = `This call did not run: it passes the limit of ${limit} identical calls in a row. Stop repeating it. Do something else, or answer the user.`
      return { code: 'limit', message }
    },
    endRun: () => void (run = undefined),
  }
}
