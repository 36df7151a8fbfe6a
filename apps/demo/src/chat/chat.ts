import { z } from 'zod'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { endpointSchema } from '../models/endpoint.js'
import { FORMAT_NAMES } from '../models/model.js'
import { FIRST_FILES, scenarioSchema } from './scenario.js'

const userEntry = z.object({ role: z.literal('user'), id: z.string(), text: z.string() })

const assistantEntry = z.object({
  role: z.literal('assistant'),
  /** Also the `group` of its calls, which is how their cards find their place in the chat. */
  id: z.string(),
  /** `waiting`: the model has finished, and its calls have not. */
  status: z.enum(['streaming', 'waiting', 'done', 'stopped', 'failed']),
  text: z.string(),
  reasoning: z.string(),
  error: z.string().optional(),
  /** The window in which Stop was pressed, on a server. */
  stoppedBy: z.string().optional(),
  author: z.string(),
  format: z.enum(FORMAT_NAMES),
  recorded: z.boolean().optional(),
  /** This turn's part of the history, in `format`: the reply, then the results once there are any. */
  messages: z.array(z.looseObject({})),
})

/** Everything that the app keeps about a conversation, apart from the calls, which the gate keeps. */
export const chatSchema = z.object({
  id: z.string(),
  scenario: scenarioSchema.default('coding'),
  entries: z.array(z.discriminatedUnion('role', [userEntry, assistantEntry])),
  files: z.array(z.object({ path: z.string(), content: z.string() })),
  audit: z.array(z.object({ id: z.string(), at: z.number(), type: z.string(), text: z.string() })),
  /** The tools that recordings have called and that the demo lacks. */
  standIns: z.array(z.string()),
  /** Absent for the scripted model. */
  endpoint: endpointSchema.optional(),
})

export type Chat = z.infer<typeof chatSchema> & {
  /** The history that was last sent to a model. It is shown, never saved. */
  lastRequest?: object[]
}
export type ChatStore = StoreApi<Chat>
export type Entry = Chat['entries'][number]
export type AssistantEntry = z.infer<typeof assistantEntry>

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('')

export function newChat({
  endpoint,
  scenario = 'coding',
}: Partial<Pick<Chat, 'endpoint' | 'scenario'>> = {}): Chat {
  return {
    id: newId(),
    scenario,
    entries: [],
    files: FIRST_FILES[scenario],
    audit: [],
    standIns: [],
    endpoint,
  }
}

/** A chat goes by its first message. */
export const titleOf = ({ entries }: Chat): string => entries[0]?.text.slice(0, 60) ?? 'New chat'

export const createChatStore = (chat: Chat): ChatStore => createStore(() => chat)

export function addEntry(chat: ChatStore, entry: Entry): void {
  chat.setState(({ entries }) => ({ entries: [...entries, entry] }))
}

export function updateEntry(chat: ChatStore, id: string, change: Partial<AssistantEntry>): void {
  chat.setState(({ entries }) => ({
    entries: entries.map((entry) =>
      entry.id === id && entry.role === 'assistant' ? { ...entry, ...change } : entry,
    ),
  }))
}

/** The chat's last entry, if it is the model's. */
export function lastTurn({ entries }: Chat): AssistantEntry | undefined {
  const last = entries.at(-1)
  return last?.role === 'assistant' ? last : undefined
}

export const isBusy = (chat: Chat): boolean => ['streaming', 'waiting'].includes(lastTurn(chat)?.status ?? '')
