import type { Gate } from '@callgate/core'
import type { ChatRequestOptions, ChatTransport, UIMessage } from 'ai'
import { thinDeltas } from './thin-deltas.js'

/** Adds the person's choices to each request. `beforeSend` gives the messages to send. */
export function gateTransport<Message extends UIMessage>(
  gate: Pick<Gate, 'getChoices'>,
  transport: ChatTransport<Message> & { close?(): void; readonly resumeStreamIsReplay?: boolean },
  beforeSend: (options: ChatRequestOptions) => Message[],
  beforeResume: () => void,
): typeof transport {
  return {
    get resumeStreamIsReplay() {
      return transport.resumeStreamIsReplay
    },
    close: () => transport.close?.(),
    async sendMessages(request) {
      const { headers, body, metadata } = request
      const messages = beforeSend({ headers, body, metadata })
      const choices = await gate.getChoices()
      request.abortSignal?.throwIfAborted()
      const stream = await transport.sendMessages({ ...request, messages, body: { ...body, choices } })
      return stream.pipeThrough(thinDeltas())
    },
    async reconnectToStream(request) {
      beforeResume()
      return (await transport.reconnectToStream(request))?.pipeThrough(thinDeltas()) ?? null
    },
  }
}
