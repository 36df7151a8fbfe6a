// The AI SDK's useChat with a plain JSON card, tuned as its docs advise: memoised messages and a throttle.
import { Chat, useChat } from '@ai-sdk/react'
import { memo } from 'react'
import { benchOf } from './ai-sdk-chat.jsx'

const Message = memo(({ message }) => (
  <div>
    {message.parts.map(
      (part) =>
        part.type === 'tool-write' && (
          <div key={part.toolCallId} data-card>
            write: {part.state}
            {part.state !== 'output-available' && (
              <pre style={{ maxHeight: '20rem', overflow: 'auto', whiteSpace: 'pre-wrap' }}>
                {JSON.stringify(part.input, null, 2)}
              </pre>
            )}
          </div>
        ),
    )}
  </div>
))

function Messages({ chat }) {
  const { messages } = useChat({ chat, experimental_throttle: 50 })
  return messages.map((message) => <Message key={message.id} message={message} />)
}

globalThis.bench = benchOf((options) => new Chat(options), Messages)
