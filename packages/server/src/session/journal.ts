import { isSameJson } from '@callgate/core/internal'
import { headOf } from '../protocol.js'
import type { Changes, ConversationRows } from '../store/conversation.js'
import { forRetry, hasClaim, needsWorker, type Write } from '../store/write.js'
import type { StoredCalls } from './stored-calls.js'
import { isPredictable, predictChanges } from './predict.js'
import { createRetrier } from './retrier.js'

/** Keeps an instance's copy in step with a conversation's rows, one statement at a time. */
export interface Journal {
  /** Resolves to whether the write took effect. If a call's did not, the copy has what is stored instead. */
  write(write: Write): Promise<boolean>
  /** Resolves once the copy has all that was stored when it was called. */
  sync(): Promise<void>
  isBusy(): boolean
}

/** What a journal works on, and whom it tells. */
export interface JournalOptions {
  rows: ConversationRows
  storedCalls: StoredCalls
  instance: string
  /** Whether something in this process will be handed calls as they end, and cannot fetch their results. */
  needsResults(): boolean
  /** Called before any waiter hears of the statement that brought the stamp. */
  onGrantsStamp(stamp: string): void
  /** The copy has changed. `foreign` names the calls that changed other than by a write that won here. */
  onChanges(changes: Changes, foreign: string[], heldBefore: Map<string, string>): void
  onWritten(): void
  /** The conversation has been deleted. Returns the error for those who wait. */
  onGone(): Error
}

interface Waiter<T> {
  resolve(value: T): void
  reject(error: unknown): void
}
type Queued = Waiter<boolean> & { write: Write }

const MAX_BATCH = 256

/** Writes that arrive while a statement is under way go together in the next, and so share one flush to disk. */
export function createJournal({ rows, storedCalls, instance, ...hooks }: JournalOptions): Journal {
  const queue: Queued[] = []
  const readers: Waiter<void>[] = []
  /** The revisions that were won here and have not reached the copy yet. */
  const wonHere = new Map<string, number>()
  const retrying = createRetrier()
  let busy = false

  function publish(changes: Changes, recognise?: () => void): void {
    const { held } = storedCalls
    const before = changes.calls.map(({ key }) => storedCalls.entries.get(key)?.call.revision)
    storedCalls.apply(changes)
    recognise?.()
    const foreign = changes.calls.filter(
      ({ key, head }, index) =>
        !head || (head.revision !== before[index] && head.revision !== wonHere.get(key)),
    )
    wonHere.clear()
    const keys = foreign.sort((a, b) => a.position - b.position).map((row) => row.key)
    hooks.onChanges(changes, keys, held)
  }

  function win({ write, resolve }: Queued): void {
    if (write.type === 'call') wonHere.set(write.call.key, write.call.revision)
    resolve(true)
  }

  /** A retry loses to its own first attempt, when that was stored and only the reply went missing. */
  function isStored(write: Write): boolean {
    if (write.type !== 'call') return false
    const entry = storedCalls.entries.get(write.call.key)
    if (!entry || (needsWorker(write.call) && !write.keepsWorker && entry.worker !== instance)) return false
    return (
      entry.call.argsText === write.call.argsText &&
      isSameJson(headOf(entry.call), JSON.parse((entry.call.deferredResult && write.brief) || write.data))
    )
  }

  async function read(recognise?: () => void): Promise<void> {
    const { value: changes } = await retrying(() => rows.read(storedCalls.seq, hooks.needsResults()))
    if (!changes) throw hooks.onGone()
    hooks.onGrantsStamp(changes.grantsStamp)
    publish(changes, recognise)
  }

  async function writeBatch(batch: Queued[]): Promise<void> {
    const writes = batch.map((queued) => queued.write)
    const { value: written, retried } = await retrying((isRetry) =>
      rows.write(isRetry ? writes.map(forRetry) : writes),
    )
    if (!written) throw hooks.onGone()
    hooks.onGrantsStamp(written.grantsStamp)
    hooks.onWritten()
    batch.filter((_, index) => written.won[index]).forEach(win)
    const lost = batch.filter((_, index) => !written.won[index])
    if (written.base === storedCalls.seq && writes.every(isPredictable))
      publish(predictChanges(storedCalls, writes, written, instance))
    else await read(() => lost.filter(({ write }) => retried && isStored(write)).forEach(win))
    for (const { resolve } of lost) resolve(false)
  }

  function takeBatch(): Queued[] {
    const lone = queue.slice(0, MAX_BATCH).findIndex(({ write }) => hasClaim(write))
    return queue.splice(0, lone < 0 ? MAX_BATCH : lone || 1)
  }

  async function drain(): Promise<void> {
    while (queue.length > 0 || readers.length > 0) {
      const batch = takeBatch()
      const waiting = readers.splice(0)
      try {
        await (batch.length > 0 ? writeBatch(batch) : read())
        for (const reader of waiting) reader.resolve()
      } catch (error) {
        for (const waiter of [...batch, ...waiting]) waiter.reject(error)
      }
      // Lets those who were just answered queue their next writes, and lets I/O in between an embedded database's.
      await new Promise(setImmediate)
    }
    busy = false
  }

  function wake(): void {
    if (busy) return
    busy = true
    queueMicrotask(drain)
  }

  return {
    write: (write) =>
      new Promise((resolve, reject) => {
        queue.push({ write, resolve, reject })
        wake()
      }),
    sync: () =>
      new Promise((resolve, reject) => {
        readers.push({ resolve, reject })
        wake()
      }),
    isBusy: () => busy,
  }
}
