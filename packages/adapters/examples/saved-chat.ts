import { openaiChat, type Turn } from '@callgate/adapters/openai'
import { createGate, type Gate, type Snapshot, type Tool } from '@callgate/core'
import type OpenAI from 'openai'

type Message = OpenAI.ChatCompletionMessageParam

/** What an app keeps of one conversation. */
export interface SavedChat {
  history: Message[]
  snapshot?: Snapshot
  /** The group of a turn whose results are not in the history yet. */
  waiting?: string
}

/** Opens a conversation, and keeps `chat` up to date. `save` writes it to storage. */
export function open(chat: SavedChat, tools: Tool[], save: () => void): Gate {
  const gate = createGate({ tools, restore: chat.snapshot })
  gate.store.subscribe(({ calls, changed }) => {
    if (changed.some((key) => calls[key]?.status === 'streaming')) return
    chat.snapshot = gate.snapshot()
    save()
  })
  return gate
}

/** Takes one model turn. The reply is saved before anyone has answered. */
export async function takeTurn(
  gate: Gate,
  chat: SavedChat,
  turn: Turn<Message>,
  save: () => void,
): Promise<void> {
  const group = crypto.randomUUID()
  const ingested = gate.ingest(turn, { group })
  chat.history.push(...(await turn.reply))
  chat.waiting = group
  save()
  await ingested.finally(() => finishTurn(gate, chat, save))
}

/** Waits for the open turn's calls, and writes their results. Call it after a reload too. */
export async function finishTurn(gate: Gate, chat: SavedChat, save: () => void): Promise<void> {
  if (!chat.waiting) return
  chat.history.push(...openaiChat.results(await gate.settled({ group: chat.waiting })))
  chat.waiting = undefined
  save()
}
