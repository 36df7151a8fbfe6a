import type { Gate } from '@callgate/core'
import type { ChatRequestOptions, ChatTransport, UIMessage, UIMessageChunk } from 'ai'
import { LATE_STOPS, type ClosedQuestion } from '../notes.js'
import { thinDeltas, type ShowInput } from './thin-deltas.js'

/** What the transport asks of the chat's connection. */
export interface TransportHost<Message> {
  /** A request is about to go. Gives what it should carry. */
  beforeSend(options: ChatRequestOptions): { messages: Message[]; closed: ClosedQuestion[] }
  /** A reply that was cut off is about to go on. */
  beforeResume(): void
  /** Whether the latest request carried answers, so that its reply goes on from the last message. */
  isContinuing(): boolean
  /** The route says that these approvals had been used before their Stop. */
  onLateStops(approvalIds: unknown[]): void
  showInput: ShowInput
}

/** Takes the route's word about late Stops out of a reply. */
const takeLateStops = (
  hear: (approvalIds: unknown[]) => void,
): TransformStream<UIMessageChunk, UIMessageChunk> =>
  new TransformStream({
    transform(chunk, controller) {
      if (!('id' in chunk) || chunk.id !== LATE_STOPS) controller.enqueue(chunk)
      else if (chunk.type === 'text-start') hear([chunk.providerMetadata?.callgate?.approvalIds ?? []].flat())
    },
  })

/** Adds the person's choices, and the questions that they have closed, to each request. */
export function gateTransport<Message extends UIMessage>(
  gate: Pick<Gate, 'getChoices'>,
  transport: ChatTransport<Message> & { close?(): void; readonly resumeStreamIsReplay?: boolean },
  host: () => TransportHost<Message>,
): typeof transport {
  return {
    // The SDK empties the message before a replay, which would lose the call that the reply has a result for.
    get resumeStreamIsReplay() {
      return transport.resumeStreamIsReplay && !host().isContinuing()
    },
    close: () => transport.close?.(),
    async sendMessages(request) {
      const { headers, body, metadata } = request
      const { messages, closed } = host().beforeSend({ headers, body, metadata })
      const choices = { ...(await gate.getChoices()), ...(closed.length > 0 && { closed }) }
      request.abortSignal?.throwIfAborted()
      let stream = await transport.sendMessages({ ...request, messages, body: { ...body, choices } })
      if (closed.some(({ isStop }) => isStop)) stream = stream.pipeThrough(takeLateStops(host().onLateStops))
      return thinDeltas(stream, host().showInput)
    },
    async reconnectToStream(request) {
      host().beforeResume()
      const stream = await transport.reconnectToStream(request)
      return stream && thinDeltas(stream, host().showInput)
    },
  }
}
