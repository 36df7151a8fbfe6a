import { join } from 'node:path'
import { createGateServer, pgliteStore } from '@callgate/server'
import { createAgent, type Agent } from '../agent/agent.js'
import type { Command } from '../agent/command.js'
import { gateOptions } from '../agent/gate-options.js'
import { newChat, titleOf, type ChatStore } from '../chat/chat.js'
import type { Keys } from '../models/endpoint.js'
import { openChats } from './chats.js'
import { createRoutes } from './routes.js'

export interface DemoServer {
  fetch(request: Request): Response | Promise<Response>
  close(): Promise<void>
}

/** Only this machine can connect, so each window stands for a person, and A owns the chats. A real app checks a login. */
function personOf(request: Request): { person: string; name: string } | undefined {
  const letter = new URL(request.url).searchParams.get('window') ?? ''
  if (!/^[A-Z]$/.test(letter)) return undefined
  return { person: letter === 'A' ? 'owner' : `window-${letter}`, name: `Window ${letter}` }
}

/** The same agent and tools as in the browser, with their calls, answers and grants in PGlite. */
export async function startDemoServer(folders: { data: string; page: string }): Promise<DemoServer> {
  const chats = openChats(folders.data)

  const gates = createGateServer({
    store: pgliteStore(join(folders.data, 'gate')),
    configure(id) {
      const chat = chats.get(id)
      return { owner: 'owner', ...(chat && gateOptions(chat)) }
    },
    authorize(request, id) {
      const [who, chat] = [personOf(request), chats.get(id)]
      return who && chat && { ...who, access: 'answer', title: titleOf(chat.getState()) }
    },
    inbox(request) {
      const who = personOf(request)
      return who && { person: who.person, from: 'all' }
    },
  })
  await gates.start()

  const keys: Keys = new Map()
  const agents = new Map<ChatStore, Agent>()
  const startAgent = (chat: ChatStore): unknown =>
    agents.set(chat, createAgent({ chat, gate: gates.conversation(chat.getState().id), keys }))
  chats.all().forEach(startAgent)

  /** Shows another chat. The one that is left goes on by itself, and its questions wait in the inbox. */
  async function show(id: string): Promise<void> {
    const left = chats.shown()
    chats.show(id)
    const { id: leftId, entries } = left.getState()
    if (leftId === id || entries.length > 0) return
    agents.delete(left)
    chats.remove(leftId)
    await gates.store.deleteConversation(leftId)
  }

  async function handle(command: Command, from?: string): Promise<void> {
    if (command.type === 'open-chat') return show(command.id)
    if (command.type !== 'new-chat') return agents.get(chats.shown())!.handle(command, from)
    const { endpoint, scenario } = chats.shown().getState()
    const chat = chats.add(newChat({ endpoint, scenario: command.scenario ?? scenario }))
    startAgent(chat)
    await show(chat.getState().id)
  }

  return {
    fetch: createRoutes({ chats, gates, handle, page: folders.page }).fetch,
    close() {
      // Closing fails the loop that waits on a question. The next start must find that turn still waiting.
      chats.freezeMessages()
      return gates.close()
    },
  }
}
