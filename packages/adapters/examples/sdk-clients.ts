import type Anthropic from '@anthropic-ai/sdk'
import { anthropic, type AnthropicMessage, type Turn } from '@callgate/adapters/anthropic'
import { gemini } from '@callgate/adapters/gemini'
import { openaiChat, openaiResponses } from '@callgate/adapters/openai'
import { patchToolCalls, type Gate } from '@callgate/core'
import type { Content, GoogleGenAI } from '@google/genai'
import type OpenAI from 'openai'
import type { Ask } from './exchange.js'

export function askOpenaiChat(
  client: OpenAI,
  model: string,
  gate: Gate,
): Ask<OpenAI.ChatCompletionMessageParam> {
  return async (history, signal) => {
    const messages = await patchToolCalls(history, { format: openaiChat })
    const tools = openaiChat.tools(gate.getTools())
    const request = { model, messages, ...(tools.length > 0 && { tools }), stream: true } as const
    return openaiChat.read(await client.chat.completions.create(request, { signal }))
  }
}

export function askOpenaiResponses(
  client: OpenAI,
  model: string,
  gate: Gate,
): Ask<OpenAI.Responses.ResponseInputItem> {
  return async (history, signal) => {
    const input = await patchToolCalls(history, { format: openaiResponses })
    const tools = openaiResponses.tools(gate.getTools())
    const request = { model, input, ...(tools.length > 0 && { tools }), stream: true } as const
    return openaiResponses.read(await client.responses.create(request, { signal }))
  }
}

export function askAnthropic(client: Anthropic, model: string, gate: Gate): Ask<Anthropic.MessageParam> {
  let last: Turn<AnthropicMessage> | undefined
  return async (history, signal) => {
    const messages = await patchToolCalls(history, { format: anthropic })
    const tools = anthropic.tools(gate.getTools())
    // Code that called a tool waits in its container for the result.
    const container = last?.continues ? last.container : undefined
    const request = { model, messages, ...(tools.length > 0 && { tools }), container, max_tokens: 4096 }
    return (last = anthropic.read(await client.messages.create({ ...request, stream: true }, { signal })))
  }
}

export function askGemini(client: GoogleGenAI, model: string, gate: Gate): Ask<Content> {
  return async (history, abortSignal) => {
    const contents = await patchToolCalls(history, { format: gemini })
    const tools = gemini.tools(gate.getTools())
    const config = { ...(tools.length > 0 && { tools }), abortSignal }
    return gemini.read(await client.models.generateContentStream({ model, contents, config }))
  }
}
