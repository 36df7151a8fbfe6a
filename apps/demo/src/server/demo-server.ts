import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { createGateServer, pgliteStore } from '@callgate/server'
import { createAgent, type Agent } from '../agent/agent.js'
import { gateOptions } from '../agent/gate-options.js'
import { createChatStore, newChat } from '../chat/chat.js'
import { isTextDelta } from '../chat/saved-chat.js'
import type { Keys } from '../models/endpoint.js'
import { loadChat, saveChat } from './chat-file.js'
import { createRoutes } from './routes.js'

export interface DemoServer {
  fetch(request: Request): Response | Promise<Response>
  close(): Promise<void>
}

/** The same agent and tools as in the browser, with their calls, answers and grants in PGlite. */
export async function startDemoServer(folders: { data: string; page: string }): Promise<DemoServer> {
  mkdirSync(folders.data, { recursive: true })
  const chatFile = join(folders.data, 'chat.json')
  const chat = createChatStore(loadChat(chatFile))

  const gates = createGateServer({
    store: pgliteStore(join(folders.data, 'gate')),
    configure: () => ({ owner: 'owner', ...gateOptions(chat) }),
    // Only this machine can connect, so every window is the owner's. A real app checks a login here.
    authorize(request, conversation) {
      const letter = new URL(request.url).searchParams.get('window') ?? ''
      if (conversation !== chat.getState().id || !/^[A-Z]$/.test(letter)) return undefined
      return { person: 'owner', name: `Window ${letter}`, access: 'answer' }
    },
  })
  await gates.start()

  saveChat(chatFile, chat.getState())
  const stopSaving = chat.subscribe(
    (next, previous) => isTextDelta(next, previous) || saveChat(chatFile, next),
  )

  const keys: Keys = new Map()
  let agent = startAgent()

  function startAgent(): Agent {
    return createAgent({ chat, gate: gates.conversation(chat.getState().id), keys, onNewChat })
  }

  async function onNewChat(): Promise<void> {
    const { id, endpoint } = chat.getState()
    chat.setState(newChat(endpoint), true)
    agent = startAgent()
    await gates.store.deleteConversation(id)
  }

  return {
    fetch: createRoutes({
      chat,
      gate: gates.handler,
      handle: (command) => agent.handle(command),
      page: folders.page,
    }).fetch,
    close() {
      // Closing fails the loop that waits on a question. The next start must find that turn still waiting.
      stopSaving()
      return gates.close()
    },
  }
}
