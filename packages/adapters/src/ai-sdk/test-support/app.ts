import { Chat } from '@ai-sdk/react'
import { createGate, patchToolCalls, type Call, type GateOptions } from '@callgate/core'
import {
  convertToModelMessages,
  DefaultChatTransport,
  generateId,
  isToolUIPart,
  stepCountIs,
  streamText,
  tool,
  validateUIMessages,
  wrapLanguageModel,
  type ChatInit,
  type ToolSet,
  type UIMessage,
} from 'ai'
import { expect, vi } from 'vitest'
import { z } from 'zod'
import {
  connectChat,
  describeCalls,
  gateTools,
  repairToolCalls,
  uiMessages,
  type ConnectChatOptions,
  type GateToolsOptions,
} from '../index.js'
import { scriptedModel } from './model.js'

export const write = (path: string, id?: string) => ({ name: 'write', input: { path }, id })

export const until = <T>(check: () => T): Promise<T> => vi.waitFor(check, { timeout: 20_000, interval: 2 })

export const toolParts = (messages: UIMessage[]): any[] =>
  messages.flatMap(({ parts }) => parts.filter(isToolUIPart))

/** Lets everything that is already under way finish, before a check that nothing more happened. */
export async function drain(): Promise<void> {
  for (let turn = 0; turn < 20; turn++) await new Promise((resolve) => setTimeout(resolve))
}

export interface RouteOptions extends GateToolsOptions {
  tools?: ToolSet
  /** Extra fields for the `write` tool. */
  write?: object
  /** What `write` waits for after it has taken effect. */
  finishes?: Promise<unknown>
  gated?: boolean
  described?: boolean
  repaired?: boolean
  hidesErrors?: boolean
  /** The route gives each reply its id, as one that saves messages does. */
  namesReplies?: boolean
  stream?: object
}

/** A real route with a `write` tool, on a scripted model. `network` stands between it and the page. */
export function createRoute(replies: Parameters<typeof scriptedModel>[0], options: RouteOptions = {}) {
  const { gated = true, described = true, repaired = true } = options
  const { model, ...seen } = scriptedModel(replies)
  const written: string[] = []
  const requests: any[] = []
  const network: { fault?: 'refuse' | 'lose' | 'cut' } = {}
  const tools = {
    write: {
      ...tool({
        inputSchema: z.looseObject({ path: z.string() }),
        async execute({ path }) {
          written.push(path)
          await options.finishes
          return `wrote ${path}`
        },
      }),
      ...options.write,
    },
    ...options.tools,
  }

  async function post(body: any, abortSignal?: AbortSignal): Promise<Response> {
    const messages = await validateUIMessages({ messages: body.messages })
    return streamText({
      model: repaired ? wrapLanguageModel({ model, middleware: repairToolCalls() }) : model,
      messages: await convertToModelMessages(
        repaired ? await patchToolCalls(messages, { format: uiMessages }) : messages,
      ),
      tools: gated ? gateTools(tools, { choices: body.choices, ...options }) : tools,
      experimental_toolApprovalSecret: 'a secret for tests',
      experimental_transform: described ? describeCalls : undefined,
      stopWhen: stepCountIs(20),
      onError() {},
      abortSignal,
      ...options.stream,
    }).toUIMessageStreamResponse({
      ...(options.namesReplies && {
        originalMessages: messages,
        generateMessageId: generateId,
        onFinish() {},
      }),
      onError: (error) =>
        options.hidesErrors ? 'An error occurred.' : error instanceof Error ? error.message : String(error),
    })
  }

  async function fetch(_url: unknown, init?: RequestInit): Promise<Response> {
    const body = JSON.parse(init!.body as string)
    const { fault } = network
    requests.push(body)
    if (fault === 'refuse') throw new TypeError('Failed to fetch')
    const response = await post(body, init!.signal ?? undefined)
    if (!fault) return response
    await response.text()
    if (fault === 'lose') throw new TypeError('Failed to fetch')
    return new Response('data: {"type":"start"}\n\n')
  }

  return { ...seen, written, requests, network, post, fetch }
}

export type Route = ReturnType<typeof createRoute>

/** A page with a real `Chat` that talks to a route. */
export function openPage(
  route: Route,
  gateOptions: GateOptions = {},
  chatOptions: ChatInit<UIMessage> & ConnectChatOptions = {},
) {
  const gate = createGate({ onEvent() {}, ...gateOptions })
  const transport = new DefaultChatTransport({ fetch: route.fetch })
  const chat = connectChat(gate, Chat, { transport, ...chatOptions })
  /** The call of each tool part, in order. */
  const cards = (): Call[] =>
    toolParts(chat.messages).map((part) => gate.store.getState().calls[chat.callKey(part)!]!)

  return {
    gate,
    chat,
    cards,
    /** Waits until the chat is at rest with cards in these statuses. */
    async shows(...statuses: Call['status'][]): Promise<Call[]> {
      await until(() => {
        expect(cards().map((call) => call.status)).toEqual(statuses)
        expect(['ready', 'error']).toContain(chat.status)
      })
      return cards()
    },
    says: (text: string) =>
      until(() => {
        expect(chat.lastMessage?.parts.at(-1)).toMatchObject({ type: 'text', text })
        expect(chat.status).toBe('ready')
      }),
    /** The messages as they would come back from storage. */
    saved: (): UIMessage[] => JSON.parse(JSON.stringify(chat.messages)),
  }
}

/** A page on which the user has sent one message. */
export async function startChat(...args: Parameters<typeof openPage>) {
  const page = openPage(...args)
  await page.chat.sendMessage({ text: 'Go.' })
  return page
}
