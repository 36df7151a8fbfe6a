import type { Call } from '@callgate/core'
import { maskCall } from '@callgate/core/internal'
import { atMost } from '../at-most.js'
import type { Sessions } from '../session/sessions.js'
import { readCalls } from '../store/calls.js'
import type { Database } from '../store/database.js'
import { claimUntold, finishTelling, postponeTelling, type UntoldQuestion } from '../store/questions.js'
import { toSqlText } from '../store/sql-text.js'
import { claimEndedTurns, finishTurn, postponeTurn, type TurnRow } from '../store/turns.js'
import { questionOf } from '../store/write.js'
import type { Lease } from './lease.js'
import type { Jobs } from './outbox.js'

/** A submitted turn whose calls have all ended. */
export interface EndedTurn {
  /** The same on every try, so that a repeat can be recognised. */
  id: string
  conversation: string
  group?: string
  /** The model's own calls, without their children. */
  calls: Call[]
  /** The turn's stored `reply`. Undefined if it had none, or its stream was stopped or broke. */
  reply: unknown
  /** The provider's container that made the calls, which the next request has to name. */
  container?: string
}

/** A call that has begun to wait for a person. */
export interface AskedQuestion {
  /** The same on every try, so that a repeat can be recognised. */
  id: string
  conversation: string
  /** Its sensitive values are masked. */
  call: Call
}

/** A backlog must not open thousands of connections to a mail server. */
const QUESTIONS_AT_ONCE = 64
/** Or connections that hang would take all of those places for good. */
const TELLING_MS = 120_000

/** Ended turns, for `onTurnEnd`. */
export const turnJobs = (
  { database, lease, sessions }: { database: Database; lease: Lease; sessions: Sessions },
  onTurnEnd: (turn: EndedTurn) => unknown,
): Jobs<TurnRow> => ({
  atOnce: Infinity,
  claim: (wanted) => claimEndedTurns(database, lease.judge(), wanted),
  async run(turn) {
    const calls = await sessions.use(turn.conversation, (session) =>
      // The model did not make the children, so its history has no place for their results.
      session.withResults(session.gate.getCalls().filter((call) => call.turn === turn.id && !call.parentKey)),
    )
    await onTurnEnd({ ...turn, reply: turn.reply, calls })
  },
  finish: (turn) => finishTurn(database, turn),
  postpone: (turn) => postponeTurn(database, turn),
})

/** Open questions, for `onQuestion`. */
export const questionJobs = (
  { database, lease }: { database: Database; lease: Lease },
  onQuestion: (question: AskedQuestion) => unknown,
): Jobs<UntoldQuestion> => ({
  atOnce: QUESTIONS_AT_ONCE,
  claim: (wanted) => claimUntold(database, lease.judge(), wanted),
  async run(row) {
    const [call] = await readCalls(database, [row])
    const question = call && questionOf(call)
    if (!question || toSqlText(question) !== row.question) return
    const telling = Promise.resolve(
      onQuestion({ id: row.id, conversation: row.conversation, call: maskCall(call) }),
    )
    if (
      !(await atMost(
        TELLING_MS,
        telling.then(() => true),
      ))
    ) {
      throw new Error(`onQuestion did not return in ${TELLING_MS} ms, so it will be called again.`)
    }
  },
  finish: (row) => finishTelling(database, row),
  postpone: (row) => postponeTelling(database, row),
})
