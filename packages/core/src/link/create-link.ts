import { isEnded, isUndecided, type Call } from '../calls/call.js'
import type { GateState } from '../store/state.js'
import { messageOf } from '../values/message-of.js'
import type { LinkAnswer } from './answer.js'
import { createCap } from './cap.js'
import { Card } from './card.js'
import { Cards } from './cards.js'
import { createChannel, type LinkGate } from './channel.js'
import { createDispatcher } from './dispatcher.js'
import type { Asked, Link, LinkOptions, LinkQuestion } from './link.js'
import { isStopped, type LinkedCall, type WholeCall } from './linked-call.js'
import { Outbox } from './outbox.js'

const SHARED_ID =
  'Several calls share this id, so the question could be about any of them. Make one call at a time.'
const UNREADABLE = 'The backend described this call in a way that could not be read.'
const DISCONNECTED = 'The agent was disconnected.'

/** Joins a gate, or a server's conversation, to one thread of a backend. An adapter only translates. */
export function createLink<Data = undefined>(gate: LinkGate, options: LinkOptions<Data>): Link<Data> {
  const { name, onError = (error) => console.error(error) } = options
  const channel = createChannel(gate)
  const cap = createCap(options)
  const outbox = new Outbox<Data>(({ key }) => void (key && gate.retry?.(key)))
  const cards = new Cards(
    {
      gate,
      channel,
      outbox: outbox as Outbox<unknown>,
      hearsOfEveryEnd: !gate.store,
      takeAnswer: cap.takeAnswer,
      deliver,
      onKey: (card) => cards.byKey.set(card.key!, card),
      onChange,
      onLost,
    },
    name,
  )
  const dispatcher = createDispatcher({ outbox, cap, report, stop: () => void stop(), refresh }, options)
  /** The grants against which the allows that wait were last checked. */
  let checkedGrants = gate.store?.getState().grants
  let state: 'live' | 'stopped' | 'disposed' = 'live'

  const flush = (): Promise<void> => channel.inOrder(() => {})

  function report(cause: unknown, about?: LinkedCall | string): void {
    onError(new Error(`${name}: ${messageOf(cause)}`, { cause }))
    const card = about instanceof Card ? about : cards.get(about as string)
    if (card?.isOpen) refuse(card)
  }

  /** Fails a card that may not show what would run. A backend that waits is told no. */
  function refuse(card: Card): void {
    card.isInDoubt = true
    const stage = outbox.stageOf(card)
    if (card.isReported) return
    card.isReported = true
    card.tell({ type: 'result', ref: card.ref, status: 'failed', error: UNREADABLE })
    cards.open.delete(card)
    if (stage && stage !== 'carried') void post(card, card.current())
  }

  function onLost(card: Card, cause: unknown): void {
    report(cause)
    refuse(card)
  }

  function onChange(card: Card): void {
    if (!card.isOpen) cards.open.delete(card)
    if (outbox.calls().length > 0) dispatcher.check()
  }

  function deliver(card: Card, call: Call): unknown {
    if (state === 'disposed') throw new Error(DISCONNECTED)
    if (!gate.store) notice(card, call)
    // The gate delivers a call once, so it will not say how this one ends.
    if (!gate.store && !isEnded(call)) hearEnd(card, call.key).catch(report)
    return outbox.stageOf(card) && post(card, call)
  }

  async function hearEnd(card: Card, key: string): Promise<void> {
    const call = await gate.ended?.(key)
    if (call && state !== 'disposed') notice(card, (card.heard = call))
  }

  function post(card: Card, call: Call | undefined): Promise<void> {
    const isNews = outbox.stageOf(card) !== 'carried'
    const { arrived, isByPerson } = outbox.post(card, call)
    if (!isNews) return arrived
    if (isByPerson) cap.reset()
    if (state === 'stopped' && !isStopped(call)) state = 'live'
    options.onAnswer?.(outbox.answerFor(card))
    if (options.send) {
      dispatcher.hear(isStopped(call))
      dispatcher.check()
    } else outbox.carry(card).confirm()
    return arrived
  }

  /** Follows what the gate does to a call unasked. */
  function notice(card: Card, call: Call): void {
    if (isUndecided(call)) outbox.reopen(card)
    if (!isEnded(call) || !cards.open.delete(card) || card.isReported || card.isAbandoned || !isStopped(call))
      return
    const stage = outbox.stageOf(card)
    if (stage === 'waiting' || stage === 'failed') {
      dispatcher.hear(true)
      dispatcher.check()
    }
    options.onCancel?.(card)
  }

  function follow({ changed, calls, grants }: GateState, before: GateState): void {
    // At once, since a request that the adapter starts itself does not wait for a check.
    if (grants !== before.grants) refresh().catch(report)
    for (const key of changed) {
      const [card, call] = [cards.byKey.get(key), calls[key]]
      if (card && call) notice(card, call)
      else if (card) forget(card)
    }
  }

  function forget(card: Card): void {
    cards.forget(card)
    if (outbox.drop(card)) dispatcher.check()
  }

  /** Makes sure that the allows which wait still stand. */
  async function refresh(): Promise<void> {
    if (!gate.store) await reread()
    const grants = gate.store?.getState().grants
    if (grants && grants === checkedGrants) return
    // One Retry also sends the allows that the cap held back.
    for (const card of [...outbox.calls('waiting'), ...outbox.calls('failed')] as Card[]) {
      const call = card.current()
      if (call?.status !== 'allowed' || card.isSent || !/mode|rule/.test(call.decision?.by ?? '')) continue
      const { name, argsText: args, toolId, kind } = call
      const now = await gate.explain?.({ name, args, toolId, kind, remote: true })
      const isUnsent = !card.isSent && /waiting|failed/.test(outbox.stageOf(card) ?? '')
      if (!now || now.action === 'allow' || !isUnsent) continue
      outbox.reopen(card)
      card.askAgain?.()
    }
    checkedGrants = grants
  }

  async function reread(): Promise<void> {
    const calls = new Map((await channel.inOrder(() => gate.getCalls())).map((call) => [call.key, call]))
    for (const card of outbox.calls() as Card[]) {
      if (card.isInDoubt || card.key === undefined) continue
      const call = calls.get(card.key)
      if (!call) forget(card)
      else if (call.revision >= (card.heard?.revision ?? 0)) notice(card, (card.heard = call))
    }
  }

  function adopt(calls: Call[]): Card[] {
    const adopted = cards.adopt(calls)
    for (const card of adopted) {
      const { delivery, startedAt } = card.heard!
      const hasArrived = delivery?.status === 'sent' || card.isReported
      if (delivery || (card.isAsked && startedAt !== undefined)) outbox.markSent(card)
      if (!card.local || hasArrived) continue
      void outbox.expect(card, undefined as Data)
      if (delivery) outbox.markFailed(card)
      card.tell({ type: 'start', ref: card.ref, name: card.name, deliver: card.deliver })
    }
    return adopted
  }

  function cardFor(about: WholeCall | LinkedCall | string, question: LinkQuestion<Data>): Card {
    if (about instanceof Card) return about
    const whole = typeof about === 'string' ? undefined : (about as WholeCall)
    const id = typeof about === 'string' ? about : whole?.id
    const isStillAsked = (card: Card): boolean => {
      if (card.approvalId !== (question.approvalId ?? id) || card.isReported) return false
      if (outbox.stageOf(card)) return outbox.stageOf(card) !== 'carried'
      // An earlier link asked it, and the backend has not had the answer.
      const call = card.current()
      return card.turn < 0 && !card.isAbandoned && (!card.isSent || call?.delivery?.status === 'failed')
    }
    if (typeof id === 'string' && (whole ? typeof whole.name === 'string' : cards.get(id)))
      return cards.forQuestion(id, whole, !!question.restored, isStillAsked)
    const unknown = cards.start({ id: String(id), name: 'unknown' })
    onLost(unknown, new TypeError(`A question is about a call that was never described ("${String(id)}").`))
    return unknown
  }

  function ask(about: WholeCall | LinkedCall | string, question: LinkQuestion<Data> = {}): Asked<Data> {
    const isAmbiguous = typeof about === 'string' && cards.isShared(about)
    const card = cardFor(about, question)
    const { data, signal, approvalId = card.id, ...fields } = question
    const isRepeat = card.isAsked
    const restored = isAmbiguous || fields.restored || (!isRepeat && !cap.takeAnswer())
    const { ref, deliver } = card
    const before = card.current()
    // The gate says only once that a call has ended, and it already has.
    const isOver = !isRepeat && !!before && isEnded(before) && (!gate.store || !!before.delivery)
    const answer = Object.assign(outbox.expect(card, data as Data, isOver && restored), { linked: card })
    card.approvalId = approvalId
    const event = { ...fields, type: 'approval-request', ref, approvalId, restored, deliver } as const
    card.askAgain = () => card.tell({ ...event, approvalId: `${approvalId}#${card.current()?.revision}` })

    if (signal?.aborted || card.isAbandoned || (state === 'stopped' && !fields.restored)) {
      card.abandon()
      // The card took it for running, but a backend that asks has not begun.
      if (!isRepeat) card.finish({ status: 'cancelled' })
      return answer
    }
    const onAbort = (): void => void card.abandon()
    signal?.addEventListener('abort', onAbort)
    void answer.then(() => signal?.removeEventListener('abort', onAbort))
    if (isRepeat && before?.delivery?.status === 'failed') outbox.markFailed(card)
    if (card.isInDoubt || isOver) void post(card, before)
    else card.tell(event)
    if (isAmbiguous) {
      // A yes might run a call other than the one on the card.
      const decision = { action: 'deny', by: 'tool', reason: SHARED_ID } as const
      card.tell({ type: 'approval-response', ref, action: 'deny', decision })
      card.isInDoubt = true
      report(SHARED_ID)
      void post(card, card.current())
    }
    if (state === 'disposed') outbox.release()
    return answer
  }

  async function stop(): Promise<void> {
    if (state === 'disposed') return
    state = 'stopped'
    dispatcher.abort()
    // Last first, so that ending one call never lets the next one start.
    const stopping = [...new Set([...(outbox.calls() as Card[]), ...cards.open])].reverse()
    const answers = stopping.flatMap((card) => (card.abandon() as LinkAnswer<Data>) ?? []).reverse()
    dispatcher.clear()
    options.onStop?.(answers)
    await flush()
  }

  const unsubscribe = gate.store?.subscribe(follow)
  const ready = channel.inOrder(() => {
    const calls = options.adopt === false ? [] : gate.getCalls()
    return Array.isArray(calls) ? adopt(calls) : calls.then(adopt)
  })

  return {
    ready: ready.catch((cause: unknown) => (report(cause), [])),
    calls: () => [...cards.byKey.values()],
    get: (id) => cards.get(id),
    start: (call) => cards.start(call),
    see: (call) => cards.see(call),
    ask,
    stop,
    report,
    begin() {
      if (state === 'stopped') state = 'live'
      cards.turn++
      cap.reset()
      dispatcher.hear(false)
    },
    carry() {
      if (state === 'stopped') state = 'live'
      dispatcher.clear()
      return outbox.carry()
    },
    check: dispatcher.check,
    isIdle: () =>
      state === 'live' && !dispatcher.isStopping() && outbox.calls().length === outbox.calls('open').length,
    async cancelQuestions() {
      await Promise.all((outbox.calls('open') as Card[]).reverse().map((card) => card.cancel()))
    },
    sweep() {
      for (const card of [...cards.open].reverse()) {
        const stage = outbox.stageOf(card)
        if (stage ? !card.local || card.isWhole : card.turn < 0 && card.isAsked && !card.isSent) continue
        card.abandon()
      }
    },
    flush,
    dispose() {
      state = 'disposed'
      unsubscribe?.()
      dispatcher.clear()
      outbox.fail(outbox.calls('waiting'), new Error(DISCONNECTED))
      outbox.release()
    },
  }
}
