import { anthropic } from '@callgate/adapters/anthropic'
import { gemini } from '@callgate/adapters/gemini'
import { openaiChat, openaiResponses, type WireFormat } from '@callgate/adapters/openai'
import type { Scenario } from '../chat/scenario.js'

export const FORMAT_NAMES = ['openaiChat', 'openaiResponses', 'anthropic', 'gemini'] as const
export type FormatName = (typeof FORMAT_NAMES)[number]

/** A message in any format. An app with one provider would use that format's own type. */
export type Message = Record<string, unknown>

export const FORMATS = { openaiChat, openaiResponses, anthropic, gemini } as unknown as Record<
  FormatName,
  WireFormat<Message, object, never>
>

/** Begins a message that retells a turn which was made in another format. */
export const RECAP_OPENING = 'Earlier in this chat, another model replied:'

export interface ModelRequest {
  messages: Message[]
  tools: object[]
  signal: AbortSignal
  /** Picks the scripted model's scripts. */
  scenario?: Scenario
}

/** Anything that answers a request as a provider would: with an HTTP response in a wire format. */
export interface Model {
  /** Shown above its replies. */
  name: string
  format: FormatName
  /** It plays a file, or answers the results of one. */
  recorded?: boolean
  request(request: ModelRequest): Promise<Response>
}
