import { isEnded, type Call, type Gate } from '@callgate/core'
import type { ClaimOffer, Ledger, LedgerPort } from '@callgate/core/internal'
import type { ServerLimits } from '../limits.js'
import { StoreError } from '../store/database.js'
import { needsWorker, questionOf, type CallWrite } from '../store/write.js'
import { createActs, type Acts } from './acts.js'
import { callWrite, fitCall, withoutOutcome } from './call-write.js'
import type { Journal } from './journal.js'
import { createLiveWriter, type LiveWriter } from './live-writer.js'
import type { StoredCalls } from './stored-calls.js'

/** A turn whose stream this instance is reading. */
interface OwnTurn {
  group?: string
  submitted?: true
  /** Ends the stream, and cancels its calls. Gone once the stream has ended. */
  stop?(): void
  onReleased?(): void
  /** A commit failed, so what is stored may lack a call, or keep one that was stopped. */
  fault?: unknown
}

/** What a ledger needs from its session. */
export interface LedgerHost extends Pick<Ledger, 'now' | 'heedsGrants'> {
  instance: string
  limits: ServerLimits
  /** The stamp of the grants that this instance holds. Empty until they have been read. */
  grantsStamp(): string
  /** The names of a streaming call's sensitive arguments. */
  sensitiveOf(key: string): string[]
  /** A commit has put a question (`isNew`), or changed or ended one. */
  onQuestionChange(isNew: boolean): void
}

/** How often a large outcome may fail to be stored, while other statements succeed, before it is dropped. */
const SAVE_TRIES = 3

/** The gate's commit step as a compare-and-set in SQL, and what has to be put right after one fails. */
export class SqlLedger implements Ledger {
  /** `draining` claims no more calls. `deleted` has nowhere to write, and lets calls end in memory. */
  state: 'open' | 'draining' | 'deleted' = 'open'
  /** The size of the large results that were made here, which the gate still has in memory. */
  keptResultsSize = 0
  /** How many claimed calls are about to start, once their receipts are out. */
  starting = 0
  readonly ownTurns = new Map<string, OwnTurn>()
  readonly acts: Acts = createActs()
  readonly live: LiveWriter
  readonly now: Ledger['now']
  readonly heedsGrants: Ledger['heedsGrants']
  private port!: LedgerPort
  /** The ends of runs that could not be stored. */
  private readonly unsaved = new Map<string, { write: CallWrite; tries: number }>()
  /** Calls whose last commit failed, and that nobody may be working on any more. */
  private readonly doubtful = new Set<string>()
  /** Calls that carry this instance's name by a write that it knows to have won. */
  private readonly claimed = new Set<string>()
  /** Turns whose caller was told of a failure. */
  private readonly abandoned = new Set<string>()

  constructor(
    private readonly journal: Journal,
    private readonly storedCalls: StoredCalls,
    private readonly host: LedgerHost,
  ) {
    this.now = host.now
    this.heedsGrants = host.heedsGrants
    this.live = createLiveWriter((write) => void journal.write(write).catch(() => {}), host.sensitiveOf)
  }

  connect(port: LedgerPort): void {
    this.port = port
    this.adopt([...this.storedCalls.entries.keys()], new Map())
  }

  fit(call: Call): Call {
    return fitCall(call, this.host.limits)
  }

  offerClaim(): ClaimOffer | undefined {
    const grantsStamp = this.host.grantsStamp()
    if (!grantsStamp) return undefined
    const { seq, entries } = this.storedCalls
    const save: ClaimOffer['save'] = async (call, previous) => {
      if (this.state !== 'open') return false
      // `seq` tells what the gate has seen only if the copy has the call as the gate does.
      const stored = entries.get(call.key)?.call
      if (stored?.revision !== previous.revision || stored.argsText !== call.argsText) return false
      // The policy was asked just now, and may change during a further check.
      if (this.acts.of(call.key)?.checkFor?.(call, previous)) return false
      return !(await this.commit(call, previous, { seq, grantsStamp }))
    }
    return { save, letReceiptOut: () => this.letReceiptOut() }
  }

  private async letReceiptOut(): Promise<void> {
    this.starting++
    await new Promise(setImmediate)
    this.starting--
  }

  async commit(call: Call, previous?: Call, withClaim?: CallWrite['withClaim']): Promise<Call | undefined> {
    const { key } = call
    if (this.state === 'deleted' && isEnded(call)) return undefined
    if (this.state === 'draining' && call.status === 'running' && previous?.status !== 'running') {
      throw new StoreError('The server is closing, so the call is left for another instance to run.')
    }
    const act = this.acts.of(key)
    const check = previous && act?.checkFor?.(call, previous)
    if (check) await check()
    const stored = this.storedCalls.entries.get(key)?.call
    const write = callWrite(call, { previous, stored, act }, this.host.limits)
    write.withClaim = withClaim
    this.live.drop(call)
    try {
      const won = await this.journal.write(write)
      const winner = won ? undefined : this.storedCalls.entries.get(key)?.call
      if (!won && !winner)
        throw new StoreError('The call is not in the database: it was removed, or never saved.')
      if (winner) return winner
      if (write.brief) this.keptResultsSize += write.data.length
      if (!write.keepsWorker) {
        this.doubtful.delete(key)
        if (needsWorker(call)) this.claimed.add(key)
        else this.claimed.delete(key)
      }
      const [asked, asking] = [previous && questionOf(previous), questionOf(call)]
      if (asked || asking) this.host.onQuestionChange(!!asking && asking !== asked)
      return undefined
    } catch (error) {
      // The work goes on, and whoever made this change is told that it failed.
      if (write.keepsWorker) throw error
      if (isEnded(call) && call.startedAt !== undefined && !this.unsaved.has(key))
        this.unsaved.set(key, { write, tries: 0 })
      this.doubtful.add(key)
      this.claimed.delete(key)
      const turn = this.ownTurns.get(call.turn)
      if (turn) turn.fault = error
      throw error
    }
  }

  async hold(turn: string, held: boolean): Promise<void> {
    const own = this.ownTurns.get(turn) ?? {}
    if (held) {
      this.ownTurns.set(turn, own)
      await this.journal.write({ type: 'hold', turn, submitted: own.submitted, group: own.group })
      return
    }
    own.stop = undefined
    try {
      if (own.fault) throw own.fault
      if (this.state !== 'deleted') await this.journal.write({ type: 'release', turn })
      own.onReleased?.()
    } catch (error) {
      this.abandon(turn)
      throw error
    } finally {
      this.ownTurns.delete(turn)
    }
  }

  async remove(keys: string[]): Promise<void> {
    await Promise.all(keys.map((key) => this.journal.write({ type: 'remove', key })))
  }

  delta(key: string, text: string, offset: number): void {
    this.live.delta(key, text, offset)
  }

  /** Has a turn's open calls cancelled once the database is back. */
  abandon(turn: string): void {
    this.abandoned.add(turn)
  }

  needsRepair(): boolean {
    return this.doubtful.size > 0 || this.abandoned.size > 0
  }

  /** Gives the gate what others have stored. A turn is held before its calls arrive, and released after. */
  adopt(keys: string[], heldBefore: Map<string, string>): void {
    const { entries, held } = this.storedCalls
    const isOthers = (turn: string): boolean => !this.ownTurns.has(turn) && !this.abandoned.has(turn)
    for (const turn of held.keys()) if (!heldBefore.has(turn) && isOthers(turn)) this.port.hold(turn, true)
    for (const key of keys) {
      const entry = entries.get(key)
      // It carries this instance's name, yet no write here was told that it won: a claim that nobody is running.
      if (entry?.worker !== this.host.instance) this.claimed.delete(key)
      else if (!this.claimed.has(key)) this.doubtful.add(key)
      if (entry) this.port.adopt(entry.call)
    }
    for (const [turn, own] of this.ownTurns) {
      // Another instance has stopped the turn, or taken this one for dead. Its later calls must not run.
      if (held.has(turn) ? held.get(turn) !== this.host.instance : heldBefore.has(turn)) own.stop?.()
    }
    const removed = keys.filter((key) => !entries.has(key))
    if (removed.length > 0) this.port.forget(removed)
    for (const turn of heldBefore.keys()) if (!held.has(turn) && isOthers(turn)) this.port.hold(turn, false)
  }

  /** Settles what dead instances and failed writes left behind, then restarts every open call. Sync first. */
  async repair(gate: Gate, dead: ReadonlySet<string>): Promise<void> {
    const { journal, storedCalls, port } = this
    for (const [key, end] of this.unsaved) {
      const { call } = end.write
      // The database has just answered each time, so it is this outcome that it will not take.
      if (end.tries++ === SAVE_TRIES && end.write.data.length > this.host.limits.inlineResultSize) {
        end.write = callWrite(
          withoutOutcome(call, 'the database would not store it.'),
          { previous: call },
          this.host.limits,
        )
      }
      await journal.write(end.write)
      await journal.sync()
      this.unsaved.delete(key)
      const stored = storedCalls.entries.get(key)
      if (stored) port.adopt(stored.call)
    }

    for (const [turn, worker] of storedCalls.held) {
      if (!dead.has(worker)) continue
      this.abandon(turn)
      // First, in case its reader was only cut off, and comes back with more calls.
      await journal.write({ type: 'stop', turn })
      await journal.sync()
    }
    for (const turn of [...this.abandoned]) {
      const calls = storedCalls.openEntries().filter(({ call }) => call.turn === turn)
      await Promise.all(calls.reverse().map(({ call }) => gate.cancel(call.key)))
      await journal.sync()
      if (storedCalls.openEntries().some(({ call }) => call.turn === turn)) continue
      await journal.write({ type: 'release', turn })
      this.abandoned.delete(turn)
      port.hold(turn, false)
    }

    const doubtful = new Set(
      [...this.doubtful].filter((key) => !this.unsaved.has(key) && !this.isStreaming(gate, key)),
    )
    for (const key of doubtful) this.doubtful.delete(key)
    const neverStored = [...doubtful].filter((key) => !storedCalls.entries.has(key))
    if (neverStored.length > 0) port.forget(neverStored)
    await Promise.all(
      storedCalls.openEntries().map(({ call, worker = '' }) => {
        if (this.abandoned.has(call.turn) || this.unsaved.has(call.key)) return undefined
        const isStranded = dead.has(worker) || (worker === this.host.instance && doubtful.has(call.key))
        // Nobody is left to hear the answer to a dead instance's `request`.
        if (isStranded) return call.permissionOnly ? gate.cancel(call.key) : port.recover(call.key)
        return port.adopt(call)
      }),
    )
  }

  /** The call's turn is still being read here. Its end will abandon the call. */
  private isStreaming(gate: Gate, key: string): boolean {
    return this.ownTurns.has(gate.store.getState().calls[key]?.turn ?? '')
  }
}
