import { openaiChat } from '@callgate/adapters/openai'
import { expect, test, vi } from 'vitest'
import { providerFaults } from '../src/wire/test-support/provider-rules.js'
import { chunksOf } from '../src/wire/test-support/replies.js'
import { finishTurn, open, takeTurn, type SavedChat } from './saved-chat.js'

test('a question that is open at a reload is answered after it, and the history is valid', async () => {
  const handler = vi.fn(() => 'written')
  const tools = [{ name: 'write', handler }]
  const before: SavedChat = { history: [{ role: 'user', content: 'Write it' }] }
  let stored = '{}'
  const save = () => void (stored = JSON.stringify(before))
  const turn = openaiChat.read(chunksOf.openaiChat([{ id: 'c1', name: 'write', args: { path: 'a' } }]))
  void takeTurn(open(before, tools, save), before, turn, save)
  await vi.waitUntil(() => before.waiting && stored.includes('"pending"'))

  const after: SavedChat = JSON.parse(stored)
  const gate = open(after, tools, () => {})
  const finished = finishTurn(gate, after, () => {})
  await gate.respond(gate.getCalls()[0]!.key, { action: 'allow' })
  await finished
  expect(handler).toHaveBeenCalledOnce()
  expect(after.history.at(-1)).toEqual({ role: 'tool', tool_call_id: 'c1', content: 'written' })
  expect(providerFaults.openaiChat(after.history)).toEqual([])
})
