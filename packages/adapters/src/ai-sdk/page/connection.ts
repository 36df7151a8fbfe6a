import type { Gate } from '@callgate/core'
import { createLink, type Batch, type LinkAnswer } from '@callgate/core/link'
import type { AbstractChat, ChatRequestOptions, UIMessage } from 'ai'
import { withEndingText } from '../endings.js'
import { notesOf, withNotes } from '../notes.js'
import { isOpen } from '../tool-part.js'
import { closedQuestions } from './closed-questions.js'
import type { Phase } from './follow-part.js'
import { followMessages } from './message-follower.js'
import { recordEndings } from './record-endings.js'
import { followGrants } from './saved-grants.js'
import type { TransportHost } from './transport.js'
import type { TrackedPart } from './tracked-part.js'
import { closeParts, replaceParts, writeAnswer, writeOutput } from './write-parts.js'

/** What passes between one gate and one chat. */
export interface Connection extends TransportHost<UIMessage> {
  keyOf(part: object): string | undefined
  /** The chat's messages or status have changed. */
  sync(): void
  /** Ends the open calls of the last message, and keeps the model from being asked again. */
  stop(): void
  /** Whether the app's own `sendAutomaticallyWhen` may start a request. */
  isQuiet(): boolean
}

const NO_RESULT = 'The reply ended before the server confirmed this answer.'

function wasStopped({ linked, cutOff }: TrackedPart): boolean {
  const status = linked.current()?.status
  return !cutOff && (status === 'cancelled' || status === 'interrupted')
}

/** Whether the model cannot go on until this part has an answer or an output. */
const holdsUpStep = (tracked: TrackedPart, { part } = tracked): boolean =>
  isOpen(part) &&
  !tracked.cutOff &&
  !wasStopped(tracked) &&
  part.state !== 'approval-responded' &&
  !(part.providerExecuted && part.state === 'input-available')

/** Shows a chat's calls in a gate, and sends the gate's answers back once a step has them all. */
export function createConnection(
  gate: Gate,
  chat: AbstractChat<UIMessage>,
  maxAutomaticAnswers: number,
): Connection {
  let requestOptions: ChatRequestOptions = {}
  let phase: Phase | undefined
  /** What the latest request carries, and how many parts the last message had when it left. */
  let request: { batch: Batch<undefined>; partCount: number } | undefined
  /** The approvals that the route says were used before their Stop. It has kept the request from the model. */
  let lateStops: unknown[] = []

  const link = createLink(gate, {
    name: 'ai-sdk',
    adopt: false,
    maxAutomaticAnswers,
    maxAutomaticRuns: Infinity,
    isBusy: (): boolean => phase === 'arriving' || lastParts().some((tracked) => holdsUpStep(tracked)),
    onAnswer: (answer): void => void write(answer).catch(link.report),
    onStop: () => close(lastParts()),
    send(batch) {
      request = { batch, partCount: Infinity }
      close(lastParts().filter((tracked) => tracked.cutOff || wasStopped(tracked)))
      // After an answer that was never sent, the SDK would write this reply into that answer's old message.
      Object.assign(chat, { pendingApprovalMessageId: undefined })
      return chat.sendMessage(undefined, requestOptions)
    },
  })
  const grants = followGrants(gate, () => queueMicrotask(record))
  const follower = followMessages(gate, link)
  gate.store.subscribe(({ changed, calls }) => {
    if (changed.some((key) => calls[key]?.status === 'pending')) queueMicrotask(record)
  })

  const lastParts = (): TrackedPart[] => [...(follower.rows().at(-1)?.parts.values() ?? [])]
  const close = (parts: TrackedPart[]): void => closeParts(chat, follower.rows(), parts)

  /** Writes what the gate knows into the messages, so that it outlives a reload. A reply would write over it. */
  function record(): void {
    if (phase === 'arriving') return
    const changes = recordEndings(lastParts())
    replaceParts(chat, follower.rows(), changes.size > 0 ? changes : grants.sync(follower.rows()))
  }

  async function write(answer: LinkAnswer<undefined>): Promise<void> {
    // The gate may be calling from inside `sync`.
    await Promise.resolve()
    const tracked = lastParts().find(({ linked }) => linked === answer.linked)
    if (!tracked) return
    if (answer.action === 'result') await writeOutput(chat, follower.rows(), tracked, answer.call)
    else if (answer.action !== 'cancel') await writeAnswer(chat, follower.rows(), tracked, answer)
    advance()
  }

  function advance(): void {
    if (phase === 'arriving') return
    close(lastParts().filter(wasStopped))
    link.check()
  }

  /** Confirms the answers that the reply has shown to have arrived. The SDK's own promises cannot tell. */
  function confirm(hasEnded: boolean): void {
    if (!request?.batch.answers.length) return
    for (const { linked, part, row } of lastParts()) {
      const hasArrived = linked.local
        ? hasEnded || row.message.parts.length > request.partCount
        : (hasEnded && part.providerExecuted) || !part.state.startsWith('approval-')
      if (hasArrived) request.batch.confirm(linked)
    }
  }

  function endRequest(hasFailed: boolean): void {
    const carried = lastParts().filter(({ part }) =>
      request?.batch.answers.some(({ linked }) => linked.id === part.toolCallId),
    )
    if (hasFailed) markExpired(carried)
    else confirm(true)
    request?.batch.fail(hasFailed ? (chat.error ?? new Error('The request failed.')) : new Error(NO_RESULT))
    request = undefined
    advance()
    // The route ended this request before the model was called, and the messages now tell the truth.
    if (carried.some(({ part }) => /late|expired/.test(notesOf(part).ending ?? '')))
      link.check({ byPerson: true })
  }

  /** Without `describeCalls`, only the SDK's own error can say that a signature no longer holds. */
  function markExpired(carried: TrackedPart[]): void {
    const failure = (id?: string): string => `signature verification failed for approval "${id}"`
    const expired = carried.filter(({ part }) => chat.error?.message.includes(failure(part.approval?.id)))
    markEnded(expired, 'expired')
  }

  function markEnded(parts: TrackedPart[], ending: 'late' | 'expired'): void {
    const changes = parts.map(
      (tracked) => [tracked, withEndingText(withNotes(tracked.part, { ending }))] as const,
    )
    replaceParts(chat, follower.rows(), new Map(changes))
  }

  /** Corrects the messages that say a call did not run, and sends the request again. */
  function mendLateStops(): void {
    const approvalIds = lateStops.splice(0)
    const late = follower
      .rows()
      .flatMap((row) => [...row.parts.values()])
      .filter(({ part }) => approvalIds.includes(notesOf(part).approvalId))
    if (late.length === 0) return
    markEnded(late, 'late')
    if (chat.lastMessage?.parts.length === 0) chat.messages = chat.messages.slice(0, -1)
    link.check({ byPerson: true })
  }

  return {
    keyOf: follower.keyOf,
    stop() {
      lateStops = []
      void link.stop()
    },
    onLateStops: (approvalIds) => void (lateStops = approvalIds),
    isQuiet: link.isIdle,
    beforeResume: link.begin,
    sync() {
      const before = phase
      phase = chat.status === 'ready' ? 'arrived' : chat.status === 'error' ? 'failed' : 'arriving'
      follower.sync(chat.messages, phase)
      confirm(false)
      if (phase === 'arriving') return
      if (lateStops.length > 0) mendLateStops()
      record()
      if (before !== 'arriving') return link.check()
      // The chat sets its error just after its status, and has yet to call `onFinish`.
      const hasFailed = phase === 'failed'
      queueMicrotask(() => phase === 'arriving' || endRequest(hasFailed))
    },
    beforeSend(options) {
      requestOptions = options
      if (chat.lastMessage?.role !== 'assistant') link.begin()
      const earlier = follower.rows().slice(0, -1)
      close(earlier.flatMap((row) => [...row.parts.values()]))
      for (const tracked of lastParts()) if (tracked.part.state === 'approval-responded') tracked.sent = true
      request = { batch: link.carry(), partCount: chat.lastMessage?.parts.length ?? 0 }
      follower.sync(chat.messages, 'arriving')
      return { messages: chat.messages, closed: closedQuestions(chat.messages) }
    },
    isContinuing: () => lastParts().some(({ part }) => part.state === 'approval-responded'),
    showInput(toolCallId, text) {
      const tracked = lastParts().findLast(({ part }) => part.toolCallId === toolCallId)
      if (tracked?.part.state !== 'input-streaming' || tracked.told !== 'start') return false
      tracked.linked.append(text)
      return true
    },
  }
}
