// Checked by the compiler: a chat keeps its message type, and gated tools keep theirs.
import { Chat } from '@ai-sdk/react'
import { connectChat, gateTools } from '@callgate/adapters/ai-sdk'
import { createGate } from '@callgate/core'
import type { UIMessage } from 'ai'
import { tools } from './app.js'

type Message = UIMessage<{ tokens: number }>

const gate = createGate({ context: { user: 'owner' } })
const chat = connectChat(gate, Chat<Message>, {
  id: 'a',
  onFinish: ({ message }) => message.metadata?.tokens,
})

export const tokens: number | undefined = chat.lastMessage?.metadata?.tokens
export const gated: typeof tools = gateTools(tools)
// @ts-expect-error: `Chat` has no such option
connectChat(gate, Chat, { mesages: [] })
