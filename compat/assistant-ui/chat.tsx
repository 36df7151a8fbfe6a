import {
  AssistantRuntimeProvider,
  AuiConfig,
  ComposerPrimitive,
  MessagePrimitive,
  ThreadPrimitive,
  Tools,
} from '@assistant-ui/react'
import { useDataStreamRuntime } from '@assistant-ui/react-data-stream'
import type { Gate } from '@callgate/core'
import { GateProvider } from '@callgate/react'
import { useMemo, type ReactNode } from 'react'
import { toolkitOf } from './toolkit.js'

export function Chat({ gate, api }: { gate: Gate; api: string }): ReactNode {
  const runtime = useDataStreamRuntime({ api, maxSteps: 10 })
  const toolkit = useMemo(() => toolkitOf(gate), [gate])
  return (
    <GateProvider gate={gate}>
      <AssistantRuntimeProvider runtime={runtime} config={AuiConfig({ tools: Tools({ toolkit }) })}>
        <Thread />
      </AssistantRuntimeProvider>
    </GateProvider>
  )
}

const Thread = (): ReactNode => (
  <ThreadPrimitive.Root>
    <ThreadPrimitive.Messages>
      {({ message }) => (
        <MessagePrimitive.Root role="article" aria-label={message.role}>
          <MessagePrimitive.Parts />
        </MessagePrimitive.Root>
      )}
    </ThreadPrimitive.Messages>
    <ComposerPrimitive.Root>
      <ComposerPrimitive.Input aria-label="Message" />
      <ComposerPrimitive.Cancel>Stop the reply</ComposerPrimitive.Cancel>
    </ComposerPrimitive.Root>
  </ThreadPrimitive.Root>
)
