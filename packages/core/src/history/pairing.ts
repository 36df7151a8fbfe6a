import type { HistoryCall, HistoryResult } from './history-format.js'

/** A call, and the result that it has been given so far. */
export interface Slot {
  call: HistoryCall
  /** The id to write. */
  id: string | undefined
  index: number
  turn: Turn
  found?: Found
}

/** A result, and where it stands. */
export interface Found {
  result: HistoryResult
  index: number
  /** The turn whose results may stand here. */
  after: Turn | undefined
}

/** The calls of one model turn. */
export interface Turn {
  slots: Slot[]
  /** The index of its last message. */
  end: number
  /** The index of the last message that is in the place for its results. Equals `end` if there is none. */
  resultsEnd: number
}

/** The calls of one batch that share a key. Those before `next` have results. */
interface Queue {
  slots: Slot[]
  batch: number
  next: number
}

/** Finds the call that a result belongs to. */
export interface Pairing {
  /** `batch` is the same for calls that were made together, with no other message between them. */
  add(slot: Slot, batch: number): void
  /** The first unanswered match in the nearest batch that has one. */
  open(result: HistoryResult): Slot | undefined
  /** The matches in the nearest batch that has any. */
  latest(result: HistoryResult): Slot[]
}

/** Pairs by id, or by name and then by id where both sides have one. */
export function createPairing(byName: boolean | undefined): Pairing {
  const waiting = new Map<string, Queue[]>()
  const newest = new Map<string, Queue>()
  const callKeys = ({ id = '', name }: HistoryCall): string[] => (byName ? [`${name}\0${id}`, name] : [id])
  const resultKeys = ({ id = '', name = '' }: HistoryResult): string[] =>
    byName ? (id ? [`${name}\0${id}`, `${name}\0`] : [name]) : [id]

  function firstOpen(key: string): Slot | undefined {
    const queues = waiting.get(key)
    for (let queue; (queue = queues?.at(-1)); queues?.pop()) {
      while (queue.slots[queue.next]?.found) queue.next++
      if (queue.next < queue.slots.length) return queue.slots[queue.next]
    }
    return undefined
  }

  return {
    add(slot, batch) {
      for (const key of callKeys(slot.call)) {
        const queues = waiting.get(key) ?? []
        let queue = queues.at(-1)
        if (queue?.batch !== batch) queues.push((queue = { slots: [], batch, next: 0 }))
        queue.slots.push(slot)
        waiting.set(key, queues)
        newest.set(key, queue)
      }
    },
    open: (result) =>
      resultKeys(result).reduce<Slot | undefined>((slot, key) => slot ?? firstOpen(key), undefined),
    latest: (result) =>
      resultKeys(result)
        .map((key) => newest.get(key))
        .find(Boolean)?.slots ?? [],
  }
}
