import { readFileSync } from 'node:fs'
import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import OpenAI from 'openai'
import { expect, onTestFinished, test } from 'vitest'
import { startProvider } from '../src/wire/test-support/provider-server.js'
import { chunksOf } from '../src/wire/test-support/replies.js'
import { send, ToolCalls } from './quick-start.js'

test('the quick start shows a call, asks, runs it and tells the model', async () => {
  const provider = await startProvider('openaiChat', [
    { chunks: chunksOf.openaiChat([{ id: 'c1', name: 'save_note', args: { text: 'Buy milk' } }]) },
    { chunks: chunksOf.openaiChat([{ text: 'Saved.' }]) },
  ])
  onTestFinished(provider.close)
  render(<ToolCalls />)
  // Node's fetch does not take jsdom's AbortSignal.
  const fetchHere = (url: any, init: any) => fetch(url, { ...init, signal: undefined })
  const openai = new OpenAI({
    apiKey: 'test',
    baseURL: provider.url,
    dangerouslyAllowBrowser: true,
    fetch: fetchHere,
  })
  const sent = send(openai, 'model', 'Note this')

  const allow = await screen.findByRole('button', { name: /^Allow( once)?$/ }, { timeout: 30_000 })
  expect(localStorage.getItem('note')).toBeNull()
  await userEvent.click(allow)
  await sent
  expect(localStorage.getItem('note')).toBe('Buy milk')
  expect(provider.seen.requests[1].messages.at(-1)).toEqual({
    role: 'tool',
    tool_call_id: 'c1',
    content: 'Buy milk',
  })
})

test('the quick start is at most 30 lines', () => {
  const code = readFileSync(`${import.meta.dirname}/quick-start.tsx`, 'utf8')
  expect(code.trimEnd().split('\n').length).toBeLessThanOrEqual(30)
})
