import type { Gate } from '@callgate/core'
import { createLink, type Batch, type LinkAnswer } from '@callgate/core/link'
import type { AbstractChat, ChatRequestOptions, UIMessage } from 'ai'
import { isOpen } from '../tool-part.js'
import type { Phase } from './follow-part.js'
import { followMessages } from './message-follower.js'
import type { TrackedPart } from './tracked-part.js'
import { closeParts, writeAnswer, writeOutput } from './write-parts.js'

/** What passes between one gate and one chat. */
export interface Connection {
  keyOf(part: object): string | undefined
  /** The chat's messages or status have changed. */
  sync(): void
  /** A request is about to go. */
  beforeSend(options: ChatRequestOptions): void
  /** A reply that was cut off is about to go on. */
  beforeResume(): void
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
  const follower = followMessages(gate, link)

  const lastParts = (): TrackedPart[] => [...(follower.rows().at(-1)?.parts.values() ?? [])]
  const close = (parts: TrackedPart[]): void => closeParts(chat, follower.rows(), parts)

  async function write(answer: LinkAnswer<undefined>): Promise<void> {
    // The gate may be calling from inside `sync`.
    await Promise.resolve()
    const tracked = lastParts().find(({ linked }) => linked === answer.linked)
    if (!tracked) return
    if (answer.action === 'result') await writeOutput(chat, follower.rows(), tracked, answer.call)
    else if (answer.action !== 'cancel') await writeAnswer(chat, tracked, answer)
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
    if (!hasFailed) confirm(true)
    request?.batch.fail(hasFailed ? (chat.error ?? new Error('The request failed.')) : new Error(NO_RESULT))
    request = undefined
    advance()
  }

  return {
    keyOf: follower.keyOf,
    stop: () => void link.stop(),
    isQuiet: link.isIdle,
    beforeResume: link.begin,
    sync() {
      const before = phase
      phase = chat.status === 'ready' ? 'arrived' : chat.status === 'error' ? 'failed' : 'arriving'
      follower.sync(chat.messages, phase)
      confirm(false)
      if (phase === 'arriving') return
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
    },
  }
}
