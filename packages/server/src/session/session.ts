import { setTimeout as sleep } from 'node:timers/promises'
import {
  createGate,
  isEnded,
  isWaiting,
  type Answer,
  type Call,
  type CallEvent,
  type Gate,
  type GateOptions,
  type GateState,
  type Receipt,
  type Reply,
} from '@callgate/core'
import { isSameJson } from '@callgate/core/internal'
import type { ServerLimits } from '../limits.js'
import { mayRestOnGrants, type MayAnswer } from '../people/may-answer.js'
import type { Settings } from '../protocol.js'
import type { CallLender } from '../store/calls.js'
import type { Changes, ConversationRows } from '../store/conversation.js'
import { StoreError } from '../store/database.js'
import type { GrantRows } from '../store/grants.js'
import type { Seen } from '../store/instances.js'
import type { Notice } from '../store/notices.js'
import { isAwaited } from '../store/write.js'
import { cacheGrants, type CachedGrants } from './grants.js'
import { createJournal, type Journal } from './journal.js'
import { StoredCalls } from './stored-calls.js'
import { SqlLedger } from './sql-ledger.js'

/** A conversation's settings: what `createGate` takes, less what the server provides. It always identifies people. */
export interface ConversationOptions<TContext = unknown> extends Omit<
  GateOptions<TContext>,
  'sessionId' | 'storage' | 'storageKey' | 'grants' | 'restore' | 'ledger'
> {
  /** The person whose standing choices decide this conversation, and who alone can make them here. */
  owner: string
}

/** What a session needs from the instance that holds it. */
export interface SessionHost {
  instance: string
  limits: ServerLimits
  lender: CallLender
  mayAnswer?: MayAnswer
  /** The time on the database's clock. */
  now(): number
  notify(notice: Notice): void
  /** A call has put a new question. */
  onAsked(conversation: string): void
  /** A turn's last call has ended. */
  onTurnOver(conversation: string): void
  report(error: unknown): void
}

/** Follows a session. `keys` names the calls that changed, and is empty when only settings did. */
export interface Watcher {
  onChange(keys: string[]): void
  onClose(): void
}

const DELETED: Receipt = { accepted: false, code: 'stale', reason: 'The conversation has been deleted.' }

const SETTINGS = ['tools', 'defaultMode', 'rules', 'grants', 'managedReason', 'storageError'] as const

const settingsOf = ({ calls: _calls, version: _version, changed: _changed, ...rest }: GateState): Settings =>
  rest

/** The fields that the gate changes without a commit. */
const LIVE_FIELDS = [
  'id',
  'name',
  'label',
  'progress',
  'suggestions',
  'uncovered',
  'touches',
  'title',
  'fields',
  'output',
  'outputCut',
] as const

const sensitiveNames = (fields: Record<string, { sensitive?: boolean } | undefined> = {}): string[] =>
  Object.keys(fields).filter((name) => fields[name]?.sensitive)

/** One conversation while an instance has it in memory: an ordinary gate, committing to SQL. */
export class Session {
  readonly generation: string
  readonly owner: string
  /** The calls up to this position may have been decided by an earlier owner's grants. */
  readonly ownedAfter: number
  readonly options: Omit<ConversationOptions, 'owner'>
  readonly limits: ServerLimits
  readonly storedCalls = new StoredCalls()
  readonly journal: Journal
  readonly ledger: SqlLedger
  readonly gate: Gate
  settings: Settings
  isClosed = false
  private hasDeliverers = false
  private readonly grants: CachedGrants
  private readonly watchers = new Set<Watcher>()

  constructor(
    readonly id: string,
    { owner, ...options }: ConversationOptions,
    stored: { rows: ConversationRows; grants: GrantRows; all: Changes },
    private readonly host: SessionHost,
  ) {
    this.owner = owner
    this.options = options
    this.limits = host.limits
    this.generation = stored.rows.generation
    this.ownedAfter = stored.rows.ownedAfter
    this.storedCalls.apply(stored.all)
    this.grants = cacheGrants(stored.grants, () => host.notify(['p', owner]))
    this.journal = createJournal({
      rows: stored.rows,
      storedCalls: this.storedCalls,
      instance: host.instance,
      needsResults: () => this.hasDeliverers,
      onGrantsStamp: this.grants.observe,
      onWritten: () => host.notify(['c', id]),
      onChanges: (changes, foreign, heldBefore) => this.onChanges(changes, foreign, heldBefore),
      onGone: () => this.onGone(),
    })
    const { mayAnswer } = host
    this.ledger = new SqlLedger(this.journal, this.storedCalls, {
      instance: host.instance,
      limits: host.limits,
      now: host.now,
      heedsGrants:
        mayAnswer &&
        ((call) =>
          mayRestOnGrants(mayAnswer, { person: owner, conversation: id, call }, this.settings.grants)),
      grantsStamp: this.grants.stamp,
      sensitiveOf: (key) => this.sensitiveOf(key),
      onQuestionChange(isNew) {
        host.notify(['q', id, owner])
        if (isNew) host.onAsked(id)
      },
    })
    this.gate = createGate({
      ...options,
      onEvent: options.onEvent ?? ((event) => event.type === 'error' && host.report(event.cause)),
      sessionId: id,
      restore: undefined,
      identifiesPeople: true,
      grants: this.grants,
      ledger: this.ledger,
    })
    this.settings = settingsOf(this.gate.store.getState())
    this.gate.store.subscribe((state) => this.onGateChange(state))
  }

  /** Catches up with the other instances. */
  async sync(): Promise<void> {
    await this.journal.sync()
    await this.gate.getChoices()
  }

  /** A call with its result, which is read from the database if it is too large to have been loaded. */
  borrowWhole(call: Call): ReturnType<CallLender['borrow']> {
    if (!call.deferredResult) return { call: Promise.resolve(call), giveBack() {} }
    return this.host.lender.borrow({
      conversation: this.id,
      key: call.key,
      revision: call.revision,
      ...call.deferredResult,
    })
  }

  /** The same calls with all of their results, for the host. One that has been removed meanwhile is left out. */
  async withResults(calls: Call[]): Promise<Call[]> {
    const whole: Call[] = []
    for (const call of calls) {
      const loan = call.deferredResult && this.borrowWhole(call)
      const found = loan ? await loan.call.finally(loan.giveBack) : call
      if (found) whole.push(found)
    }
    return whole
  }

  /** Like the gate's `respond`. An answer that finds the conversation deleted is late, not lost. */
  async respond(key: string, answer: Answer): Promise<Receipt> {
    // The result of a quick call ahead is then committed first, so that this call can start at once.
    if (this.ledger.starting > 0) await new Promise(setImmediate)
    const receipt = await this.gate.respond(key, answer)
    return receipt.code === 'unavailable' && this.isDeleted() ? DELETED : receipt
  }

  /** Like the gate's `reply`, with the person for the audit trail. */
  reply(key: string, given: Reply & { promptId?: string; who?: string }, whoId?: string): Promise<Receipt> {
    // Named now, since the call may put its next prompt while this reply waits its turn.
    const promptId = given?.promptId ?? this.gate.store.getState().calls[key]?.prompt?.id ?? ''
    const act = { who: given?.who, whoId, reply: given?.action }
    return this.ledger.acts.perform(key, act, () => this.gate.reply(key, { ...given, promptId }))
  }

  /** Whether a client's answer names a revision that this instance has yet to see. */
  isBehind(key: string, answer: Answer): boolean {
    return (this.storedCalls.entries.get(key)?.call.revision ?? -1) < (answer?.revision ?? Infinity)
  }

  /** Like the gate's `cancel`, but rejects when the stop could not be stored. */
  async cancel(key?: string): Promise<void> {
    const isStreamingElsewhere = [...this.storedCalls.held.values()].some(
      (reader) => reader !== this.host.instance,
    )
    if (key === undefined && isStreamingElsewhere) {
      await this.journal.write({ type: 'stop' })
      await this.journal.sync()
    }
    const open = this.gate.getCalls().filter((call) => !isEnded(call) && call.key === (key ?? call.key))
    await this.gate.cancel(key)
    const { calls } = this.gate.store.getState()
    if (open.some((call) => calls[call.key] && !isEnded(calls[call.key]!))) {
      throw new StoreError(`Callgate's database is unavailable, so the stop was not stored. Try again.`)
    }
  }

  /** Hears of each event on its way to the gate, since a `deliver` callback exists only in memory. */
  notice(event: CallEvent): void {
    if ('deliver' in event && event.deliver) this.hasDeliverers = true
  }

  isDeleted(): boolean {
    return this.ledger.state === 'deleted'
  }

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher)
    return () => void this.watchers.delete(watcher)
  }

  seen(): Seen {
    const { id, owner, generation } = this
    return { id, owner, generation, seq: this.storedCalls.seq, grantsStamp: this.grants.stamp() }
  }

  /** Whether it holds so much that it should go even while it has clients. They resume on a new, lighter one. */
  isHeavy(): boolean {
    return this.ledger.keptResultsSize > this.limits.keptResultsSize
  }

  /** Whether dropping the session from memory would lose nothing. */
  isIdle(): boolean {
    const { journal, ledger } = this
    const isWriting = journal.isBusy() || this.grants.isSaving() || ledger.needsRepair()
    if (this.hasDeliverers && this.gate.getCalls().some((call) => isAwaited(call) || isWaiting(call)))
      return false
    const isWatched = this.watchers.size > 0 && !this.isHeavy()
    return !isWriting && !isWatched && ledger.ownTurns.size === 0 && this.ownWork().length === 0
  }

  /** Gives the calls that are running here `graceMs` to finish, then interrupts them. Questions stay open. */
  async close(graceMs: number): Promise<void> {
    const deadline = performance.now() + graceMs
    this.ledger.state = 'draining'
    await this.flushed()
    while (performance.now() < deadline && this.ownWork().some((call) => call.status === 'running'))
      await sleep(10)
    this.dispose()
    await this.flushed()
  }

  /** A name that no tool has may be only half streamed, so it could become any of theirs. */
  private sensitiveOf(key: string): string[] {
    const call = this.gate.store.getState().calls[key]
    const { tools = [] } = this.options
    const isUnknown = !call?.remote && !tools.some(({ name }) => name === call?.name)
    return (isUnknown ? tools : [call]).flatMap((each) => sensitiveNames(each?.fields))
  }

  private ownWork(): Call[] {
    return this.storedCalls
      .openEntries()
      .flatMap(({ call, worker }) => (worker === this.host.instance ? call : []))
  }

  private async flushed(): Promise<void> {
    do await sleep(1)
    while (this.journal.isBusy() || this.grants.isSaving())
  }

  private dispose(): void {
    this.isClosed = true
    this.gate.dispose()
    for (const watcher of this.watchers) watcher.onClose()
    this.watchers.clear()
  }

  private onGone(): Error {
    if (!this.isDeleted()) {
      this.ledger.state = 'deleted'
      this.isClosed = true
      void this.gate.cancel().then(() => this.dispose())
    }
    return new StoreError(`The conversation "${this.id}" has been deleted.`)
  }

  private onChanges(
    { calls, deltas, held }: Changes,
    foreign: string[],
    heldBefore: Map<string, string>,
  ): void {
    // Watchers first. Adopting can change the settings, and an event sent for those would skip these calls.
    const keys = [...calls, ...deltas].map(({ key }) => key)
    if (keys.length > 0) for (const watcher of this.watchers) watcher.onChange(keys)
    this.ledger.adopt(foreign, heldBefore)
    const released = [...heldBefore.keys()].filter((turn) => !held.has(turn))
    const touched = [...released, ...calls.flatMap(({ head }) => head?.turn ?? [])]
    if (touched.some((turn) => this.storedCalls.isTurnOver(turn))) this.host.onTurnOver(this.id)
  }

  private onGateChange(state: GateState): void {
    for (const key of state.changed) {
      const call = state.calls[key]
      const stored = this.storedCalls.entries.get(key)?.call
      if (!call || call === stored || isEnded(call) || call.revision !== (stored?.revision ?? 0)) continue
      if (!stored || LIVE_FIELDS.some((name) => !isSameJson(call[name], stored[name])))
        this.ledger.live.progress(call)
    }
    if (SETTINGS.every((name) => state[name] === this.settings[name])) return
    this.settings = settingsOf(state)
    for (const watcher of this.watchers) watcher.onChange([])
  }
}
