import { expect, test } from 'vitest'
import type { CallContext, CallEvent } from '../index.js'
import { callEvents, deferred, gateWith, handFed, idle, start, statuses } from '../test-support/gates.js'
import { memoryLedger } from '../test-support/memory-ledger.js'

type Stream = ReturnType<typeof handFed>
const withdrawn: CallEvent = { type: 'result', ref: 'a', status: 'failed', error: 'The model declined.' }

test.each<[string, (stream: Stream, stop: AbortController) => unknown]>([
  ['Stop', (_stream, stop) => stop.abort()],
  ['a broken stream', (stream) => stream.fail(new Error('Offline.'))],
  ["the provider's withdrawal", (stream) => stream.send(withdrawn).then(stream.close)],
])('an allowed call does not run after %s that the ledger failed to record', async (_, interrupt) => {
  const { ledger, control } = memoryLedger()
  const { gate, handler } = gateWith({ defaultMode: 'always-allow', ledger })
  const [stream, stop] = [handFed(), new AbortController()]
  const turn = gate.ingest(stream.source, { signal: stop.signal }).catch(() => {})
  await stream.send(...callEvents('a'))
  expect(statuses(gate)).toEqual(['allowed'])
  control.failures = 1
  await interrupt(stream, stop)
  await turn
  await idle()
  expect([handler.mock.calls, statuses(gate)]).toEqual([[], ['cancelled']])
})

test('a queued call does not run after a Stop that the ledger failed to record', async () => {
  const { ledger, control } = memoryLedger()
  const { gate, handler } = gateWith({ defaultMode: 'always-allow', ledger })
  const first = deferred()
  handler.mockReturnValueOnce(first.promise)
  gate.ingest([...callEvents('a'), ...callEvents('b')]).catch(() => {})
  await idle()
  control.failures = 1
  await gate.cancel(gate.getCalls()[1]!.key)
  first.resolve('done')
  await idle()
  expect([handler.mock.calls.length, statuses(gate)]).toEqual([1, ['succeeded', 'cancelled']])
})

test('what a tool prints while a slow ledger records its question is kept', async () => {
  const { ledger, control, heal } = memoryLedger()
  const { gate, handler } = gateWith({ defaultMode: 'always-allow', ledger })
  handler.mockReturnValue(deferred().promise)
  await start(gate)
  const ctx: CallContext = handler.mock.calls[0]![1]
  ctx.output('one ')
  control.slow = true
  void ctx.ask({ message: 'Go on?' })
  await idle()
  ctx.output('two')
  ctx.progress('Waiting')
  heal()
  await idle()
  expect(gate.getCalls()).toMatchObject([
    { prompt: { message: 'Go on?' }, output: 'one two', progress: { message: 'Waiting' } },
  ])
})
