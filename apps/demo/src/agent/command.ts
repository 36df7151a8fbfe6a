import { z } from 'zod'
import { endpointSchema } from '../models/endpoint.js'

/** What a person can ask of the agent. Answers to its questions go to the gate instead. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('send'), text: z.string().trim().min(1) }),
  z.object({ type: z.literal('replay'), name: z.string(), text: z.string() }),
  z.object({ type: z.literal('use-model'), endpoint: endpointSchema.optional(), key: z.string().optional() }),
  z.object({ type: z.enum(['stop', 'retry', 'new-chat']) }),
])

export type Command = z.infer<typeof commandSchema>
