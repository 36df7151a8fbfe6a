import { gateway, tool } from 'ai'
import { z } from 'zod'

export const model = gateway('openai/gpt-5-mini')

export const notes: string[] = []

export const tools = {
  saveNote: tool({
    description: 'Saves a note.',
    inputSchema: z.object({ text: z.string() }),
    execute: ({ text }) => `Saved note ${notes.push(text)}.`,
  }),
}
