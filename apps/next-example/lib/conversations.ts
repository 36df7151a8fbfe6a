import { Chat } from '@ai-sdk/react'
import { connectChat, type GatedChat } from '@callgate/adapters/ai-sdk'
import { createGate, type Tool } from '@callgate/core'
import { generateId, type UIMessage } from 'ai'
import { merge } from './merge'

export type Conversation = GatedChat<Chat<UIMessage>>

const PREFIX = 'next-example:v1:'

const browserTools: Tool[] = [
  {
    name: 'getTimeZone',
    title: 'Read your time zone',
    handler: () => Intl.DateTimeFormat().resolvedOptions().timeZone,
  },
]

/** Conversations live outside React, so one goes on while another is on screen. Oldest first. */
let conversations: Conversation[] | undefined
/** Each conversation's messages as this tab last read or wrote them. */
const lastSeen = new Map<string, string>()
const listeners = new Set<() => void>()

function open(id: string): Conversation {
  const known = conversations?.find((chat) => chat.id === id)
  if (known) return known
  const text = localStorage.getItem(PREFIX + id) ?? '[]'
  const gate = createGate({ sessionId: id, tools: browserTools, storage: localStorage })
  const chat = connectChat(gate, Chat, { id, messages: JSON.parse(text) })
  lastSeen.set(id, text)
  conversations = [...(conversations ?? []), chat].sort((a, b) => a.id.localeCompare(b.id))
  return chat
}

function tryToOpen(id: string): Conversation | undefined {
  try {
    return open(id)
  } catch (error) {
    console.warn(`The conversation ${id} could not be read, and is left as it is.`, error)
    return undefined
  }
}

const newId = (): string => `${Date.now()}-${generateId()}`

/** Takes in what another tab has saved, and saves what is new here. */
export function syncConversation(chat: Conversation): void {
  try {
    const seen = lastSeen.get(chat.id)!
    const stored = localStorage.getItem(PREFIX + chat.id) ?? seen
    // A reply that is on its way would write over a merge, so that waits for its end.
    if (chat.status === 'streaming' || (chat.status === 'submitted' && stored !== seen)) return
    lastSeen.set(chat.id, stored)
    if (stored !== seen) chat.messages = merge(JSON.parse(seen), chat.messages, JSON.parse(stored))
    const text = JSON.stringify(chat.messages)
    if (text === stored) return
    localStorage.setItem(PREFIX + chat.id, text)
    lastSeen.set(chat.id, text)
  } catch (error) {
    console.warn('The conversation could not be saved.', error)
  }
}

function onOtherTab({ key, newValue }: StorageEvent): void {
  const chat = key?.startsWith(PREFIX) && newValue && tryToOpen(key.slice(PREFIX.length))
  if (chat) syncConversation(chat)
  for (const listener of listeners) listener()
}

/** Every conversation. Call it in the browser only. */
export function getConversations(): Conversation[] {
  if (conversations) return conversations
  conversations = []
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) tryToOpen(key.slice(PREFIX.length))
  // The address names the conversation, so that a reload comes back to it.
  const named = location.hash.length > 1 ? tryToOpen(location.hash.slice(1)) : undefined
  history.replaceState(history.state, '', `#${(named ?? conversations.at(-1) ?? open(newId())).id}`)
  addEventListener('storage', onOtherTab)
  return conversations
}

export function getCurrent(): Conversation {
  const all = getConversations()
  return all.find(({ id }) => `#${id}` === location.hash) ?? all.at(-1)!
}

/** Puts a conversation on screen. With none, starts a new one. */
export function show({ id }: Conversation = open(newId())): void {
  history.replaceState(history.state, '', `#${id}`)
  for (const listener of listeners) listener()
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
