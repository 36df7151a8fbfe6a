import { isEnded, type Call } from '../calls/call.js'
import { reduce, type Change } from '../calls/reduce.js'
import { compact } from '../values/compact.js'
import type { CallStore } from './call-store.js'
import type { Ledger } from './ledger.js'

/** A change, or a way to work it out from the call as it is when its turn comes. */
export type Proposal = Change | ((call: Call) => Change | undefined)

/** Has the ledger save a change together with the next one. Gives the call after both, or nothing if it did not. */
export type Shortcut = (next: Call, previous: Call) => Promise<Call | undefined>

/** The one step that every change of status goes through. */
export interface Committer {
  /**
   * Resolves to the changed call, or to undefined when its status or `revision` has moved on. Without a
   * ledger the change is made before this returns. Rejects when the ledger does. After a `shortcut`, the store
   * holds the call a change further on.
   */
  commit(key: string, proposal: Proposal, revision?: number, shortcut?: Shortcut): Promise<Call | undefined>
  /** Commits a change that nobody waits on. Never rejects: a ledger's error goes to `onFault`. */
  step(key: string, proposal: Proposal, revision?: number): Promise<Call | undefined>
  /** Adds a new call. */
  insert(call: Call): void
  /** Takes a call that was committed elsewhere, unless ours is newer. */
  adopt(call: Call): void
  /** The time by which deadlines are set and judged. */
  now(): number
  /** Runs a task after every commit made so far. */
  inOrder<T>(task: () => T | Promise<T>): Promise<T>
}

/** Where commits are kept, and who hears of them. */
export interface CommitHooks {
  ledger?: Ledger
  /** Runs after each change, and is where effects start. `previous` is given for our own commits. */
  onStatus(call: Call, previous?: Call): void
  /** The ledger could not take a change to this call. */
  onFault(key: string, fault: Error): void
}

/** Makes the commit step over a store. */
export function createCommitter(
  calls: Pick<CallStore, 'get' | 'put'>,
  { ledger, onStatus, onFault }: CommitHooks,
): Committer {
  let tail: Promise<unknown> = Promise.resolve()
  const now = (): number => ledger?.now?.() ?? Date.now()

  async function inOrder<T>(task: () => T | Promise<T>): Promise<T> {
    if (!ledger) return task()
    const done = tail.then(task)
    tail = done.catch(() => {})
    return done
  }

  function accept(call: Call, previous?: Call, saved = call): void {
    const known = calls.get(call.key)
    if (previous && !known) return
    if (!known || known.revision < saved.revision) calls.put(saved)
    onStatus(call, previous)
  }

  const attempt: Committer['commit'] = async (key, proposal, revision, shortcut) => {
    for (;;) {
      const call = calls.get(key)
      if (!call || (revision ?? call.revision) !== call.revision) return undefined
      const change = typeof proposal === 'function' ? proposal(call) : proposal
      const reduced = change && reduce(call, change, now())
      if (!reduced) return undefined
      const next = ledger?.fit?.(reduced) ?? reduced
      const further = shortcut && (await shortcut(next, call))
      const winner = !further && ledger && (await ledger.commit(next, call))
      if (!winner) {
        // What the tool printed while the ledger was writing is newer than what was committed.
        const latest = calls.get(key) ?? call
        const { output, outputCut, progress } = latest
        const needsNoMerge = latest === call || isEnded(next)
        accept(needsNoMerge ? next : compact({ ...next, output, outputCut, progress }), call, further)
        return next
      }
      if (winner.revision < next.revision) throw new Error(`The stored call ${key} is behind this gate's.`)
      accept(winner)
    }
  }

  const commit: Committer['commit'] = (...given) => inOrder(() => attempt(...given))

  return {
    now,
    inOrder,
    commit,
    adopt: (call) => accept(call),
    step: (key, proposal, revision) =>
      commit(key, proposal, revision).catch((fault: Error) => void onFault(key, fault)),
    insert(call) {
      // Queued before subscribers hear of the call, so that a change which one of them makes comes after it.
      if (ledger) inOrder(() => ledger.commit(call)).catch((fault: Error) => onFault(call.key, fault))
      accept(call)
    },
  }
}
