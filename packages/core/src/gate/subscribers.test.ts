import { expect, test } from 'vitest'
import { isEnded, type Gate } from '../index.js'
import { callEvents, gateWith, idle } from '../test-support/gates.js'
import { memoryLedger } from '../test-support/memory-ledger.js'

const stops: [string, (gate: Gate, controller: AbortController) => unknown][] = [
  ['aborts the signal', (_gate, controller) => controller.abort()],
  ['cancels everything', (gate) => gate.cancel()],
  ['removes the message', (gate) => gate.remove({ group: 'm' })],
  ['disposes of the gate', (gate) => gate.dispose()],
]

test.each(stops)(
  'whichever update a subscriber %s on, no call is left open or starts later',
  async (how, stop) => {
    for (const durable of how.startsWith('disposes') ? [false] : [false, true]) {
      for (let update = 1; update <= 11; update++) {
        const ledger = durable ? memoryLedger().ledger : undefined
        const { gate, handler } = gateWith({ defaultMode: 'always-allow', ledger })
        const controller = new AbortController()
        let updates = 0
        let runsAtStop: number | undefined
        gate.store.subscribe(() => {
          if (++updates !== update) return
          runsAtStop = handler.mock.calls.length
          stop(gate, controller)
        })
        const calls = await gate.ingest([...callEvents('a'), ...callEvents('b')], {
          signal: controller.signal,
          group: 'm',
        })
        await idle()
        expect([...calls, ...(await gate.settled())].every(isEnded), `update ${update}`).toBe(true)
        expect(handler.mock.calls.length, `update ${update}`).toBe(runsAtStop)
      }
    }
  },
)

test('run gives a cancelled call when a subscriber removes it as it appears', async () => {
  const { gate } = gateWith()
  const unsubscribe = gate.store.subscribe(() => (unsubscribe(), gate.remove({ group: 'm' })))
  expect(await gate.run({ name: 't', group: 'm' })).toMatchObject({ status: 'cancelled' })
})
