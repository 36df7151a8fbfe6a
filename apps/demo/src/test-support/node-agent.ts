import { createGate } from '@callgate/core'
import { vi } from 'vitest'
import { createAgent } from '../agent/agent.js'
import type { AgentCommand } from '../agent/command.js'
import { gateOptions } from '../agent/gate-options.js'
import { createChatStore, isBusy, lastTurn, newChat } from '../chat/chat.js'

/** The demo's agent with no page, and a person who allows every call. */
export function nodeAgent() {
  const chat = createChatStore(newChat())
  const gate = createGate(gateOptions(chat))
  const agent = createAgent({ chat, gate, keys: new Map() })
  chat.subscribe(
    (next, previous) => next.standIns !== previous.standIns && gate.setTools(gateOptions(chat).tools!),
  )
  gate.store.subscribe(({ calls, changed }) => {
    for (const key of changed)
      if (calls[key]?.status === 'pending') void gate.respond(key, { action: 'allow' })
  })
  return {
    chat,
    gate,
    agent,
    file: (path: string) => chat.getState().files.find((file) => file.path === path)?.content,
    /** Resolves to the last turn, once the loop has ended. */
    async run(command: AgentCommand) {
      await agent.handle(command)
      await vi.waitUntil(() => !isBusy(chat.getState()), { timeout: 50_000 })
      return lastTurn(chat.getState())!
    },
  }
}
