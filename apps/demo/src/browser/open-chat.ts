import { createGate, type Gate } from '@callgate/core'
import type { StateStorage } from 'zustand/middleware'
import { createAgent, type Agent, type AgentOptions } from '../agent/agent.js'
import { gateOptions } from '../agent/gate-options.js'
import { createChatStore, type ChatStore } from '../chat/chat.js'
import { isTextDelta, type SavedChat } from '../chat/saved-chat.js'
import { followChoices } from './settings-channel.js'

/** Merely naming `localStorage` throws where it is blocked. This way the gate catches that, and reports it. */
export const storage: StateStorage<void> = {
  getItem: (name) => localStorage.getItem(name),
  setItem: (name, value) => localStorage.setItem(name, value),
  removeItem: (name) => localStorage.removeItem(name),
}

/** A chat that is running in this page. */
export interface OpenChat extends Agent {
  chat: ChatStore
  gate: Gate
  /** Stops everything, and saves nothing more. */
  close(): void
}

interface Options extends Pick<AgentOptions, 'keys'> {
  save(saved: SavedChat): void
}

/** Gives a chat its gate and its agent, and saves it as it changes. Throws if its snapshot is unreadable. */
export function openChat(saved: SavedChat, { save, ...options }: Options): OpenChat {
  const chat = createChatStore(saved.chat)
  const gate = createGate({
    ...gateOptions(chat),
    storage,
    sessionId: saved.chat.id,
    restore: saved.snapshot,
  })
  let timer: number | undefined

  function saveNow(): void {
    timer = undefined
    save({ chat: chat.getState(), snapshot: gate.snapshot() })
  }
  const saveSoon = (): void => void (timer ??= window.setTimeout(saveNow))

  const unsubscribes = [
    followChoices(chat, gate),
    chat.subscribe((next, previous) => {
      if (next.standIns !== previous.standIns) gate.setTools(gateOptions(chat).tools!)
      if (!isTextDelta(next, previous)) saveSoon()
    }),
    gate.store.subscribe(({ calls, changed }) => {
      const isDelta = changed.length > 0 && changed.every((key) => calls[key]?.status === 'streaming')
      if (!isDelta) saveSoon()
    }),
  ]
  addEventListener('pagehide', saveNow)
  saveSoon()
  const agent = createAgent({ chat, gate, ...options })

  return {
    ...agent,
    chat,
    gate,
    close() {
      for (const unsubscribe of unsubscribes) unsubscribe()
      removeEventListener('pagehide', saveNow)
      clearTimeout(timer)
      void agent.handle({ type: 'stop' })
      gate.dispose()
    },
  }
}
