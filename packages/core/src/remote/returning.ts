import { parseArguments } from '../calls/arguments.js'
import { isEnded, type Call } from '../calls/call.js'
import type { CallEvent, StartEvent } from '../calls/event.js'
import type { Limits } from '../calls/limits.js'
import { maskArguments } from '../calls/mask.js'
import { isSameJson } from '../json/same-json.js'
import type { Calls } from '../store/calls.js'
import type { Refs } from './refs.js'

/** The remote calls of earlier turns that seem to have come back in this one, to give their results. */
export interface Returns {
  /** Whether a `start` names a remote call that still lacks its result. */
  expect(start: StartEvent): boolean
  /** Whether an event has been dealt with here. */
  take(event: CallEvent): boolean
  keys(): string[]
}

/**
 * Providers reuse ids, so a call is the earlier one only while it has the same arguments and asks nothing
 * new. Otherwise its events go to `replay` as a call of its own, and no earlier answer carries over.
 */
export function watchReturns(
  { calls, limits, keyOf }: { calls: Pick<Calls, 'get' | 'step'>; limits: Limits; keyOf: Refs['keyOf'] },
  replay: (event: CallEvent) => void,
): Returns {
  const expected = new Map<string, { start: StartEvent; earlier: Call; text: string; whole?: boolean }>()

  function differs(text: string, earlier: Call): boolean {
    if (!text.trim() || text === earlier.argsText) return false
    const parsed = parseArguments(text, limits)
    // A call that has ended keeps no sensitive value to compare.
    return (
      !!parsed.error ||
      !isSameJson(
        isEnded(earlier) ? maskArguments({ ...earlier, ...parsed }).args : parsed.args,
        earlier.args,
      )
    )
  }

  return {
    keys: () => [...expected.values()].map(({ earlier }) => earlier.key),
    expect(start) {
      const earlier = start.remote && calls.get(keyOf(start.ref) ?? '')
      if (
        !earlier ||
        earlier.reported ||
        earlier.name !== start.name ||
        earlier.id !== (start.id ?? earlier.id)
      )
        return false
      expected.set(start.ref, { start, earlier, text: '' })
      if (earlier.status === 'allowed') void calls.step(earlier.key, { status: 'running' })
      return true
    },
    take(event) {
      const { ref } = event
      const held = expected.get(ref)
      if (!held) return false
      if (event.type === 'delta') {
        if (!held.whole) held.text += event.text
        if (held.text.length <= limits.argumentSize) return true
      } else if (event.type === 'end') {
        held.text = event.text ?? held.text
        held.whole = true
      }
      if (event.type !== 'approval-request' && !differs(held.text, held.earlier)) return false
      expected.delete(ref)
      replay(held.start)
      replay({ type: 'delta', ref, text: held.text })
      if (held.whole) replay({ type: 'end', ref })
      if (event.type !== 'delta' && event.type !== 'end') replay(event)
      return true
    },
  }
}
