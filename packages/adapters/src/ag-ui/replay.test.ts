import { expect, test, vi } from 'vitest'
import { answerNext, callWhen } from '../test-support/call-when.js'
import { approval, call, finish, interrupt, result, setUp, type Step } from './test-support/backend.js'

const replay = (...steps: Step[]): Step[] => [{ type: 'RUN_STARTED', runId: 'earlier' }, ...steps]
const asks = [...call('a', 'mail'), interrupt(approval('a'))]

test('a replay runs nothing unprompted, and asks only about the front-end call that has no result', async () => {
  const handler = vi.fn(() => 'Copied')
  const { agent, gate, afterRuns, statuses } = await setUp(
    [replay(...call('a', 'copy'), result('a', 'Copied'), ...call('b', 'copy', {}, 'second'), finish())],
    { gate: { tools: [{ name: 'copy', handler }], defaultMode: 'always-allow' } },
  )
  await agent.connectAgent()
  await callWhen(gate, 'pending')
  expect(statuses()).toEqual(['succeeded', 'pending'])
  expect(handler).not.toHaveBeenCalled()

  await answerNext(gate, { action: 'allow' })
  await afterRuns(2)
  expect(handler).toHaveBeenCalledTimes(1)
})

test('an open question survives a reconnection', async () => {
  const { agent, gate, send, afterRuns, statuses } = await setUp([asks, replay(...asks)])
  const [, { key, revision }] = await Promise.all([send(), callWhen(gate, 'pending')])
  await agent.connectAgent()
  await afterRuns(2)
  expect(statuses()).toEqual(['pending'])

  await gate.respond(key, { action: 'allow', revision })
  expect((await afterRuns(3)).resume).toMatchObject([{ payload: { approved: true } }])
})

test('a question that was answered in another window closes, with its result', async () => {
  const { agent, gate, send, afterRuns } = await setUp([
    asks,
    [...replay(...asks), ...replay(result('a', 'Sent'), finish())],
  ])
  await Promise.all([send(), callWhen(gate, 'pending')])
  await agent.connectAgent()
  await afterRuns(2)
  expect(gate.getCalls()).toMatchObject([{ status: 'succeeded', result: 'Sent' }])
})
