import type { Call, GateClient } from '@callgate/core'
import type { connectInbox } from '@callgate/server/client'
import type { StoreApi } from 'zustand/vanilla'
import type { Command } from '../agent/command.js'
import type { Chat } from './chat.js'

/** Something that the person should know about the chat as a whole, and what they can do about it. */
export interface Notice {
  text: string
  actions?: { label: string; run(): void }[]
}

export interface SessionState {
  chat: Chat
  gate: GateClient
  notice?: Notice
  /** Every chat on the server. */
  chats?: { id: string; title: string }[]
  /** Set while another tab has the chat: its calls as last saved, which this tab can only show. */
  watchedCalls?: Call[]
}

/** All that the UI knows of a chat, whether its agent and gate are in this page or on a server. */
export interface Session {
  store: StoreApi<SessionState>
  /** This window's name, when the chat is on a server. */
  window?: string
  /** Opens the server's stream of every chat's questions. */
  connectInbox?(): ReturnType<typeof connectInbox>
  /** Rejects with a message for the person if the command was not taken. */
  dispatch(command: Command): Promise<void>
}
