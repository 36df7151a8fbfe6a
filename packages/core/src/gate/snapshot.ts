import { isEnded, type Call } from '../calls/call.js'
import { asStopped } from '../calls/reduce.js'
import { versionFor } from '../grants/choices.js'
import type { Grant } from '../grants/grant-store.js'
import type { Calls } from '../store/calls.js'
import { VersionedList } from '../values/versioned-list.js'

/** A conversation's calls and its session choices, as versioned JSON. Snapshots share calls, so change none. */
export interface Snapshot {
  /** 2 when it holds a kind of rule that version 1 lacked. */
  version: 1 | 2
  sessionId: string
  calls: Call[]
  grants: Grant[]
}

/** Takes snapshots at a cost that depends on what has changed since the last, not on the length of the chat. */
export interface Snapshots {
  take(sessionId: string, grants: Grant[]): Snapshot
  /** Hears of each call that is written or dropped. */
  note(key: string, dropped?: boolean): void
}

/** The calls as the last snapshot had them. */
interface Copy {
  list: VersionedList<Call>
  /** Where each call is in the list. */
  places: Map<string, number>
  /** The calls that have changed since. */
  stale: Set<string>
  /** The calls that were saved as stopped, by the turn whose stream was open. */
  held: Map<string, Set<string>>
}

/** Makes the owner of a gate's saved copy, which is kept from the first snapshot on. */
export function createSnapshots(
  calls: Pick<Calls, 'get' | 'all'>,
  isHeld: (turn: string) => boolean,
): Snapshots {
  let copy: Copy | undefined

  function catchUp(): VersionedList<Call> {
    copy ??= {
      list: new VersionedList(),
      places: new Map(),
      held: new Map(),
      stale: new Set(calls.all().map(({ key }) => key)),
    }
    const { list, places, held, stale } = copy
    for (const [turn, keys] of held) {
      if (isHeld(turn)) continue
      held.delete(turn)
      for (const key of keys) stale.add(key)
    }
    for (const key of stale) {
      let call = calls.get(key)!
      const wasOpen = !isEnded(call)
      // A turn whose stream is open can never finish from a snapshot.
      if (wasOpen && isHeld(call.turn)) {
        held.set(call.turn, (held.get(call.turn) ?? new Set<string>()).add(key))
        call = asStopped(call)
      }
      if (!places.has(key)) places.set(key, places.size)
      // Until a call runs, its arguments may grow in place, and are what is judged. After that it may print every frame.
      list.set(
        places.get(key)!,
        wasOpen && call.status !== 'running' ? JSON.parse(JSON.stringify(call)) : { ...call },
      )
    }
    stale.clear()
    return list
  }

  return {
    note(key, dropped) {
      if (dropped) copy = undefined
      else copy?.stale.add(key)
    },
    take(sessionId, grants) {
      const read = catchUp().freeze()
      let listed: Call[] | undefined
      return {
        version: versionFor(grants),
        sessionId,
        // Most snapshots are replaced before anyone saves them, so the list is made when it is first read.
        get calls() {
          return (listed ??= read())
        },
        set calls(replacement) {
          listed = replacement
        },
        grants: structuredClone(grants),
      }
    },
  }
}
