import { setTimeout as sleep } from 'node:timers/promises'
import { isWaiting, type Call } from '@callgate/core'
import type { Instance } from '../instance/instance.js'
import type { ServerLimits } from '../limits.js'
import { memberOf, type Access, type Member } from '../people/access.js'
import type { MayAnswer } from '../people/may-answer.js'
import { argsFor, headFor } from '../people/shown.js'
import { HEARTBEAT_MS, PROTOCOL_VERSION, type InboxEntry, type InboxUpdate } from '../protocol.js'
import { readCalls } from '../store/calls.js'
import { listQuestions, type InboxScope, type QuestionRow } from '../store/questions.js'
import { digest } from '../store/sql-text.js'
import { jsonPieces } from './json-pieces.js'
import type { Pace, Pieces } from './stream.js'

/** One person's inbox. */
export interface InboxRequest {
  from: InboxScope
  /** How many of the oldest questions to hold. */
  limit: number
  lastEventId: string | null
  /** What `authorize` says of a conversation. It must not reject. */
  accessTo(conversation: string): Promise<Access | undefined>
  mayAnswer?: MayAnswer
  limits: ServerLimits
}

interface Listed extends QuestionRow {
  member: Member
  title?: string
  stamp: string
}

const SCAN_ROWS = 500
const AUTHORIZE_AT_ONCE = 16
/** Changes that follow one closely are listed together. */
const GAP_MS = 100

function* event(update: Omit<InboxUpdate, 'version'>, id?: string): Generator<string> {
  yield 'data: '
  yield* jsonPieces({ version: PROTOCOL_VERSION, ...update })
  yield id ? `\nid: ${id}\n\n` : '\n\n'
}

/** Splits rows into runs that each fit an event. A row that is too large for one is a run of its own. */
function inRuns(rows: Listed[], eventSize: number): Listed[][] {
  const runs: Listed[][] = []
  let size = Infinity
  for (const row of rows) {
    if ((size += row.size) <= eventSize) runs.at(-1)!.push(row)
    else {
      runs.push([row])
      size = row.size
    }
  }
  return runs
}

/**
 * The oldest questions that a person may see, as SSE. After each change they are listed afresh from the database,
 * so none can fall between two events. No conversation is loaded.
 */
export async function* inboxEvents(instance: Instance, request: InboxRequest, pace: Pace): Pieces {
  const { database, lender } = instance
  const { from, limit, mayAnswer, limits } = request
  /** Kept for the stream's life, which is as long as a conversation's own stream trusts `authorize`. */
  const accesses = new Map<string, Access | undefined>()
  let isStale = true

  /** One more than `limit` if there are more. */
  async function list(): Promise<Listed[]> {
    const listed: Listed[] = []
    for (let page = { after: 0, limit: limit + 1 }; !pace.isOver;) {
      const rows = await listQuestions(database, from, page)
      for (const [index, row] of rows.entries()) {
        if (!accesses.has(row.conversation)) {
          const ahead = new Set(rows.slice(index, index + AUTHORIZE_AT_ONCE).map((each) => each.conversation))
          const unknown = [...ahead].filter((id) => !accesses.has(id))
          await Promise.all(unknown.map(async (id) => accesses.set(id, await request.accessTo(id))))
        }
        const access = accesses.get(row.conversation)
        if (!access) continue
        const member = memberOf(access, row.conversation, row.owner)
        const stamp = digest(JSON.stringify([row.key, row.revision, member, access.title])).slice(0, 12)
        if (listed.push({ ...row, member, title: access.title, stamp }) > limit) return listed
      }
      if (rows.length < page.limit) break
      page = { after: rows.at(-1)!.place, limit: SCAN_ROWS }
    }
    return listed
  }

  async function entryOf({ place, stamp, member, title }: Listed, call: Call): Promise<InboxEntry> {
    const head = await headFor({ ...member, mayAnswer, rules: [] }, call)
    return { place, stamp, ...member, title, head, args: argsFor(call) }
  }

  const isLarge = ([first]: Listed[]): boolean => first!.size > limits.eventSize

  /** Sends a run's calls. One that has been answered since it was listed goes into `gone`. */
  async function* send(run: Listed[], gone: Set<Listed>): Pieces {
    const loan = isLarge(run) ? lender.borrow(run[0]!) : undefined
    try {
      const calls = loan ? [await loan.call] : await readCalls(database, run)
      const entries = run.flatMap((row, index) => {
        const call = calls[index]
        if (call && isWaiting(call)) return entryOf(row, call)
        gone.add(row)
        return []
      })
      yield* event({ entries: await Promise.all(entries) })
    } finally {
      loan?.giveBack()
    }
  }

  // A guess at what a resuming client has. It checks the listing's stamps, and starts afresh if the guess was wrong.
  const [seenAt = 0, seenUpTo = 0] = request.lastEventId?.split(':').map(Number) ?? []
  let has = (row: Listed): boolean => row.changedAt < seenAt && row.place <= seenUpTo
  let sentListing: string | undefined
  let sentAt = 0

  /** So that an inbox costs nothing for the questions of other people. */
  function concerns(conversation: string, owner?: string): boolean {
    if (accesses.has(conversation)) return !!accesses.get(conversation)
    if (from === 'all' || owner === undefined) return true
    return !!(from.owners?.includes(owner) || from.conversations?.includes(conversation))
  }

  const unwatch = instance.watchQuestions({
    onChange(conversation, owner) {
      if (conversation !== undefined && !concerns(conversation, owner)) return
      isStale = true
      pace.wake()
    },
    onClose: pace.end,
  })
  try {
    while (!pace.isOver) {
      if (!isStale) {
        yield* pace.sleep()
        continue
      }
      isStale = false
      const listedAt = instance.now()
      const found = await list()
      if (pace.isOver) return
      const wanted = found.slice(0, limit)
      const gone = new Set<Listed>()
      for (const run of inRuns(
        wanted.filter((row) => !has(row)),
        limits.eventSize,
      ))
        yield* isLarge(run) ? pace.holding(run[0]!, () => send(run, gone)) : send(run, gone)

      const held = wanted.filter((row) => !gone.has(row))
      const stamps = new Map(held.map(({ place, stamp }) => [place, stamp]))
      has = ({ place, stamp }) => stamps.get(place) === stamp
      const more = found.length > limit
      const listing = `${more} ${[...stamps]}`
      // A stream that is woken all the time never sleeps long enough for a heartbeat.
      if (listing !== sentListing || listedAt - sentAt > HEARTBEAT_MS) {
        sentAt = listedAt
        const canGrow = more && limit < limits.inboxQuestions
        yield* event({ listing: [...stamps], more, canGrow }, `${listedAt}:${held.at(-1)?.place ?? 0}`)
      }
      sentListing = listing
      await sleep(GAP_MS)
    }
  } finally {
    unwatch()
  }
}
