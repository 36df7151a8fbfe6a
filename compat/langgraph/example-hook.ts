import { connectStream } from '@callgate/adapters/langgraph'
import type { Gate } from '@callgate/core'
import { useStream } from '@langchain/react'
import { useEffect, useMemo } from 'react'

export function useChat(gate: Gate, options: { apiUrl: string; assistantId: string; threadId?: string }) {
  const stream = useStream(options)
  const approvals = useMemo(() => connectStream(gate), [gate])
  useEffect(() => approvals.update(stream))
  useEffect(() => approvals.dispose, [approvals])
  const send = (content: string) => approvals.submit({ messages: [{ type: 'human', content }] })

  return { stream, send, stop: approvals.stop }
}
