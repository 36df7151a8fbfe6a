import { isInterruptExpired, type Interrupt, type ResumeEntry } from '@ag-ui/client'
import type { Call, Deliver, Gate } from '@callgate/core'
import { findInexactInteger } from '../exact-json.js'
import { approvalPayload, approvalShape, isApproved, isStopped, type ApprovalShape } from './approval.js'
import { cardFor, CONFIRMATION } from './card-for.js'
import { describedCall } from './mastra.js'
import type { Mirror } from './mirror.js'

/** Answers an interrupt that asks for more than a yes or a no. Undefined cancels it. */
export type AnswerInterrupt = (interrupt: Interrupt, options: { signal: AbortSignal }) => unknown

/** An open interrupt: on a card, or with the host. */
export interface Question {
  interrupt: Interrupt
  /** The call on its card, if it has one. */
  call?(): Call | undefined
  /** `unanswerable`: it has no card, and the host takes no interrupts. */
  state(): 'open' | 'answered' | 'abandoned' | 'unanswerable'
  entry(): ResumeEntry
  /** Stops asking, if there is no answer yet. */
  abandon(): unknown
  /** The backend has taken the answer. */
  delivered?(): void
}

/** What asking needs. */
export interface Asker {
  gate: Gate
  mirror: Mirror
  deliver: Deliver
  onInterrupt?: AnswerInterrupt
  latestMessageId(): string | undefined
  /** Hears that the host has answered. */
  onHostAnswer(): void
}

const SHARED_ID =
  'Several calls share this id, so the question could be about any of them. Make one call at a time.'

const entryOf = (interrupt: Interrupt, payload: unknown): ResumeEntry =>
  payload === undefined || isInterruptExpired(interrupt)
    ? { interruptId: interrupt.id, status: 'cancelled' }
    : { interruptId: interrupt.id, status: 'resolved', payload }

/** Opens a question. One that is `restored` may have been answered before, so only a person answers it. */
export function ask(asker: Asker, interrupt: Interrupt, restored: boolean): Question {
  const shape = approvalShape(interrupt)
  return shape ? askOnCard(asker, interrupt, shape, restored) : askHost(asker, interrupt)
}

function askOnCard(asker: Asker, interrupt: Interrupt, shape: ApprovalShape, restored: boolean): Question {
  const { gate, mirror, deliver } = asker
  const { toolCallId } = interrupt
  const isAmbiguous = toolCallId !== undefined && !describedCall(interrupt) && mirror.isShared(toolCallId)
  const card = cardFor(mirror, interrupt, { restored, group: asker.latestMessageId() })
  // Policy knows nothing of a question that is about no call.
  const aboutNoCall = card.name === CONFIRMATION
  const { ref, key } = card
  const call = (): Call | undefined => mirror.callOf(card)
  gate.apply({
    type: 'approval-request',
    ref,
    approvalId: interrupt.id,
    note: interrupt.message,
    editable: shape.editable && !aboutNoCall,
    deadline: Date.parse(interrupt.expiresAt ?? '') || undefined,
    managedApprovalRequired: aboutNoCall,
    restored: restored || isAmbiguous,
    deliver,
  })
  if (isAmbiguous) {
    // A yes might run a call other than the one on the card.
    const decision = { action: 'deny', by: 'tool', reason: SHARED_ID } as const
    gate.apply({ type: 'approval-response', ref, action: 'deny', decision, undelivered: 'Not sent yet.' })
    void gate.retry(key)
  }

  /** Why a yes cannot be sent as it was given. */
  function obstacle(approved: Call): string | undefined {
    if (isInterruptExpired(interrupt)) return 'The request expired before the answer could be sent.'
    const inexact = approved.edited && findInexactInteger(approved.argsText)
    return inexact ? `The number ${inexact} is too large to send exactly.` : undefined
  }

  const question: Question = {
    interrupt,
    call,
    state() {
      const asked = call()
      if (!asked || isStopped(asked)) return 'abandoned'
      return asked.status === 'deciding' || asked.status === 'pending' ? 'open' : 'answered'
    },
    entry() {
      const error = isApproved(call()) && obstacle(call()!)
      if (error) gate.apply({ type: 'result', ref, status: 'denied', error })
      return entryOf(interrupt, approvalPayload(call(), shape))
    },
    abandon: () => question.state() === 'open' && gate.cancel(key),
    delivered() {
      // No result will come for it.
      if (toolCallId === undefined && isApproved(call())) gate.apply({ type: 'result', ref, result: true })
    },
  }
  return question
}

function askHost({ onInterrupt, onHostAnswer }: Asker, interrupt: Interrupt): Question {
  const controller = new AbortController()
  let state: ReturnType<Question['state']> = onInterrupt ? 'open' : 'unanswerable'
  let payload: unknown
  if (onInterrupt) {
    void new Promise((resolve) => resolve(onInterrupt(interrupt, { signal: controller.signal })))
      .catch(console.error)
      .then((answer) => {
        if (controller.signal.aborted) return
        payload = answer
        state = answer === undefined ? 'abandoned' : 'answered'
        onHostAnswer()
      })
  }
  return {
    interrupt,
    state: () => state,
    entry: () => entryOf(interrupt, payload),
    abandon() {
      if (state !== 'answered') state = 'abandoned'
      controller.abort()
    },
  }
}
