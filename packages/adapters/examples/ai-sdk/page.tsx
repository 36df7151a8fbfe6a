'use client'
import { Chat, useChat } from '@ai-sdk/react'
import { connectChat } from '@callgate/adapters/ai-sdk'
import { createGate } from '@callgate/core'
import { GateProvider, ToolCall } from '@callgate/react'
import '@callgate/react/styles.css'
import { useState } from 'react'

export default function Page() {
  const [chat] = useState(() => connectChat(createGate({ storage: globalThis.localStorage }), Chat))
  const { messages, sendMessage, stop } = useChat({ chat })
  const [text, setText] = useState('')
  return (
    <GateProvider gate={chat.gate}>
      {messages.map((message) => (
        <div key={message.id}>
          {message.parts.map((part, index) => {
            if (part.type === 'text') return <p key={index}>{part.text}</p>
            return <ToolCall key={index} callKey={chat.callKey(part)} />
          })}
        </div>
      ))}
      <input aria-label="Message" value={text} onChange={(event) => setText(event.target.value)} />
      <button onClick={() => sendMessage({ text })}>Send</button>
      <button onClick={stop}>Stop</button>
    </GateProvider>
  )
}
