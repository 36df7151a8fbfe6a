import { isEnded, type Call, type CallError } from '../calls/call.js'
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

interface Run {
  toolId: string
  argsText: string
  keys: string[]
}

/**
 * Makes a gate's guard against loops. `limit` is how many identical calls may come in a row. A run goes on from
 * the calls that a gate starts with, unless they ended before `since`: a ledger does not keep `endsRun`.
 */
export function createLoops(
  calls: Pick<Calls, 'get' | 'all' | 'patch' | 'deniedKeys'>,
  limit: number,
  since: number,
): Loops {
  let run: Run | undefined
  let isResumed = false
  const topLevel = (): Call[] => calls.all().filter(({ parentKey }) => !parentKey)

  /** The run that a call goes on with, from the calls that came before a reload. */
  function resume(call: Call): Run {
    const { key, toolId, argsText, fields } = call
    const all = topLevel()
    const earlier = all.slice(
      0,
      all.findIndex((other) => other.key === key),
    )
    const shown = maskArguments(call).argsText
    const isInRun = ({ sourceText, ...other }: Call): boolean =>
      !other.endsRun &&
      other.toolId === toolId &&
      isSameJsonText(
        maskArguments({ ...other, fields, argsText: sourceText ?? other.argsText }).argsText,
        shown,
      )
    const isStale = (earlier.at(-1)?.endedAt ?? Infinity) < since
    const same = isStale ? [] : earlier.slice(earlier.findLastIndex((other) => !isInRun(other)) + 1)
    return { toolId, argsText, keys: same.slice(0, Math.max(limit, 1)).map((other) => other.key) }
  }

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
    count(call) {
      const { key, toolId, argsText, parentKey } = call
      if (limit === Infinity || parentKey) return undefined
      if (!isResumed) run = resume(call)
      isResumed = true
      if (!run?.keys.includes(key)) {
        if (run?.toolId !== toolId || !isSameJsonText(run.argsText, argsText))
          run = { toolId, argsText, keys: [] }
        if (run.keys.length < Math.max(limit, 1)) run.keys.push(key)
      }
      if (run.keys.includes(key)) return undefined
      const message = `This call did not run: it passes the limit of ${limit} identical calls in a row. Stop repeating it. Do something else, or answer the user.`
      return { code: 'limit', message }
    },
    endRun() {
      const last = limit < Infinity && (run || !isResumed) && topLevel().findLast(isEnded)
      if (last) calls.patch(last.key, { endsRun: true })
      run = undefined
      isResumed = true
    },
  }
}
