// What the pages on the AI SDK share: the earlier messages, and a reply with one long call.
import { createRoot } from 'react-dom/client'
import { SHAPES, toDeltas } from '../../support/inputs.js'
import { afterPaint, CALLS_PER_MESSAGE, Composer, inputDelays, paced, smallArguments } from './chat.jsx'

const pastMessage = (_, message) => ({
  id: `message-${message}`,
  role: 'assistant',
  parts: Array.from({ length: CALLS_PER_MESSAGE }, (_, index) => ({
    type: 'tool-write',
    toolCallId: `call-${message}-${index}`,
    state: 'output-available',
    input: smallArguments(index),
    output: 'ok',
  })),
})

const progress = { sent: 0, isStopped: false }
const { promise: released, resolve: release } = Promise.withResolvers()
let finished

async function* reply(text, deltas) {
  const call = { toolCallId: 'streamed', toolName: 'write' }
  yield { type: 'start' }
  yield { type: 'tool-input-start', ...call }
  await released
  for await (const inputTextDelta of paced(deltas, progress))
    yield { type: 'tool-input-delta', ...call, inputTextDelta }
  if (!progress.isStopped) yield { type: 'tool-input-available', ...call, input: JSON.parse(text) }
  yield { type: 'finish' }
}

function toStream(chunks) {
  async function pull(controller) {
    const { done, value } = await chunks.next()
    if (done) controller.close()
    else controller.enqueue(value)
  }
  return new ReadableStream({ pull })
}

/** `makeChat` takes the options of a `Chat`, and `Messages` shows it. */
export const benchOf = (makeChat, Messages) => ({
  inputDelays,
  async prepareStream({ calls, shape, size }) {
    const text = SHAPES[shape](size)
    const chunks = reply(text, toDeltas(text))
    const chat = makeChat({
      messages: Array.from({ length: calls / CALLS_PER_MESSAGE }, pastMessage),
      transport: { sendMessages: async () => toStream(chunks) },
    })
    createRoot(document.getElementById('root')).render(
      <>
        <Composer />
        <Messages chat={chat} />
      </>,
    )
    finished = chat.sendMessage({ text: 'Write it.' }).then(() => {
      if (chat.error) throw chat.error
    })
  },
  async stream(limitMs) {
    setTimeout(() => (progress.isStopped = true), limitMs)
    release()
    await finished
    await afterPaint()
    return progress.sent
  },
})
