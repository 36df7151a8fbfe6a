// assistant-ui on its local runtime, fed by its own stream accumulator. Its tool card is source that an app
// copies, so this one does the same work: a memoised line that opens on the arguments' text.
import {
  AssistantRuntimeProvider,
  MessagePrimitive,
  ThreadPrimitive,
  useLocalRuntime,
} from '@assistant-ui/react'
import { AssistantMessageAccumulator, createAssistantStream } from 'assistant-stream'
import { asAsyncIterableStream } from 'assistant-stream/utils'
import { memo, useEffect } from 'react'
import { createRoot } from 'react-dom/client'
import { SHAPES, toDeltas } from '../../support/inputs.js'
import { afterPaint, CALLS_PER_MESSAGE, Composer, inputDelays, paced, smallArguments } from './chat.jsx'

const ToolCard = memo(({ toolName, status, argsText, result }) => (
  <div data-card>
    {toolName}: {status.type}
    {result === undefined && (
      <pre style={{ maxHeight: '20rem', overflow: 'auto', whiteSpace: 'pre-wrap' }}>{argsText}</pre>
    )}
  </div>
))

const PARTS = { tools: { Fallback: ToolCard } }
const Message = memo(() => (
  <MessagePrimitive.Root>
    <MessagePrimitive.Parts components={PARTS} />
  </MessagePrimitive.Root>
))

function Thread({ model, initialMessages }) {
  const runtime = useLocalRuntime(model, { initialMessages })
  useEffect(() => runtime.thread.append('Write it.'), [runtime])
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <ThreadPrimitive.Messages>{() => <Message />}</ThreadPrimitive.Messages>
    </AssistantRuntimeProvider>
  )
}

const pastMessage = (_, message) => ({
  role: 'assistant',
  content: Array.from({ length: CALLS_PER_MESSAGE }, (_, index) => ({
    type: 'tool-call',
    toolName: 'write',
    toolCallId: `call-${message}-${index}`,
    args: smallArguments(index),
    result: 'ok',
  })),
})

const progress = { sent: 0, isStopped: false }
const { promise: released, resolve: release } = Promise.withResolvers()
const finished = Promise.withResolvers()

const modelOf = (deltas) => ({
  async *run() {
    const stream = createAssistantStream(async (controller) => {
      const call = controller.addToolCallPart({ toolCallId: 'streamed', toolName: 'write' })
      await released
      for await (const delta of paced(deltas, progress)) call.argsText.append(delta)
      call.close()
    })
    try {
      yield* asAsyncIterableStream(stream.pipeThrough(new AssistantMessageAccumulator()))
      finished.resolve()
    } catch (error) {
      finished.reject(error)
    }
  },
})

globalThis.bench = {
  inputDelays,
  async prepareStream({ calls, shape, size }) {
    createRoot(document.getElementById('root')).render(
      <>
        <Composer />
        <Thread
          model={modelOf(toDeltas(SHAPES[shape](size)))}
          initialMessages={Array.from({ length: calls / CALLS_PER_MESSAGE }, pastMessage)}
        />
      </>,
    )
  },
  async stream(limitMs) {
    setTimeout(() => (progress.isStopped = true), limitMs)
    release()
    await finished.promise
    await afterPaint()
    return progress.sent
  },
}
