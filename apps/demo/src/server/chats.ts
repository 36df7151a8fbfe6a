import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createChatStore, newChat, type Chat, type ChatStore } from '../chat/chat.js'
import { isTextDelta } from '../chat/saved-chat.js'
import { loadChat, saveChat } from './chat-file.js'

/** The server's chats, each saved as it changes. Every window shows the same one. */
export interface Chats {
  get(id: string): ChatStore | undefined
  all(): ChatStore[]
  shown(): ChatStore
  show(id: string): void
  add(chat: Chat): ChatStore
  remove(id: string): void
  /** Changes whenever a chat does, or another is shown. */
  version(): number
  /** Goes on saving files, which running tools may still write, but saves no more messages. */
  freezeMessages(): void
}

export function openChats(data: string): Chats {
  const folder = join(data, 'chats')
  const shownFile = join(data, 'shown.txt')
  const fileOf = (id: string): string => join(folder, `${id}.json`)
  const chats = new Map<string, ChatStore>()
  const frozen = new Map<string, Chat['entries']>()
  let version = Date.now()

  function add(first: Chat): ChatStore {
    const chat = createChatStore(first)
    const save = (next: Chat): void =>
      saveChat(fileOf(next.id), { ...next, entries: frozen.get(next.id) ?? next.entries })
    chats.set(first.id, chat)
    save(first)
    chat.subscribe((next, previous) => {
      version++
      if (chats.has(next.id) && !isTextDelta(next, previous)) save(next)
    })
    return chat
  }

  function show(id: string): void {
    if (!chats.has(id)) throw new Error('That chat is no longer there.')
    writeFileSync(shownFile, (shownId = id))
    version++
  }

  mkdirSync(folder, { recursive: true })
  // A data folder may hold a single chat.json.
  const single = join(data, 'chat.json')
  if (existsSync(single)) renameSync(single, fileOf(loadChat(single).id))
  for (const name of readdirSync(folder)) if (name.endsWith('.json')) add(loadChat(join(folder, name)))
  let shownId = existsSync(shownFile) ? readFileSync(shownFile, 'utf8') : ''
  if (!chats.has(shownId)) show([...chats.keys()][0] ?? add(newChat()).getState().id)

  return {
    add,
    show,
    get: (id) => chats.get(id),
    all: () => [...chats.values()],
    shown: () => chats.get(shownId)!,
    version: () => version,
    remove(id) {
      chats.delete(id)
      rmSync(fileOf(id))
    },
    freezeMessages() {
      for (const [id, chat] of chats) frozen.set(id, chat.getState().entries)
    },
  }
}
