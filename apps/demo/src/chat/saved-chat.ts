import type { Snapshot } from '@callgate/core'
import { z } from 'zod'
import { chatSchema, lastTurn, type Chat } from './chat.js'

const VERSION = 1

/** A chat and, where no server keeps them, its calls. One record, so that the two can never disagree. */
export interface SavedChat {
  chat: Chat
  snapshot?: Snapshot
}

// The gate checks the inside of a snapshot when it restores one.
const savedSchema = z.object({
  version: z.literal(VERSION),
  chat: chatSchema,
  snapshot: z.looseObject({ calls: z.array(z.looseObject({})) }).optional(),
})

export function writeSavedChat({ chat, snapshot }: SavedChat): string {
  return JSON.stringify({ version: VERSION, chat: { ...chat, lastRequest: undefined }, snapshot })
}

/** Throws when the text is damaged, or was written by a newer version. */
export function readSavedChat(text: string): SavedChat {
  let value: { version?: unknown } | null
  try {
    value = JSON.parse(text)
  } catch {
    throw new Error('It is not valid JSON.')
  }
  if (Number(value?.version) > VERSION) throw new Error('A newer version of the demo wrote it.')
  const { data } = savedSchema.safeParse(value)
  if (!data) throw new Error('It does not have the shape of a saved chat.')
  return data as SavedChat
}

/** Whether a change is only more streamed text, which is not worth writing the whole chat again. */
export function isTextDelta(chat: Chat, previous: Chat): boolean {
  const turn = lastTurn(chat)
  return (
    chat.entries !== previous.entries && turn?.status === 'streaming' && turn.id === lastTurn(previous)?.id
  )
}
