import type { Message } from '@ag-ui/client'
import { patchToolCalls } from '@callgate/core'
import { expect, test } from 'vitest'
import { agUi } from './index.js'
import { setUp } from './test-support/backend.js'

const user = (id: string): Message => ({ id, role: 'user', content: id })
const calls = (...ids: string[]): Message => ({
  id: 'reply',
  role: 'assistant',
  toolCalls: ids.map((id) => ({ id, type: 'function', function: { name: 'search', arguments: '{}' } })),
})
const result = (toolCallId: string): Message => ({
  id: `r-${toolCallId}`,
  role: 'tool',
  toolCallId,
  content: `Found ${toolCallId}`,
})

test('a sound history is left alone, with an activity between a call and its result', async () => {
  const activity: Message = { id: 'bar', role: 'activity', activityType: 'progress', content: {} }
  const messages = [user('one'), calls('a'), activity, result('a')]
  expect(await patchToolCalls(messages, { format: agUi })).toBe(messages)
})

test('a dangling call, a late result and an orphan are repaired the same way each time', async () => {
  const broken = [user('one'), calls('a', 'b'), user('two'), result('b'), result('gone')]
  const repaired = await patchToolCalls(broken, { format: agUi })
  expect(repaired.slice(2)).toMatchObject([
    { role: 'tool', toolCallId: 'a', error: expect.any(String) },
    result('b'),
    user('two'),
    { role: 'user', content: expect.stringContaining('Found gone') },
  ])
  expect(new Set(repaired.map(({ id }) => id)).size).toBe(repaired.length)
  expect(await patchToolCalls(broken, { format: agUi })).toEqual(repaired)
  expect(await patchToolCalls(repaired, { format: agUi })).toBe(repaired)
})

test("a generated result with an image and a file passes the client's own validation unchanged", async () => {
  const parts = [
    { type: 'image', mimeType: 'image/png', data: 'AA==' },
    { type: 'file', mimeType: 'application/pdf', url: 'https://example.test/a.pdf' },
  ] as const
  const initialMessages = await patchToolCalls([calls('a')], {
    format: agUi,
    generate: () => ({ parts: [...parts] }),
  })
  const { agent, inputs } = await setUp([], { agent: { initialMessages } })
  await agent.runAgent()
  expect(inputs[0]!.messages[1]!.content).toEqual([
    { type: 'image', source: { type: 'data', value: 'AA==', mimeType: 'image/png' } },
    {
      type: 'document',
      source: { type: 'url', value: 'https://example.test/a.pdf', mimeType: 'application/pdf' },
    },
  ])
})
