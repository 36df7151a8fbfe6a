import { expect, it, vi } from 'vitest'
import { createRoute, drain, startChat } from '../test-support/app.js'

const CALLS = [
  { type: 'tool-input-available', toolCallId: 'a', toolName: 'write', input: {} },
  { type: 'tool-input-available', toolCallId: 'b', toolName: 'echo', input: {} },
  { type: 'tool-input-start', toolCallId: 'c', toolName: 'write' },
].map((chunk) => JSON.stringify(chunk))

it.each([
  '{"type":"tool-teleported","toolCallId":"a"}',
  '{"type":"tool-input-delta","toolCallId":"c","inputTextDelta":7}',
  '{"type":"tool-approval-request","toolCallId":"a"}',
  '{"type":"tool-approval-request","toolCallId":"nothing","approvalId":"q"}',
  '{"type":"tool-output-available","toolCallId":"nothing","output":1}',
  '{"type":',
])('a reply with the chunk %s is an error, runs nothing, and leaves no card open', async (chunk) => {
  const body = [...CALLS, chunk, '{"type":"finish"}'].map((data) => `data: ${data}\n\n`).join('')
  const [fetch, handler] = [vi.fn(async () => new Response(body)), vi.fn()]
  const page = await startChat(
    { ...createRoute([]), fetch },
    { tools: [{ name: 'echo', handler }], defaultMode: 'always-allow' },
  )
  await page.shows('interrupted', 'cancelled', 'cancelled')
  await drain()
  expect(page.chat.error).toBeDefined()
  expect(fetch).toHaveBeenCalledOnce()
  expect(handler).not.toHaveBeenCalled()
})
