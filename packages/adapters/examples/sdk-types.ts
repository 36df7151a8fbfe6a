// The type checker proves that the other ways of using each SDK fit with no cast. Nothing runs this file.
import type Anthropic from '@anthropic-ai/sdk'
import { anthropic } from '@callgate/adapters/anthropic'
import { gemini } from '@callgate/adapters/gemini'
import { openaiChat, openaiResponses } from '@callgate/adapters/openai'
import { checkToolCalls, patchToolCalls, type Call, type Tool } from '@callgate/core'
import type { Content, GoogleGenAI } from '@google/genai'
import type OpenAI from 'openai'

declare const calls: Call[]
declare const tools: Tool<{ user: string }>[]
const model = 'any'

export async function chat(client: OpenAI, messages: OpenAI.ChatCompletionMessageParam[]): Promise<void> {
  const turn = openaiChat.read(await client.chat.completions.create({ model, messages }))
  openaiChat.read(client.chat.completions.stream({ model, messages, tools: openaiChat.tools(tools) }))
  openaiChat.read(await client.chat.completions.create({ model, messages }).asResponse())
  messages.push(...(await turn.reply), ...openaiChat.results(calls))
  checkToolCalls(messages, { format: openaiChat })
  await patchToolCalls<OpenAI.ChatCompletionMessageParam>(messages, { format: openaiChat })
  // @ts-expect-error: Anthropic's results do not belong in a chat history.
  messages = await patchToolCalls(messages, { format: anthropic })
  // @ts-expect-error: a promise has to be awaited first.
  openaiChat.read(client.chat.completions.create({ model, messages }))
}

export async function responses(client: OpenAI, input: OpenAI.Responses.ResponseInput): Promise<void> {
  const turn = openaiResponses.read(await client.responses.create({ model, input }))
  openaiResponses.read(client.responses.stream({ model, input, tools: openaiResponses.tools(tools) }))
  input.push(...(await turn.reply), ...openaiResponses.results(calls))
}

export function withNamespace(all: Tool[]): OpenAI.Responses.Tool[] {
  const billing = openaiResponses.tools(all, { namespace: 'billing' })
  const tools: OpenAI.Responses.Tool[] = [
    ...openaiResponses.tools(all, { except: ['billing', 'shell'] }),
    { type: 'namespace', name: 'billing', description: 'Invoices and refunds', tools: billing },
    { type: 'shell' },
  ]
  return tools
}

export async function claude(client: Anthropic, messages: Anthropic.MessageParam[]): Promise<void> {
  const turn = anthropic.read(await client.messages.create({ model, messages, max_tokens: 1 }))
  anthropic.read(client.messages.stream({ model, messages, max_tokens: 1, tools: anthropic.tools(tools) }))
  messages.push(...(await turn.reply), ...anthropic.results(calls))
}

export async function claudeBeta(
  client: Anthropic,
  history: Anthropic.Beta.BetaMessageParam[],
): Promise<void> {
  const messages = await patchToolCalls(history, { format: anthropic })
  const request = { model, messages, max_tokens: 1, tools: anthropic.tools(tools) }
  history.push(
    ...anthropic.read(await client.beta.messages.create({ ...request, stream: true })).messages(calls),
  )
}

export async function google(client: GoogleGenAI, contents: Content[]): Promise<void> {
  const turn = gemini.read(await client.models.generateContent({ model, contents }))
  contents.push(...(await turn.reply), ...gemini.results(calls))
}
