import { Chat } from '@ai-sdk/react'
import { connectChat, type GatedChat } from '@callgate/adapters/ai-sdk'
import { createGate, type Tool } from '@callgate/core'
import { generateId, type UIMessage } from 'ai'

export type Conversation = GatedChat<Chat<UIMessage>>

const PREFIX = 'next-example:v1:'

const browserTools: Tool[] = [
  { name: 'getTimeZone', handler: () => Intl.DateTimeFormat().resolvedOptions().timeZone },
]

/** A conversation lives outside React, so it goes on while another is on screen. */
export function openConversation(id = `${Date.now()}-${generateId()}`, messages?: UIMessage[]): Conversation {
  const gate = createGate({ sessionId: id, tools: browserTools, storage: localStorage })
  return connectChat(gate, Chat, { id, messages })
}

export function saveConversation(id: string, messages: UIMessage[]): void {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(messages))
  } catch (error) {
    console.warn('The conversation could not be saved.', error)
  }
}

let loaded: Conversation[] | undefined

/** The saved conversations, oldest first, or a new one. Call it in the browser only. */
export function loadConversations(): Conversation[] {
  loaded ??= Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .flatMap((key) => {
      try {
        return [openConversation(key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key)!))]
      } catch (error) {
        console.warn(`${key} could not be read, and is left as it is.`, error)
        return []
      }
    })
  if (loaded.length === 0) loaded.push(openConversation())
  return loaded
}
