import { setTimeout as sleep } from 'node:timers/promises'
import type { Database } from './database.js'

/** Says that a conversation (`c`), its questions (`q`) or a person's grants (`p`) changed. Hearers read the data. */
export type Notice = ['c' | 'p', id: string] | ['q', id: string, owner?: string]

/** PostgreSQL refuses a payload of 8,000 bytes. */
const MAX_PAYLOAD_BYTES = 7000
/** A notice wakes every instance, so those that follow one closely go together. */
const GAP_MS = 10
/** A busy instance waits longer: a millisecond for each notice that it has just sent, up to this. */
const MAX_GAP_MS = 50

/** Sends notices as few payloads. `from` lets an instance pass over its own. */
export async function sendNotices(database: Database, from: string, notices: Notice[]): Promise<void> {
  let batch: Notice[] = []
  let bytes = 0
  const flush = (): Promise<void> => database.notify(JSON.stringify({ version: 1, from, notices: batch }))
  for (const notice of notices) {
    const size = Buffer.byteLength(JSON.stringify(notice)) + 1
    if (bytes + size > MAX_PAYLOAD_BYTES) {
      await flush()
      batch = []
      bytes = 0
    }
    batch.push(notice)
    bytes += size
  }
  if (batch.length > 0) await flush()
}

/** The notices in a payload, or none if it is `self`'s own or not Callgate's. */
export function readNotices(payload: string, self: string): Notice[] {
  try {
    const { version, from, notices } = JSON.parse(payload) as Record<string, unknown>
    return version === 1 && from !== self ? (notices as Notice[]).filter(Array.isArray) : []
  } catch {
    return []
  }
}

/**
 * Returns a function that tells the other instances of a change, gathering those made meanwhile.
 * A NOTIFY inside each write would put every commit in the cluster in single file. A notice that is lost
 * costs only time, since each sweep compares what an instance holds with what is stored.
 */
export function createNotifier(database: Database, from: string): (notice: Notice) => void {
  const waiting = new Map<string, Notice>()
  let sending = false

  async function drain(): Promise<void> {
    while (waiting.size > 0) {
      const notices = [...waiting.values()]
      waiting.clear()
      await sendNotices(database, from, notices).catch(() => {})
      await sleep(Math.min(Math.max(GAP_MS, notices.length), MAX_GAP_MS))
    }
    sending = false
  }

  return (notice) => {
    waiting.set(notice.join(''), notice)
    if (sending) return
    sending = true
    setImmediate(drain)
  }
}
