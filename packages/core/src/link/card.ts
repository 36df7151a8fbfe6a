import { isEnded, type Call } from '../calls/call.js'
import type { CallEvent, Deliver } from '../calls/event.js'
import { isSameJsonText } from '../json/same-text.js'
import type { LinkAnswer } from './answer.js'
import type { Channel, LinkGate } from './channel.js'
import { textOf, type CallStart, type CallWords, type LinkedCall } from './linked-call.js'
import type { Outbox } from './outbox.js'

/** What a card needs from its link. */
export interface CardHost {
  gate: Pick<LinkGate, 'store' | 'cancel'>
  channel: Channel
  outbox: Pick<Outbox<unknown>, 'expect' | 'drop' | 'stageOf' | 'isSent' | 'markFailed'>
  /** The gate should also say when it ends a call that nobody has asked about. */
  hearsOfEveryEnd: boolean
  takeAnswer(): boolean
  deliver(card: Card, call: Call): unknown
  onKey(card: Card): void
  /** It has ended, or the backend has stopped waiting for its answer. */
  onChange(card: Card): void
  onLost(card: Card, cause: unknown): void
}

type Argument<Method extends 'apply' | 'answered' | 'finish'> = Parameters<LinkedCall[Method]>[0]

/** Turns what a backend says about one call into the gate's events. */
export class Card implements LinkedCall {
  key: string | undefined
  text = ''
  /** The id of the backend's question, once it has asked. */
  approvalId: string | undefined
  /** The backend has said how it ended. */
  isReported = false
  /** The gate missed one of its events, so what the card shows may not be what would run. */
  isInDoubt = false
  /** The link stopped it, which the backend may echo as a result. */
  isAbandoned = false
  /** Asks its question again, under an id that the gate has not seen. */
  askAgain: (() => void) | undefined
  /** The call as last heard of, where there is no store to read. */
  heard: Call | undefined
  #start: CallStart
  #isWhole = false
  readonly #host: CardHost

  readonly deliver: Deliver = (call) => this.#host.deliver(this, (this.heard = call))

  readonly #sender = {
    onKey: (key: string): void => {
      if (this.key !== undefined) return
      this.key = key
      this.#host.onKey(this)
    },
    onLost: (cause: unknown): void => {
      this.isInDoubt = true
      this.#host.onLost(this, cause)
    },
  }

  constructor(
    host: CardHost,
    readonly ref: string,
    start: CallStart,
    /** The turn of the link in which it began. */
    readonly turn: number,
  ) {
    this.#host = host
    this.#start = start
  }

  /** The card for a call that the gate already has, as after a reload. */
  static adopt(host: CardHost, call: Call): Card {
    const { id, name, group, remote, ref } = call
    const card = new Card(host, ref, { id, name, group, local: !remote }, -1)
    card.key = call.key
    card.text = call.sourceText ?? call.argsText
    card.approvalId = call.approvalId
    card.isReported = !!call.reported
    card.heard = call
    card.#isWhole = call.status !== 'streaming'
    return card
  }

  get id(): string {
    return this.#start.id
  }
  get name(): string {
    return this.#start.name
  }
  get group(): string | undefined {
    return this.#start.group
  }
  get local(): boolean {
    return !!this.#start.local
  }
  /** What it would take to show the same call on another card. */
  get start(): CallStart {
    return this.#start
  }
  get isWhole(): boolean {
    return this.#isWhole
  }
  get isAsked(): boolean {
    return this.approvalId !== undefined
  }
  get isSent(): boolean {
    return this.#host.outbox.isSent(this)
  }
  get isOpen(): boolean {
    const call = this.current()
    return !this.isReported && !this.isAbandoned && (call ? !isEnded(call) : !this.#host.gate.store)
  }

  current(): Call | undefined {
    const { store } = this.#host.gate
    const call = store ? store.getState().calls[this.key ?? ''] : this.heard
    return this.isInDoubt && !call?.error ? undefined : call
  }

  matches(name: string, args: unknown): boolean {
    const text = textOf(args)
    const isSame = (own?: string): boolean => own !== undefined && isSameJsonText(own || '{}', text || '{}')
    return name === this.name && (isSame(this.text) || isSame(this.current()?.argsText || undefined))
  }

  correct(start: CallStart): void {
    if (this.#isWhole) return
    const { outbox, hearsOfEveryEnd } = this.#host
    const { local, restored, ...fields } = start
    const wasLocal = this.local && outbox.stageOf(this) !== undefined
    this.#start = start
    if (local) void outbox.expect(this, undefined, restored)
    else if (wasLocal) outbox.drop(this)
    const deliver = local || hearsOfEveryEnd ? this.deliver : undefined
    this.tell({ ...fields, type: 'start', ref: this.ref, remote: !local, deliver })
  }

  append(text: string): void {
    if (typeof text !== 'string') return this.#sender.onLost(new TypeError('Argument text is not a string.'))
    if (this.#isWhole) return
    this.text += text
    this.tell({ type: 'delta', ref: this.ref, text })
  }

  end(args: unknown = this.text, words?: CallWords): void {
    const text = textOf(args)
    if (this.#isWhole && this.matches(this.name, text)) return
    if (this.local && !this.#isWhole && (this.#start.restored || !this.#host.takeAnswer())) {
      // A question to the user runs nothing, so there is nothing to hold back.
      const manual = this.#start.manual || !this.current()?.completable
      this.correct({ ...this.#start, restored: true, manual })
    }
    this.#isWhole = true
    this.text = text
    const stage = this.#host.outbox.stageOf(this)
    // An answer that has gone cannot be taken back. If the backend asks again, the next card shows this text.
    if (!this.isSent || (stage && stage !== 'carried'))
      this.tell({ ...words, type: 'end', ref: this.ref, text })
  }

  apply(event: Argument<'apply'>): void {
    this.tell({ ...event, ref: this.ref })
  }

  answered(answer: Argument<'answered'>): void {
    const { outbox } = this.#host
    const isOwed = answer.undelivered !== undefined
    this.#isWhole = true
    if (isOwed) outbox.markFailed(this)
    else if (!this.local) outbox.drop(this)
    const deliver = isOwed ? this.deliver : undefined
    this.tell({ ...answer, type: 'approval-response', ref: this.ref, deliver })
    this.#host.onChange(this)
  }

  finish(outcome: Argument<'finish'>): void {
    const { outbox } = this.#host
    // The end of a call that ran here is ours to tell.
    if (this.isReported || (this.local && !this.isOpen)) return
    const status = this.current()?.status
    const wasSentNo =
      this.isAsked && (this.isSent || this.isAbandoned) && (status === 'denied' || status === 'cancelled')
    this.isReported = this.#isWhole = true
    outbox.drop(this)
    this.tell({ ...(wasSentNo && !outcome.status ? { status } : outcome), type: 'result', ref: this.ref })
    this.#host.onChange(this)
  }

  withdraw(): void {
    const { outbox, gate } = this.#host
    const hasRun = this.local ? this.current()?.startedAt !== undefined : this.isSent
    if (this.isOpen) return this.finish({ status: hasRun ? 'interrupted' : 'cancelled' })
    outbox.drop(this)
    if (!gate.store) void this.cancel()
    this.#host.onChange(this)
  }

  abandon(): LinkAnswer | undefined {
    const isAllowUnsent = !this.local && !this.isSent && this.current()?.decision?.action === 'allow'
    const answer = this.#host.outbox.drop(this)
    this.isAbandoned = true
    // The gate takes an allow that it has handed over for one that may have run.
    if (answer && isAllowUnsent) this.finish({ status: 'cancelled' })
    else void this.cancel()
    this.#host.onChange(this)
    return answer
  }

  /** Stops it in the gate, where a later word from the backend still counts. */
  cancel(): Promise<void> {
    const { channel, gate } = this.#host
    return channel
      .inOrder(() => (this.key === undefined ? undefined : gate.cancel(this.key)))
      .catch(this.#sender.onLost)
  }

  tell(event: CallEvent): void {
    this.#host.channel.apply(event, this.#sender)
  }
}
