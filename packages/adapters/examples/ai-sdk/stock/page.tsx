'use client'
import { useChat } from '@ai-sdk/react'
import { useState } from 'react'

export default function Page() {
  const { messages, sendMessage, stop } = useChat()
  const [text, setText] = useState('')
  return (
    <>
      {messages.map((message) => (
        <div key={message.id}>
          {message.parts.map((part, index) => {
            if (part.type === 'text') return <p key={index}>{part.text}</p>
          })}
        </div>
      ))}
      <input aria-label="Message" value={text} onChange={(event) => setText(event.target.value)} />
      <button onClick={() => sendMessage({ text })}>Send</button>
      <button onClick={stop}>Stop</button>
    </>
  )
}
