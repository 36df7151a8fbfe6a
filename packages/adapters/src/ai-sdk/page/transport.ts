import type { Gate } from '@callgate/core'
import type { ChatRequestOptions, ChatTransport, UIMessage } from 'ai'
import type { ClosedQuestion } from '../notes.js'
import { thinDeltas, type ShowInput } from './thin-deltas.js'

/** What the transport asks of the chat's connection. */
export interface TransportHost<Message> {
  /** A request is about to go. Gives what it should carry. */
  beforeSend(options: ChatRequestOptions): { messages: Message[]; closed: ClosedQuestion[] }
  /** A reply that was cut off is about to go on. */
  beforeResume(): void
  /** Whether the latest request carried answers, so that its reply goes on from the last message. */
  isContinuing(): boolean
  showInput: ShowInput
}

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
      const stream = await transport.sendMessages({ ...request, messages, body: { ...body, choices } })
      return stream.pipeThrough(thinDeltas(host().showInput))
    },
    async reconnectToStream(request) {
      host().beforeResume()
      return (await transport.reconnectToStream(request))?.pipeThrough(thinDeltas(host().showInput)) ?? null
    },
  }
}
