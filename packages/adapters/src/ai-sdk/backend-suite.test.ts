import { Chat } from '@ai-sdk/react'
import type { Gate } from '@callgate/core'
import { DefaultChatTransport, type UIMessage } from 'ai'
import { backendSuite, type Session } from '../test-support/backend-suite.js'
import { connectChat } from './index.js'
import { createRoute, openPage } from './test-support/app.js'

backendSuite('The AI SDK', {
  edits: false,
  start(script, gate, hooks) {
    const route = createRoute(
      (turn) => {
        const calls = script[turn]?.map(({ id, args }) => ({ id, name: 'write', input: args }))
        return calls ? [...calls, hooks.beforeArgumentsEnd()] : ['Done.']
      },
      // A route that ran the call at once would leave Stop nothing to prevent.
      { write: { execute: hooks.run, needsApproval: true } },
    )
    const fetch: typeof route.fetch = (...request) =>
      route.fetch(...request).finally(() => (route.network.fault = undefined))

    function open(gate: Gate, messages?: UIMessage[]): Session {
      const chat = connectChat(gate, Chat, { messages, transport: new DefaultChatTransport({ fetch }) })
      const saved = (): UIMessage[] => JSON.parse(JSON.stringify(chat.messages))
      return {
        send: () => chat.sendMessage({ text: 'Go.' }),
        stop: () => chat.stop(),
        told: route.results,
        failNextDelivery: () => void (route.network.fault = 'refuse'),
        reload: (gate) => open(gate, saved()),
        async answerElsewhere() {
          const other = openPage(route, {}, { messages: saved() })
          await other.gate.respond(other.cards()[0]!.key, { action: 'allow' })
          await other.says('Done.')
          chat.messages = other.saved()
        },
      }
    }
    return open(gate)
  },
})
