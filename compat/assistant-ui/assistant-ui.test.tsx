// @vitest-environment jsdom
import '../../test-support/dom-setup.js'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json, text } from 'node:stream/consumers'
import { createGate, type GateOptions } from '@callgate/core'
import { configure, render, screen, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createAssistantStreamResponse } from 'assistant-stream'
import { StrictMode } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Chat } from './chat.js'

interface ChatRequest {
  tools: Record<string, unknown>
  messages: { role: string; content: { type: string; output?: { type: string; value: string } }[] }[]
}

configure({ asyncUtilTimeout: 20_000 })
// assistant-ui measures its viewport, which jsdom cannot.
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe(): void {}
    unobserve(): void {}
    disconnect(): void {}
  },
)

/** A backend whose model calls `delete_file` in its first reply, and only talks in the others. */
async function startBackend(): Promise<{ api: string; requests: ChatRequest[] }> {
  const requests: ChatRequest[] = []
  const server = createServer(async (request, response) => {
    requests.push((await json(request)) as ChatRequest)
    const reply = createAssistantStreamResponse((stream) => {
      if (requests.length > 1) return stream.appendText('All done.')
      stream
        .addToolCallPart({ toolCallId: 'call_1', toolName: 'delete_file', args: { path: 'old.txt' } })
        .close()
      const usage = { inputTokens: 0, outputTokens: 0 }
      stream.enqueue({ type: 'message-finish', path: [], finishReason: 'tool-calls', usage })
    })
    response.writeHead(200, Object.fromEntries(reply.headers)).end(await text(reply.body as never))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { api: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests }
}

async function startChat(options?: GateOptions) {
  const { api, requests } = await startBackend()
  const handler = vi.fn((_args: string) => 'Deleted old.txt')
  const gate = createGate({ tools: [{ name: 'delete_file', description: 'Deletes', handler }], ...options })
  render(<Chat gate={gate} api={api} />, { wrapper: StrictMode })
  const send = (words: string) =>
    userEvent.type(screen.getByRole('textbox', { name: 'Message' }), `${words}{Enter}`)
  await send('Tidy up')
  const results = () =>
    requests
      .at(-1)!
      .messages.flatMap((m) => (m.role === 'tool' ? m.content : []))
      .map((p) => p.output)
  return { gate, handler, requests, results, send }
}

/** Answers in the assistant's message. A card ignores clicks for a moment after it appears. */
async function answer(name: string): Promise<void> {
  const message = within(await screen.findByRole('article', { name: 'assistant' }))
  const button = await message.findByRole('button', { name })
  await expect.poll(() => userEvent.click(button).then(() => button.isConnected)).toBe(false)
}

test('a call is asked about inside its message, runs once when allowed, and the reply goes on', async () => {
  const { handler, requests, results } = await startChat()
  await screen.findByRole('button', { name: 'Allow' })
  expect(requests[0]!.tools).toEqual({
    delete_file: { description: 'Deletes', parameters: { type: 'object' } },
  })
  expect(handler).not.toHaveBeenCalled()

  await answer('Allow')
  await screen.findByText('All done.')
  expect(handler.mock.calls.map(([args]) => args)).toEqual(['{"path":"old.txt"}'])
  expect(results()).toMatchObject([{ value: 'Deleted old.txt' }])
})

test('a denied call does not run, and the model is told so as an error', async () => {
  const { handler, results } = await startChat()
  await answer('Deny')
  await screen.findByText('All done.')
  expect(handler).not.toHaveBeenCalled()
  expect(results()).toMatchObject([
    { type: expect.stringContaining('error'), value: expect.stringContaining('denied') },
  ])
})

test('a tool that is always allowed runs unasked', async () => {
  const { handler } = await startChat({ defaultMode: 'always-allow' })
  await screen.findByText('All done.')
  expect(handler).toHaveBeenCalledTimes(1)
})

test("assistant-ui's Stop closes the question, and the next message has a whole history", async () => {
  const { gate, handler, results, send } = await startChat()
  await screen.findByRole('button', { name: 'Allow' })
  await userEvent.click(screen.getByRole('button', { name: 'Stop the reply' }))
  await expect.poll(() => screen.queryByRole('button', { name: 'Allow' })).toBeNull()
  expect(gate.getCalls()).toMatchObject([{ status: 'cancelled' }])

  await send('Never mind')
  await screen.findByText('All done.')
  expect(results()).toHaveLength(1)
  expect(handler).not.toHaveBeenCalled()
})
