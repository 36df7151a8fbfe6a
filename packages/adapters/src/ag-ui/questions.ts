import { isInterruptExpired, type Interrupt, type ResumeEntry } from '@ag-ui/client'
import type { Call } from '@callgate/core'
import type { Link } from '@callgate/core/link'
import { findInexactInteger } from '../exact-json.js'
import { approvalPayload, approvalShape, isApproved, type ApprovalShape } from './approval.js'
import { describedCall } from './mastra.js'

/** Answers an interrupt that asks for more than a yes or a no. Undefined cancels it. */
export type AnswerInterrupt = (interrupt: Interrupt, options: { signal: AbortSignal }) => unknown

/** An open interrupt: on a card, or with the host. */
export interface Question {
  interrupt: Interrupt
  /** `unanswerable`: it has no card, and the host takes no interrupts. */
  state(): 'open' | 'answered' | 'abandoned' | 'unanswerable'
  entry(): ResumeEntry
  /** Stops asking, if there is no answer yet. */
  abandon(): void
  /** The backend has taken the answer. */
  delivered?(): void
}

/** What asking needs. */
export interface Asker {
  link: Link
  onInterrupt?: AnswerInterrupt
  latestMessageId(): string | undefined
}

/** The name on the card of an interrupt that names no tool. */
const CONFIRMATION = 'confirmation'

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
  const { link } = asker
  const { toolCallId } = interrupt
  const id = toolCallId ?? interrupt.id
  const known = toolCallId === undefined ? undefined : link.get(id)
  // With no call to show, all that the backend says is shown, since it may be all there is to judge by.
  const described =
    describedCall(interrupt) ?? (known ? undefined : { name: CONFIRMATION, args: interrupt.metadata ?? {} })
  // Policy knows nothing of a question that is about no call.
  const aboutNoCall = (described ?? known!).name === CONFIRMATION
  const withdrawn = new AbortController()
  const { linked } = link.ask(described ? { id, group: asker.latestMessageId(), ...described } : id, {
    approvalId: interrupt.id,
    note: interrupt.message,
    editable: shape.editable && !aboutNoCall,
    deadline: Date.parse(interrupt.expiresAt ?? '') || undefined,
    managedApprovalRequired: aboutNoCall,
    restored,
    signal: withdrawn.signal,
  })
  const call = (): Call | undefined => linked.current()

  /** Why a yes cannot be sent as it was given. */
  function obstacle(approved: Call): string | undefined {
    if (isInterruptExpired(interrupt)) return 'The request expired before the answer could be sent.'
    const inexact = approved.edited && findInexactInteger(approved.argsText)
    return inexact ? `The number ${inexact} is too large to send exactly.` : undefined
  }

  const question: Question = {
    interrupt,
    state() {
      const status = call()?.status ?? 'cancelled'
      if (status === 'cancelled' || status === 'interrupted') return 'abandoned'
      return status === 'deciding' || status === 'pending' ? 'open' : 'answered'
    },
    entry() {
      const error = isApproved(call()) && obstacle(call()!)
      if (error) linked.finish({ status: 'denied', error })
      return entryOf(interrupt, approvalPayload(call(), shape))
    },
    abandon() {
      if (question.state() === 'open') withdrawn.abort()
    },
    delivered() {
      // No result will come for it.
      if (toolCallId === undefined && isApproved(call())) linked.finish({ result: true })
    },
  }
  return question
}

function askHost({ link, onInterrupt }: Asker, interrupt: Interrupt): Question {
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
        link.check({ byPerson: state === 'answered' })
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
