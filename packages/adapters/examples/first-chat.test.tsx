import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import OpenAI from 'openai'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startProvider } from '../src/wire/test-support/provider-server.js'
import { chunksOf } from '../src/wire/test-support/replies.js'
import { Chat } from './first-chat.js'

const PATIENT = { timeout: 30_000 }

async function send(text: string): Promise<void> {
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), text)
  const button = screen.getByRole<HTMLButtonElement>('button', { name: 'Send' })
  await vi.waitUntil(() => !button.disabled, PATIENT)
  await userEvent.click(button)
}

async function startChat() {
  const provider = await startProvider('openaiChat', [
    { chunks: chunksOf.openaiChat([{ id: 'c1', name: 'refund', args: { order: '1182' } }]) },
    { chunks: chunksOf.openaiChat([{ text: 'Anything else?' }]) },
  ])
  onTestFinished(provider.close)
  const openai = new OpenAI({
    apiKey: 'test',
    baseURL: provider.url,
    dangerouslyAllowBrowser: true,
    // Node's fetch does not take jsdom's AbortSignal.
    fetch: (url, init) => fetch(url, { ...init, signal: undefined }),
  })
  const handler = vi.fn(() => 'Refunded.')
  render(<Chat openai={openai} model="model" tools={[{ name: 'refund', handler }]} />)
  await send('Refund it')
  const allow = await screen.findByRole('button', { name: /^Allow( once)?$/ }, PATIENT)
  return { allow, handler, requests: provider.seen.requests }
}

test("the first chat runs a call once it is allowed, and shows the model's reply", async () => {
  const { allow, handler, requests } = await startChat()
  expect(handler).not.toHaveBeenCalled()
  await userEvent.click(allow)
  await screen.findByText('Anything else?', {}, PATIENT)
  expect(requests[1].messages.at(-1)).toMatchObject({ role: 'tool', content: 'Refunded.' })
})

test('after Stop at a question, the call has not run and the next message has a valid history', async () => {
  const { handler, requests } = await startChat()
  await userEvent.click(screen.getByRole('button', { name: 'Stop' }))
  await send('Never mind')
  await screen.findByText('Anything else?', {}, PATIENT)
  expect(handler).not.toHaveBeenCalled()
  expect(requests[1].messages).toMatchObject(['user', 'assistant', 'tool', 'user'].map((role) => ({ role })))
})
