import { openaiChat } from '@callgate/adapters/openai'
import { createGate, defineTool, patchToolCalls } from '@callgate/core'
import { GateProvider, ToolCallList } from '@callgate/react'
import '@callgate/react/styles.css'
import type OpenAI from 'openai'
import { z } from 'zod'

const input = z.object({ text: z.string() })
const saveNote = defineTool({ name: 'save_note', input, execute: ({ text }) => (localStorage.note = text) })
const gate = createGate({ tools: [saveNote], storage: localStorage })
const history: OpenAI.ChatCompletionMessageParam[] = []

export async function send(openai: OpenAI, model: string, content: string, signal?: AbortSignal) {
  history.push({ role: 'user', content })
  while (!signal?.aborted) {
    const messages = await patchToolCalls(history, { format: openaiChat })
    const tools = openaiChat.tools(gate.getTools())
    const request = { model, messages, ...(tools.length > 0 && { tools }), stream: true } as const
    const turn = openaiChat.read(await openai.chat.completions.create(request, { signal }))
    const calls = await gate.ingest(turn, { signal }) // shows each call, asks, runs
    history.push(...turn.messages(calls)) // the model's message, then one result per call
    if (!turn.continues) break
  }
}

export const ToolCalls = () => (
  <GateProvider gate={gate}>
    <ToolCallList />
  </GateProvider>
)
