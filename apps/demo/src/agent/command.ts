import { z } from 'zod'
import { scenarioSchema } from '../chat/scenario.js'
import { endpointSchema } from '../models/endpoint.js'

/** What a person can ask of the agent. Answers to its questions go to the gate instead. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('send'), text: z.string().trim().min(1) }),
  z.object({ type: z.literal('replay'), name: z.string(), text: z.string() }),
  z.object({ type: z.literal('use-model'), endpoint: endpointSchema.optional(), key: z.string().nullish() }),
  z.object({ type: z.literal('retry') }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('new-chat'), scenario: scenarioSchema.optional() }),
  z.object({ type: z.literal('open-chat'), id: z.string() }),
])

export type Command = z.infer<typeof commandSchema>

/** The commands that one chat's agent takes. The rest move between chats. */
export type AgentCommand = Exclude<Command, { type: 'new-chat' | 'open-chat' }>
