import type { Call, Gate } from '@callgate/core'
import type { AbstractChat, ChatRequestOptions, UIMessage } from 'ai'
import { isOpen } from '../tool-part.js'
import { callOf, cancelLocalCalls, type Link } from './link.js'
import type { Phase } from './mirror-part.js'
import { createMirror } from './mirror.js'
import { createOutbox } from './outbox.js'
import { closeParts, writeAnswer, writeOutput } from './write-parts.js'

/** What passes between one gate and one chat. */
export interface Connection {
  keyOf(part: object): string | undefined
  /** The chat's messages or status have changed. */
  sync(): void
  /** A request is about to go. */
  beforeSend(options: ChatRequestOptions): void
  /** Ends the open calls of the last message, and keeps the model from being asked again. */
  stop(): void
  /** Whether the app's own `sendAutomaticallyWhen` may start a request. */
  isQuiet(): boolean
}

const HELD_BACK = 'This was decided automatically, and the model has not been told. Retry to go on.'

const wasStopped = (call: Call | undefined): boolean =>
  call?.status === 'cancelled' || call?.status === 'interrupted'

/** Mirrors a chat into a gate, and sends the gate's answers back once a step has them all. */
export function createConnection(
  gate: Gate,
  chat: AbstractChat<UIMessage>,
  maxAutomaticAnswers: number,
): Connection {
  const outbox = createOutbox(gate)
  const mirror = createMirror({ gate, deliver, mayAnswer: () => ++automaticAnswers <= maxAutomaticAnswers })
  let automaticAnswers = 0
  let requestOptions: ChatRequestOptions = {}
  let phase: Phase | undefined
  /** The latest thing that happened was a cancellation, or an answer that was held back. */
  let pause: 'stopped' | 'held' | undefined

  const lastLinks = (): Link[] => [...(mirror.rows().at(-1)?.links.values() ?? [])]
  const isCurrent = (link: Link): boolean => mirror.rows().at(-1)?.links.get(link.place) === link
  const close = (links: Link[]): void => closeParts(chat, gate, mirror.rows(), links)

  function deliver(link: Link, call: Call): Promise<void> {
    return outbox.rejoined(link) ?? take(link, call)
  }

  async function take(link: Link, call: Call): Promise<void> {
    // The gate may be calling from inside `sync`.
    await Promise.resolve()
    const isRetry = call.delivery?.status === 'failed'
    if (!isCurrent(link) || !(isOpen(link.part) || isRetry)) return
    if (wasStopped(call)) {
      pause = 'stopped'
      return advance()
    }
    const isPersons =
      isRetry || call.decision?.by === 'person' || (call.completable && call.status === 'succeeded')
    if (isPersons) automaticAnswers = 0
    const isHeld = link.local && link.held && !isPersons && call.decision?.action !== 'allow'
    pause = isHeld ? 'held' : undefined
    const arrived = isHeld ? undefined : outbox.post(link)
    await (link.local ? writeOutput(chat, mirror.rows(), link, call) : writeAnswer(chat, link, call))
    advance()
    if (isHeld && phase !== 'arriving') throw new Error(HELD_BACK)
    return arrived
  }

  /** Asks the model to go on, if an answer is waiting and no other call of the step is. */
  function advance(): void {
    if (phase === 'arriving') return
    close(lastLinks().filter((link) => !link.cutOff && wasStopped(callOf(gate, link))))
    const isWaiting = ({ part, cutOff }: Link): boolean =>
      isOpen(part) &&
      !cutOff &&
      part.state !== 'approval-responded' &&
      !(part.providerExecuted && part.state === 'input-available')
    if (lastLinks().some(isWaiting)) return
    if (pause === 'stopped') return stop()
    if (outbox.isEmpty()) return
    close(lastLinks().filter((link) => link.cutOff))
    // After an answer that was never sent, the SDK would write this reply into that answer's old message.
    Object.assign(chat, { pendingApprovalMessageId: undefined })
    chat.sendMessage(undefined, requestOptions).catch((error: Error) => outbox.endRequest(error))
  }

  function stop(): void {
    pause = 'stopped'
    cancelLocalCalls(gate, lastLinks())
    close(lastLinks())
    outbox.clear(lastLinks())
  }

  return {
    keyOf: mirror.keyOf,
    stop,
    isQuiet: () => !pause && outbox.isEmpty(),
    sync() {
      const before = phase
      phase = chat.status === 'ready' ? 'arrived' : chat.status === 'error' ? 'failed' : 'arriving'
      if (phase === 'arriving' && before !== phase) pause = undefined
      mirror.sync(chat.messages, phase)
      outbox.confirm(isCurrent)
      if (before !== 'arriving' || phase === 'arriving') return
      // The chat sets its error just after its status, and has yet to call `onFinish`.
      const hasFailed = phase === 'failed'
      queueMicrotask(() => {
        if (phase === 'arriving') return
        outbox.endRequest(hasFailed ? (chat.error ?? new Error('The request failed.')) : undefined)
        advance()
      })
    },
    beforeSend(options) {
      requestOptions = options
      if (chat.lastMessage?.role !== 'assistant') automaticAnswers = 0
      const earlier = mirror.rows().slice(0, -1)
      const links = earlier.flatMap((row) => [...row.links.values()])
      close(links)
      outbox.clear(links)
      outbox.markSent(lastLinks())
      mirror.sync(chat.messages, 'arriving')
    },
  }
}
