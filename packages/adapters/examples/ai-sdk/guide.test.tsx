import { Chat, useChat } from '@ai-sdk/react'
import { connectChat, type GatedChat } from '@callgate/adapters/ai-sdk'
import { createGate } from '@callgate/core'
import { GateProvider, ToolCall } from '@callgate/react'
import { act, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { generateText, type UIMessage } from 'ai'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { StrictMode, useState } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createRoute, until, write, startChat } from '../../src/ai-sdk/test-support/app.js'
import { scriptedModel } from '../../src/ai-sdk/test-support/model.js'
import * as app from './app.js'
import Page from './page.js'
import { toolsFor } from './policy.js'
import { replyTo } from './repair.js'
import { POST } from './route.js'

const patience = { timeout: 20_000 }
const requests: unknown[] = []

function script(...replies: Extract<Parameters<typeof scriptedModel>[0], unknown[]>) {
  const scripted = scriptedModel(replies)
  vi.spyOn(app, 'model', 'get').mockReturnValue(scripted.model)
  return scripted
}

/** A question ignores presses for a moment after it appears, so this presses until one counts. */
async function answer(name: string): Promise<void> {
  await screen.findByRole('button', { name }, patience)
  await vi.waitFor(async () => {
    const button = screen.queryByRole('button', { name })
    if (button) await userEvent.click(button)
    expect(screen.queryByRole('button', { name })).toBeNull()
  }, patience)
}

async function say(text: string): Promise<void> {
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), text)
  await userEvent.click(screen.getByRole('button', { name: 'Send' }))
}

beforeEach(() => {
  app.notes.length = requests.length = 0
  vi.stubEnv('TOOL_APPROVAL_SECRET', 'a secret for tests')
  vi.stubGlobal('fetch', (_url: string, { method, body }: RequestInit) => {
    requests.push(body)
    return POST(new Request('http://localhost/api/chat', { method, body }))
  })
})

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
})

const saveNote = { name: 'saveNote', input: { text: 'milk' } }

it('asks between the text parts, and answers once under StrictMode', async () => {
  script(['Before.', saveNote, 'After.'])
  render(<Page />, { wrapper: StrictMode })
  await say('Go')
  const after = await screen.findByText('After.', {}, patience)
  expect(after.previousElementSibling).toHaveTextContent('saveNote')
  expect(after.previousElementSibling!.previousElementSibling).toHaveTextContent('Before.')
  await answer('Allow')
  await screen.findByText('Done.', {}, patience)
  expect(app.notes).toEqual(['milk'])
  expect(requests).toHaveLength(2)
})

it('goes on after Stop, and after a message sent over a question', async () => {
  const { results } = script([saveNote], [saveNote])
  render(<Page />)
  await say('Go')
  await screen.findByRole('button', { name: 'Allow' }, patience)
  await userEvent.click(screen.getByRole('button', { name: 'Stop' }))
  expect(screen.queryByRole('button', { name: 'Allow' })).toBeNull()
  await say('Again')
  await screen.findByRole('button', { name: 'Allow' }, patience)
  await say('No')
  await screen.findByText('Done.', {}, patience)
  expect(results()).toEqual(Array(2).fill('The call was cancelled and did not run.'))
})

it('adds or changes at most 15 lines of the stock app', () => {
  const lines = (path: string) =>
    readFileSync(join(import.meta.dirname, path), 'utf8')
      .replace('../', './')
      .split('\n')
  const added = ['page.tsx', 'route.ts'].flatMap((file) =>
    lines(file).filter((line) => !lines(`stock/${file}`).includes(line)),
  )
  expect(added.length).toBeLessThanOrEqual(15)
})

const saved = (...states: object[]): UIMessage[] => [
  {
    id: 'reply',
    role: 'assistant',
    parts: states.map(
      (state, index) =>
        ({ type: 'tool-write', toolCallId: `c${index}`, input: { path: 'a' }, ...state }) as never,
    ),
  },
]

it('repairs saved messages', async () => {
  const { results } = script()
  expect(await replyTo(saved({ state: 'input-available' }))).toBe('Done.')
  expect(results()).toHaveLength(1)
})

it('denies a command that the person has allowed and the route has not', async () => {
  const execute = vi.fn(() => 'ok')
  const { model } = scriptedModel([
    ['git log', 'git log && git push'].map((command) => ({ name: 'shell', input: { command } })),
  ])
  await generateText({ model, prompt: 'Go.', tools: toolsFor({ modes: { shell: 'always-allow' } }, execute) })
  expect(execute).toHaveBeenCalledExactlyOnceWith({ command: 'git log' }, expect.anything())
})

function Cards({ chat }: { chat: GatedChat<Chat<UIMessage>> }) {
  const parts = useChat({ chat }).messages.flatMap((message) => message.parts)
  return (
    <GateProvider gate={chat.gate}>
      {parts.map((part, index) => (
        <ToolCall key={index} callKey={chat.callKey(part)} />
      ))}
    </GateProvider>
  )
}

it('renders saved calls in every state on the server, and hydrates them without a warning', async () => {
  const messages = saved(
    { state: 'input-streaming' },
    { state: 'input-available', type: 'dynamic-tool', toolName: 'search' },
    { state: 'approval-requested', approval: { id: 'q2' } },
    { state: 'approval-responded', approval: { id: 'q3', approved: true } },
    { state: 'output-available', output: 'ok' },
    { state: 'output-error', errorText: 'Broke' },
    { state: 'output-denied', approval: { id: 'q6', approved: false } },
  )
  function Saved() {
    const [chat] = useState(() => connectChat(createGate(), Chat, { messages }))
    return <Cards chat={chat} />
  }
  const error = vi.spyOn(console, 'error')
  const onRecoverableError = vi.fn()
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(<Saved />)
  const statuses = [...container.querySelectorAll<HTMLElement>('[data-cg-part=tool-call]')].map(
    (card) => card.dataset.cgStatus,
  )
  expect(statuses).toEqual(['cancelled', 'running', 'pending', 'allowed', 'succeeded', 'failed', 'denied'])

  await act(async () => render(<Saved />, { container, hydrate: true, onRecoverableError }))
  expect([...error.mock.calls, ...onRecoverableError.mock.calls]).toEqual([])
  expect(screen.getByRole('button', { name: 'Retry' })).toBeInTheDocument()
  expect(requests).toEqual([])
})

it('carries on while no component is mounted, and answers nothing again on a remount', async () => {
  const route = createRoute([[write('a')]])
  const { chat, says } = await startChat(route)
  const view = render(<Cards chat={chat} />, { wrapper: StrictMode })
  await answer('Allow')
  view.unmount()
  await says('Done.')
  const { container } = render(<Cards chat={chat} />, { wrapper: StrictMode })
  await until(() => expect(container.querySelector('[data-cg-status=succeeded]')).not.toBeNull())
  expect([route.written, route.requests.length]).toEqual([['a'], 2])
})

it('caps a result of an earlier request', async () => {
  const { results } = script()
  const messages = saved({ state: 'output-available', output: 'x'.repeat(2_100_000) })
  const body = JSON.stringify({ messages })
  await (await POST(new Request('http://localhost/api/chat', { method: 'POST', body }))).text()
  expect(results()[0]!.length).toBeLessThanOrEqual(2_000_000)
})
