import type { Call } from '@callgate/core'
import type { Sessions } from '../session/sessions.js'
import type { Database } from '../store/database.js'
import { claimEndedTurns, finishTurn, postponeTurn, type TurnRow } from '../store/turns.js'
import type { Lease } from './lease.js'

/** A submitted turn whose calls have all ended. */
export interface EndedTurn {
  /** The same on every try, so that a repeat can be recognised. */
  id: string
  conversation: string
  group?: string
  calls: Call[]
  /** The turn's stored `reply`. Undefined if it had none, or its stream was stopped or broke. */
  reply: unknown
}

/** Hands ended turns to the host, each on one instance at a time, until it has dealt with them. */
export interface Continuations {
  /** Looks for ended turns in one conversation, or in all. */
  check(conversation?: string): void
  /** Takes no more turns, and resolves when those in hand are dealt with. */
  stop(): Promise<unknown>
}

interface Options {
  database: Database
  lease: Lease
  sessions: Sessions
  onTurnEnd(turn: EndedTurn): unknown
  report(error: unknown): void
}

const CLAIM_BATCH = 32

/** Starts nothing by itself: call `check`. */
export function createContinuations({
  database,
  lease,
  sessions,
  onTurnEnd,
  report,
}: Options): Continuations {
  const inHand = new Map<string, Promise<void>>()
  /** Dealt with, though the database has yet to hear it. */
  const unrecorded = new Map<string, TurnRow>()
  const wanted = new Set<string | undefined>()
  let claiming: Promise<void> | undefined
  let stopped = false

  async function record(turn: TurnRow): Promise<void> {
    unrecorded.set(turn.id, turn)
    await finishTurn(database, turn)
    unrecorded.delete(turn.id)
  }

  async function hand(turn: TurnRow): Promise<void> {
    try {
      const calls = await sessions.use(turn.conversation, ({ gate }) =>
        gate.getCalls().filter((call) => call.turn === turn.id),
      )
      await onTurnEnd({ ...turn, reply: turn.reply, calls })
    } catch (error) {
      // A turn that was cut short by closing goes to the next instance without delay.
      if (stopped) return
      report(error)
      return void (await postponeTurn(database, turn))
    }
    await record(turn)
  }

  /** One claim at a time, so that `busy` is never out of date. */
  async function claimWanted(): Promise<void> {
    for (const turn of [...unrecorded.values()]) await record(turn)
    while (wanted.size > 0 && !stopped) {
      const names = [...wanted]
      wanted.clear()
      const turns = await claimEndedTurns(database, lease.judge(), {
        conversations: names.includes(undefined) ? undefined : (names as string[]),
        busy: [...inHand.keys(), ...unrecorded.keys()],
        limit: CLAIM_BATCH,
      })
      if (turns.length === CLAIM_BATCH) for (const name of names) wanted.add(name)
      for (const turn of stopped ? [] : turns) {
        const handing = hand(turn).catch(report)
        inHand.set(
          turn.id,
          handing.finally(() => inHand.delete(turn.id)),
        )
      }
    }
  }

  function check(conversation?: string): void {
    if (stopped) return
    wanted.add(conversation)
    claiming ??= claimWanted()
      // The sweep reports a database that is down, and checks everything again.
      .catch(() => wanted.clear())
      .finally(() => {
        claiming = undefined
        if (wanted.size > 0) check([...wanted][0])
      })
  }

  return {
    check,
    stop() {
      stopped = true
      return Promise.all([claiming, ...inHand.values()])
    },
  }
}
