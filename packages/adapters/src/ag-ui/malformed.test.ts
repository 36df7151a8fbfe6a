import { expect, test, vi } from 'vitest'
import { approval, call, finish, interrupt, setUp, type Step } from './test-support/backend.js'

test.each<[string, Step[]]>([
  ['arguments for no call', [{ type: 'TOOL_CALL_ARGS', toolCallId: 'nothing', delta: '{}' }, finish()]],
  ['a result with no id', [{ type: 'TOOL_CALL_RESULT', content: 'Done' }, finish()]],
  ['an interrupt with no id', [interrupt({ reason: 'tool_call', toolCallId: 'a' } as never)]],
])('a run with %s is reported, allows nothing, and leaves no card open', async (_what, rest) => {
  const handler = vi.fn()
  const { send, afterRuns, statuses } = await setUp([[...call('a', 'mail'), ...call('b', 'copy'), ...rest]], {
    gate: { tools: [{ name: 'copy', handler }], defaultMode: 'always-allow' },
  })
  await expect(send()).rejects.toThrow()
  await afterRuns(1)
  expect(statuses()).toEqual(['interrupted', 'cancelled'])
  expect(handler).not.toHaveBeenCalled()
})

test('an interrupt whose schema makes no sense is never answered with a yes', async () => {
  const responseSchema = { properties: { approved: {} }, required: 'approved' }
  const { send, afterRuns, statuses } = await setUp(
    [[...call('a', 'mail'), interrupt(approval('a', { responseSchema }))]],
    {
      gate: { defaultMode: 'always-allow' },
    },
  )
  await send()
  await send()
  expect((await afterRuns(2)).resume).toEqual([{ interruptId: 'ask-a', status: 'cancelled' }])
  expect(statuses()).toEqual(['interrupted'])
})
