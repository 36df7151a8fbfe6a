// The useChat page again, with connectChat and Callgate's cards.
import { Chat, useChat } from '@ai-sdk/react'
import { connectChat } from '@callgate/adapters/ai-sdk'
import { createGate } from '@callgate/core'
import { GateProvider, ToolCall } from '@callgate/react'
import '@callgate/react/styles.css'
import { memo } from 'react'
import { benchOf } from './ai-sdk-chat.jsx'

const Message = memo(({ chat, message }) => (
  <div>
    {message.parts.map(
      (part, index) =>
        part.type === 'tool-write' && (
          <ToolCall
            key={index}
            callKey={chat.callKey(part)}
            defaultOpen={part.state === 'input-streaming'}
            data-card
          />
        ),
    )}
  </div>
))

function Messages({ chat }) {
  const { messages } = useChat({ chat, experimental_throttle: 50 })
  return (
    <GateProvider gate={chat.gate}>
      {messages.map((message) => (
        <Message key={message.id} chat={chat} message={message} />
      ))}
    </GateProvider>
  )
}

globalThis.bench = benchOf((options) => connectChat(createGate(), Chat, options), Messages)
