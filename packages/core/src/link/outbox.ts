import type { Call } from '../calls/call.js'
import { answerOf, cancelled, type LinkAnswer } from './answer.js'
import type { LinkedCall } from './linked-call.js'

/** The answers that one request carries. */
export interface Batch<Data = undefined> {
  /** In the order of their questions. */
  answers: LinkAnswer<Data>[]
  /** The backend has them, or this one. They are never sent again, and allowed calls show as running. */
  confirm(linked?: LinkedCall): void
  /** Those that were not confirmed show this error, with Retry. */
  fail(cause: unknown): void
}

/** What the backend is owed for one call. */
interface Letter<Data> {
  data: Data
  /** `open` has no answer yet. A batch is the request that carries it now. */
  stage: 'open' | 'waiting' | 'failed' | Batch<Data>
  /** It comes from saved state, or from past the cap, so policy's answer alone starts no request. */
  isHeld?: boolean
  isByPerson?: boolean
  /** Ends the gate's wait for this delivery. */
  wait?: { promise: Promise<void>; resolve(): void; reject(cause: unknown): void }
  listeners: ((answer: LinkAnswer<Data>) => void)[]
}

/** Owns what a backend is waiting for, from each question until its answer is known to have arrived. */
export class Outbox<Data> {
  readonly #letters = new Map<LinkedCall, Letter<Data>>()
  readonly #sent = new WeakSet<LinkedCall>()
  readonly #retry: (linked: LinkedCall) => void

  /** `retry` has the gate deliver a call again, which takes Retry off its card. */
  constructor(retry: (linked: LinkedCall) => void) {
    this.#retry = retry
  }

  /** The calls that the backend is waiting for. */
  calls(stage?: 'open' | 'waiting' | 'failed'): LinkedCall[] {
    return [...this.#letters].flatMap(([linked, letter]) => (!stage || letter.stage === stage ? linked : []))
  }

  stageOf(linked: LinkedCall): 'open' | 'waiting' | 'failed' | 'carried' | undefined {
    const stage = this.#letters.get(linked)?.stage
    return typeof stage === 'object' ? 'carried' : stage
  }

  isSent(linked: LinkedCall): boolean {
    return this.#sent.has(linked)
  }

  markSent(linked: LinkedCall): void {
    this.#sent.add(linked)
  }

  /** Whether a person had a part in any answer that waits. */
  get hasPersons(): boolean {
    return [...this.#letters.values()].some(({ stage, isByPerson }) => stage === 'waiting' && isByPerson)
  }

  /** Whether all that waits is policy's no to held calls. */
  get isHeldBack(): boolean {
    const isHeld = (linked: LinkedCall): boolean =>
      !!this.#letters.get(linked)!.isHeld && linked.current()?.decision?.action !== 'allow'
    return !this.hasPersons && this.calls('waiting').every(isHeld)
  }

  /** The backend waits for a call. Resolves when its answer first leaves, or its question closes. */
  expect(linked: LinkedCall, data: Data, isHeld?: boolean): Promise<LinkAnswer<Data>> {
    const letter = this.#letters.get(linked) ?? { data, stage: 'open', listeners: [] }
    this.#letters.set(linked, Object.assign(letter, { data, isHeld }))
    return new Promise((resolve) => letter.listeners.push(resolve))
  }

  /** Tells whoever awaits an answer that none will come this way. */
  release(): void {
    for (const [linked, { data, listeners }] of this.#letters)
      for (const listener of listeners.splice(0)) listener(cancelled(linked, data))
  }

  /** An earlier page had the answer, and may have sent it. */
  markFailed(linked: LinkedCall): void {
    const letter = this.#letters.get(linked)
    if (letter?.stage !== 'open') return
    letter.stage = 'failed'
    this.#sent.add(linked)
  }

  /** Takes the gate's answer. The promise settles when it has arrived, or has failed to. */
  post(linked: LinkedCall, call: Call | undefined): { arrived: Promise<void>; isByPerson: boolean } {
    const letter = this.#letters.get(linked)!
    const isByPerson =
      call?.delivery?.status === 'failed' ||
      call?.decision?.by === 'person' ||
      (!!call?.completable && call.status === 'succeeded')
    if (typeof letter.stage !== 'object') Object.assign(letter, { stage: 'waiting', isByPerson })
    if (!letter.wait) {
      const wait = {} as NonNullable<Letter<Data>['wait']>
      wait.promise = new Promise((resolve, reject) => Object.assign(wait, { resolve, reject }))
      // It can fail with nobody waiting, when the gate never heard the question.
      wait.promise.catch(() => {})
      letter.wait = wait
    }
    return { arrived: letter.wait.promise, isByPerson }
  }

  /** The gate is deciding a call again, so the answer that waits is void. */
  reopen(linked: LinkedCall): void {
    const letter = this.#letters.get(linked)
    if (!letter || typeof letter.stage === 'object' || letter.stage === 'open') return
    letter.stage = 'open'
    // That wait is for an answer that no longer stands, so it is left unsettled.
    letter.wait = undefined
  }

  answerFor(linked: LinkedCall): LinkAnswer<Data> {
    return answerOf(linked, this.#letters.get(linked)!.data, linked.current())
  }

  /** Gives every answer that has not arrived, failed ones included, to one request. */
  carry(only?: LinkedCall): Batch<Data> {
    const carried = (only ? [only] : this.calls()).filter((linked) => this.stageOf(linked) !== 'open')
    const unsettled = (): LinkedCall[] => carried.filter((one) => this.#letters.get(one)?.stage === batch)
    const batch: Batch<Data> = {
      answers: carried.map((linked) => this.answerFor(linked)),
      confirm: (linked) => {
        for (const one of linked ? [linked] : carried)
          if (this.#letters.get(one)?.stage === batch) this.drop(one)
      },
      fail: (cause) => this.fail(unsettled(), cause),
    }
    for (const answer of batch.answers) {
      const letter = this.#letters.get(answer.linked)
      if (!letter) continue
      const hasFailed = letter.stage === 'failed'
      letter.stage = batch
      this.#sent.add(answer.linked)
      if (hasFailed) this.#retry(answer.linked)
      for (const listener of letter.listeners.splice(0)) listener(answer)
    }
    return batch
  }

  fail(calls: LinkedCall[], cause: unknown): void {
    for (const linked of calls) {
      const letter = this.#letters.get(linked)!
      letter.wait?.reject(cause)
      Object.assign(letter, { stage: 'failed', wait: undefined })
    }
  }

  /** The backend no longer waits for a call. Gives the answer that closes its question. */
  drop(linked: LinkedCall): LinkAnswer<Data> | undefined {
    const letter = this.#letters.get(linked)
    if (!letter) return undefined
    const had = letter.stage === 'open' ? undefined : this.answerFor(linked)
    const answer = !had || had.action === 'allow' ? cancelled(linked, letter.data) : had
    this.#letters.delete(linked)
    letter.wait?.resolve()
    if (letter.stage === 'failed') this.#retry(linked)
    for (const listener of letter.listeners) listener(answer)
    return answer
  }
}
