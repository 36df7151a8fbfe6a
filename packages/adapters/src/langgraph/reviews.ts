import type { Batch, Link, LinkAnswer, LinkedCall } from '@callgate/core/link'
import { askPerson } from '../ask-person.js'
import type { RunLimits } from '../pausing-run.js'
import { isCutOff, reopened } from '../reopen.js'
import { actionsOf, resumeOf, type Action, type Decision, type Interrupt } from './interrupts.js'
import type { Mirror, Namespace } from './mirror.js'

/** What both connections to LangGraph take. */
export interface LangGraphOptions extends RunLimits {
  /** The words for the `respond` decision, on its button and over its form. Default: "Answer in the tool's place". */
  respondLabel?: string
}

/** Puts interrupts to the gate, and turns the answers into a resume. */
export interface Reviews {
  /** Asks about each action of an interrupt. False if it has none that can be asked. */
  open(interrupt: Interrupt, from: { namespace?: Namespace; restored: boolean }): boolean
  /** Closes the questions of every interrupt that is not among these. */
  keepOnly(interruptIds: unknown[]): void
  /** The link's `onAnswer`. */
  hear(answer: LinkAnswer<Action>): void
  /** Whether any interrupt has been asked about, and is still there. */
  isOpen(): boolean
  /** Whether a person is still writing a response. */
  isBusy(): boolean
  /** The resume value for a batch. */
  resume(batch: Batch<Action>): Record<string, unknown>
}

interface Review {
  card: LinkedCall
  closed: AbortController
  /** Settled on a form, or for lack of a choice, and not by an answer to a question. */
  decision?: Decision
  isWriting?: boolean
}

const RESPONSE = {
  type: 'object',
  properties: { message: { type: 'string', minLength: 1 } },
  required: ['message'],
}
const DECLINED = 'The user chose not to answer.'
const ONLY_REJECT = 'This tool may only be rejected, so the call did not run.'

/** A no, in the form that the action takes, if it takes any. */
function refusal({ allowed }: Action, message: string): Decision | undefined {
  const type = (['reject', 'respond'] as const).find((one) => allowed.includes(one))
  return type && { type, message }
}

function decisionOf(answer: LinkAnswer<Action>): Decision | undefined {
  const { data: action } = answer
  if (answer.action !== 'allow') return refusal(action, 'message' in answer ? answer.message : DECLINED)
  const isApproval = answer.editedArgs === undefined && action.allowed.includes('approve')
  return isApproval ? { type: 'approve' } : { type: 'edit', args: answer.editedArgs ?? action.args }
}

/** Makes the reviews of one thread. */
export function createReviews(
  link: Link<Action>,
  mirror: Mirror,
  { respondLabel = "Answer in the tool's place" }: LangGraphOptions,
): Reviews {
  const reviews = new Map<Action, Review>()

  /** A batched interrupt does not name its calls, so they are matched in order, by name and arguments. */
  function cardFor({ interruptId, index, callId, name, args }: Action, namespace?: Namespace): LinkedCall {
    const taken = [...reviews.values()].map(({ card }) => card)
    const fits = (card: LinkedCall): boolean =>
      !taken.includes(card) &&
      (callId ?? card.id) === card.id &&
      card.matches(name, args) &&
      card.current()?.status !== 'succeeded'
    const near = namespace ? mirror.latest(namespace) : []
    return (
      [...near, ...mirror.latest(), ...link.calls().filter((card) => card.isOpen && card.group)].find(fits) ??
      mirror.standIn({ id: `${interruptId}-${index ?? 0}`, name, args, stoppable: true })
    )
  }

  async function respond(action: Action, review: Review, card: LinkedCall): Promise<void> {
    review.isWriting = true
    const reply = await askPerson(
      card,
      { message: action.note ?? respondLabel, schema: RESPONSE },
      review.closed.signal,
    )
    review.isWriting = false
    if (review.closed.signal.aborted) return card.withdraw()
    if (!card.isOpen) return void link.stop()
    if (reply.action === 'accept') {
      const { message } = reply.content as { message: string }
      review.decision = { type: 'respond', message }
      card.finish({ result: message })
    } else {
      review.decision = refusal(action, DECLINED)
      card.finish({ status: 'denied', error: DECLINED })
    }
    link.check({ byPerson: true })
  }

  function ask(action: Action, namespace: Namespace | undefined, restored: boolean): void {
    const { interruptId, index = 0, name, args, note, schema, allowed } = action
    const found = cardFor(action, namespace)
    const card = isCutOff(found) ? reopened(link, found) : found
    const review: Review = { card, closed: new AbortController() }
    reviews.set(action, review)
    const call = { id: card.id, group: card.group, name, args, stoppable: true }

    if (allowed.includes('approve') || allowed.includes('edit')) {
      const choices = allowed.includes('respond')
        ? [{ id: 'respond', label: respondLabel, action: 'deny' as const }]
        : undefined
      const question = { note, schema, choices, restored, editable: allowed.includes('edit') }
      const approvalId = `${interruptId}-${index}`
      void link.ask(card === found ? call : card, {
        ...question,
        approvalId,
        data: action,
        signal: review.closed.signal,
      })
    } else if (allowed.includes('respond')) {
      void respond(action, review, card.isOpen ? card : reopened(link, card))
    } else {
      review.decision = refusal(action, ONLY_REJECT)
      card.finish({ status: 'denied', error: ONLY_REJECT })
      link.check({ byAdapter: true })
    }
  }

  return {
    open(interrupt, { namespace, restored }) {
      try {
        const actions = actionsOf(interrupt)
        for (const action of actions) ask(action, namespace, restored)
        return actions.length > 0
      } catch (cause) {
        link.report(cause)
        return false
      }
    },
    keepOnly(interruptIds) {
      for (const [action, { closed }] of reviews)
        if (!interruptIds.includes(action.interruptId) && reviews.delete(action)) closed.abort()
    },
    hear(answer) {
      const review = reviews.get(answer.data)
      // An interrupt that takes no refusal can only be left unanswered.
      if (!decisionOf(answer)) return queueMicrotask(link.stop)
      if (answer.choice === 'respond' && review && !review.isWriting && !review.decision)
        void respond(answer.data, review, reopened(link, answer.linked))
    },
    isOpen: () => reviews.size > 0,
    isBusy: () => [...reviews.values()].some(({ isWriting }) => isWriting),
    resume({ answers }) {
      const given = new Map(answers.map((answer) => [answer.data, decisionOf(answer)]))
      const decided = [...reviews].map(
        ([action, { decision }]) => [action, decision ?? given.get(action)] as const,
      )
      const incomplete = decided.flatMap(([action, decision]) => (decision ? [] : action.interruptId))
      return resumeOf(
        decided.filter(([action]) => !incomplete.includes(action.interruptId)) as [Action, Decision][],
      )
    },
  }
}
