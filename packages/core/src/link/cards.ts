import type { Call } from '../calls/call.js'
import { Card, type CardHost } from './card.js'
import { isStopped, type CallStart, type WholeCall } from './linked-call.js'

/** Ties a backend's ids, which can recur, to cards. */
export class Cards {
  /** Those that have not ended, in order of arrival. */
  readonly open = new Set<Card>()
  readonly byKey = new Map<string, Card>()
  /** Rises with each of the person's messages. */
  turn = 0
  readonly #byId = new Map<string, Card[]>()
  readonly #host: CardHost
  readonly #prefix: string
  // Refs must differ from those of earlier pages and other instances, which may not have been read yet.
  readonly #own = Math.random().toString(36).slice(2)
  #count = 0

  constructor(host: CardHost, name: string) {
    this.#host = host
    this.#prefix = `${name}:`
  }

  /** The latest card with an id. */
  get(id: string): Card | undefined {
    return this.#byId.get(id)?.at(-1)
  }

  start(start: CallStart): Card {
    if (typeof start?.id !== 'string' || typeof start.name !== 'string')
      throw new TypeError('A call needs an id and a name, both strings.')
    const card = new Card(this.#host, `${this.#prefix}${this.#own}-${++this.#count}`, start, this.turn)
    this.#track(card)
    card.correct(start)
    return card
  }

  add({ args, ...call }: WholeCall): Card {
    const card = this.start(call)
    card.end(args ?? {}, call)
    return card
  }

  /** The card that already shows this call, or a new one. */
  see(call: WholeCall): Card {
    const isSameGroup = ({ group, isReported }: Card): boolean =>
      group === undefined || call.group === undefined ? !isReported : group === call.group
    const candidates = (this.#byId.get(call.id) ?? []).filter(isSameGroup)
    const known = candidates.findLast((card) => card.isWhole && card.matches(call.name, call.args))
    if (known) return known
    const streaming = candidates.find((card) => !card.isWhole && card.isOpen && card.name === call.name)
    if (!streaming) return this.add(call)
    const { args, ...rest } = call
    streaming.correct({ ...streaming.start, ...rest })
    streaming.end(args ?? {}, rest)
    return streaming
  }

  /** Whether an id names several calls that are open and unasked. */
  isShared(id: string): boolean {
    const others = this.#byId.get(id)?.slice(0, -1) ?? []
    return others.some((card) => card.isOpen && !card.isAsked)
  }

  /** The card to put a question on. An answer never carries over: a call that is asked about again gets another. */
  forQuestion(
    id: string,
    whole: WholeCall | undefined,
    restored: boolean,
    isStillAsked: (card: Card) => boolean,
  ): Card {
    const namesakes = this.#byId.get(id) ?? []
    const latest = namesakes.at(-1)
    if (latest?.isInDoubt && !latest.isAsked && latest.turn === this.turn) return latest
    const isGone = (card: Card): boolean => card.isAbandoned || isStopped(card.current())
    // A call that was stopped in this turn keeps its card, so that Stop answers its question.
    const isUnasked = (card: Card): boolean =>
      !card.isAsked && !card.isReported && (!isGone(card) || (card.turn === this.turn && !restored))
    const same = whole
      ? namesakes.filter((card) => !card.isReported && card.matches(whole.name, whole.args))
      : namesakes.slice(-1)
    const fitting = same.find(isStillAsked) ?? same.find((card) => isUnasked(card) && !card.local)
    if (fitting?.isWhole) return fitting
    // The question's arguments complete or correct those that streamed.
    const isOnly = latest && isUnasked(latest) && !latest.local && !this.isShared(id)
    if (isOnly && (latest.isOpen || !latest.isWhole) && (whole?.name ?? latest.name) === latest.name) {
      latest.end(whole?.args, whole)
      return latest
    }
    // It must not run here as well, nor stay on show with other arguments.
    if (latest && isUnasked(latest) && latest.isOpen) latest.withdraw()
    if (whole) return this.add(whole)
    const call = latest!.current()
    return this.add({ ...latest!.start, local: false, args: call?.edited ? call.argsText : latest!.text })
  }

  /** Picks up those of a gate's calls that an earlier link of this name made. */
  adopt(calls: Call[]): Card[] {
    const isOurs = ({ ref, key }: Call): boolean =>
      ref.startsWith(this.#prefix) && !ref.includes(':', this.#prefix.length) && !this.byKey.has(key)
    const adopted = calls.filter(isOurs).map((call) => Card.adopt(this.#host, call))
    // Cards made since the link began stay the latest for their ids.
    const newer = new Map(this.#byId)
    for (const { id } of adopted) this.#byId.delete(id)
    for (const card of adopted) {
      this.#track(card)
      this.byKey.set(card.key!, card)
      if (!card.isOpen) this.open.delete(card)
    }
    for (const id of new Set(adopted.map((card) => card.id)))
      this.#byId.get(id)!.push(...(newer.get(id) ?? []))
    return adopted
  }

  /** Lets go of a card whose call the gate has removed. */
  forget(card: Card): void {
    this.open.delete(card)
    this.byKey.delete(card.key!)
    const rest = this.#byId.get(card.id)?.filter((other) => other !== card)
    if (rest?.length) this.#byId.set(card.id, rest)
    else this.#byId.delete(card.id)
  }

  #track(card: Card): void {
    this.open.add(card)
    const namesakes = this.#byId.get(card.id)
    if (namesakes) namesakes.push(card)
    else this.#byId.set(card.id, [card])
  }
}
