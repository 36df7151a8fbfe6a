import { isWaiting, type Call } from '@callgate/core'
import { argsFor, headFor, settingsFor, type Audience } from '../people/shown.js'
import {
  bareSettings,
  deferResult,
  PROTOCOL_VERSION,
  type CallUpdate,
  type Settings,
  type Update,
} from '../protocol.js'
import type { Session } from '../session/session.js'
import type { Entry } from '../session/stored-calls.js'
import { digest } from '../store/sql-text.js'
import { jsonPieces } from './json-pieces.js'
import type { Pace, Pieces } from './stream.js'

/** What a client has asked of a conversation's stream. */
export interface Wishes {
  lastEventId: string | null
  /** Leave large results out: the client fetches those that it wants. */
  defersResults: boolean
}

/**
 * One walk over the calls that changed after `from`, in order of arrival, which brings a client up to `to`.
 * The calls up to position `after` have been sent. An event's id is its pass, so a client can resume inside one.
 */
interface Pass {
  from: number
  to: number
  after: number
}

/** A guess at the size of a head without its result. */
const HEAD_SIZE = 1000

/** How long a change waits for those that follow it, when an event has just been sent. */
const GATHER_MS = 50

const wholeSize = ({ call, size }: Entry): number => call.deferredResult?.size ?? size

/** Text streamed after `to` is left for the next pass. All else can be sent twice without harm. */
const unseen = ({ pieces }: Entry, { from, to }: Pass): Entry['pieces'] =>
  pieces.slice(
    pieces.findLastIndex(({ seq }) => seq <= from) + 1,
    pieces.findLastIndex(({ seq }) => seq <= to) + 1,
  )

/** The pass that a client was in, if its copy can be continued. One that it finished starts and ends at one number. */
function resumedPass(lastEventId: string | null, stream: string, seq: number): Pass | undefined {
  const numbers =
    lastEventId?.startsWith(stream) && /^(\d+)(?::(\d+):(\d+))?$/.exec(lastEventId.slice(stream.length))
  if (!numbers) return undefined
  const [, from, to = from, after = 0] = numbers
  return Number(to) <= seq ? { from: Number(from), to: Number(to), after: Number(after) } : undefined
}

/** Makes pieces of a call with its result, which may have to be read first. By then the call may have gone. */
function withResult(session: Session, call: Call, pace: Pace, pieces: (whole?: Call) => Pieces): Pieces {
  if (!call.deferredResult) return pieces(call)
  return pace.holding(
    { conversation: session.id, key: call.key, ...call.deferredResult },
    async function* () {
      const loan = session.borrowWhole(call)
      try {
        yield* pieces(await loan.call)
      } finally {
        loan.giveBack()
      }
    },
  )
}

/** A conversation's newest calls as one event, read without loading it. */
export async function* latestEvent(calls: Call[], audience: Audience, { defersResults }: Wishes): Pieces {
  const updates = calls
    .filter((call) => defersResults || !call.deferredResult)
    .map(async (call) => ({ key: call.key, head: await headFor(audience, call), args: argsFor(call) }))
  const update: Update = {
    version: PROTOCOL_VERSION,
    latest: true,
    calls: await Promise.all(updates),
    removed: [],
    settings: bareSettings(audience),
  }
  yield `data: ${JSON.stringify(update)}\n\n`
}

/**
 * A conversation's updates as SSE. Text is made only when the reader asks for it, from the latest state, so a
 * slow reader costs a set of keys and never a queue of events.
 */
export async function* conversationEvents(
  session: Session,
  audience: Audience,
  wishes: Wishes,
  pace: Pace,
): Pieces {
  const { storedCalls, limits } = session
  const stream = `${session.generation}:${audience.role}:${digest(audience.person).slice(0, 8)}:`
  /** Undefined while the next pass must look at every call. */
  let changed: Set<string> | undefined
  let sentSettings: Settings | undefined
  let sentAt = 0
  let gathering: NodeJS.Timeout | undefined

  const defers = ({ call, size }: Entry): boolean =>
    wishes.defersResults &&
    call.status === 'succeeded' &&
    (!!call.deferredResult || size > limits.inlineResultSize)

  /** About how much text a call's update takes. */
  function sizeOf(entry: Entry, pass: Pass): number {
    const head = entry.seq <= pass.from ? 0 : defers(entry) ? HEAD_SIZE : wholeSize(entry)
    const args = entry.argsSeq > pass.from ? entry.args.text.length : 0
    return unseen(entry, pass).reduce((size, { text }) => size + text.length, head + args)
  }

  function callPieces(entry: Entry, pass: Pass): Pieces {
    const { call } = entry
    const sendsHead = entry.seq > pass.from
    async function* pieces(whole: Call | undefined): Pieces {
      const head = sendsHead
        ? await headFor(audience, whole ?? call, entry.position > session.ownedAfter)
        : undefined
      yield* jsonPieces({
        key: call.key,
        head: head && defers(entry) ? deferResult(head, wholeSize(entry)) : head,
        args: entry.argsSeq > pass.from ? argsFor(call, entry.args) : undefined,
        append:
          unseen(entry, pass)
            .map(({ text }) => text)
            .join('') || undefined,
      } satisfies CallUpdate)
    }
    return sendsHead && !defers(entry) ? withResult(session, call, pace, pieces) : pieces(call)
  }

  /** Sends a pass in events of bounded size. It stops between two of them if the stream is over. */
  async function* send(pass: Pass, keys: Set<string> | undefined, isReset: boolean): Pieces {
    const { changed: entries, removed } = storedCalls.changesSince(pass.from, keys)
    const queue = entries.filter(({ position }) => position > pass.after && position <= pass.to)
    let next = 0
    do {
      const first = next
      for (let size = 0; next < queue.length && size < limits.eventSize;) size += sizeOf(queue[next++]!, pass)
      const more = next < queue.length
      const id = more ? `${pass.from}:${pass.to}:${queue[next - 1]!.position}` : pass.to
      const marks = `${isReset && first === 0 ? '"reset":true,' : ''}${more ? '"more":true,' : ''}`
      yield `id: ${stream}${id}\ndata: {"version":${PROTOCOL_VERSION},${marks}"calls":[`
      for (let index = first; index < next; index++) {
        if (index > first) yield ','
        yield* callPieces(queue[index]!, pass)
      }
      yield '],"removed":'
      yield* jsonPieces(more ? [] : removed)
      if (session.settings !== sentSettings) {
        sentSettings = session.settings
        yield ',"settings":'
        yield* jsonPieces(settingsFor(audience, sentSettings, session.options))
      }
      yield '}\n\n'
    } while (next < queue.length && !pace.isOver)
  }

  /** Whether a change can be gathered with others. A question, its answer and the end of a turn go at once. */
  function isInPassing(key: string): boolean {
    const { call, wasWaiting } = storedCalls.entries.get(key) ?? {}
    const isStep = call?.status === 'running' ? !isWaiting(call) : call?.status === 'succeeded'
    return isStep && !wasWaiting && !storedCalls.isTurnOver(call!.turn)
  }

  const unwatch = session.watch({
    onChange(keys) {
      for (const key of keys) changed?.add(key)
      const early = sentAt + GATHER_MS - performance.now()
      const canWait = keys.length > 0 && keys.every(isInPassing)
      if (early > 0 && canWait) gathering ??= setTimeout(pace.wake, early)
      else pace.wake()
    },
    onClose: pace.end,
  })
  try {
    const resumed = resumedPass(wishes.lastEventId, stream, storedCalls.seq)
    if (resumed && resumed.from < resumed.to) yield* send(resumed, undefined, false)
    let since = resumed?.to
    while (!pace.isOver && !session.isClosed) {
      if (changed?.size === 0 && session.settings === sentSettings) {
        yield* pace.sleep()
        continue
      }
      const pass = { from: since ?? 0, to: storedCalls.seq, after: 0 }
      const keys = changed
      changed = new Set()
      sentAt = performance.now()
      clearTimeout(gathering)
      gathering = undefined
      yield* send(pass, keys, since === undefined)
      since = pass.to
    }
  } finally {
    clearTimeout(gathering)
    unwatch()
  }
}

/** One call's result as `{ revision, result }`. */
export const resultPieces = (session: Session, audience: Audience, call: Call, pace: Pace): Pieces =>
  withResult(session, call, pace, async function* (whole) {
    const { revision, result } = whole ? await headFor(audience, whole) : { revision: -1, result: undefined }
    yield* jsonPieces({ revision, result })
  })
