// Ten times the work should take at most twelve times the time and the memory.
import assert from 'node:assert/strict'
import { createGate } from '@callgate/core'
import { workloads as repairWorkloads } from './repair.js'
import { passFrame, stream } from './support/frames.js'
import { SHAPES, toDeltas, toEvents } from './support/inputs.js'
import { liveHeap, quantile, race } from './support/measure.js'
import { figure, machine, paragraphs, spread, table, verdict } from './support/report.js'

const MOST = 12
const CALLS_PER_TURN = 5

function watchedGate() {
  const gate = createGate({ tools: [{ name: 'write', handler: () => 'ok' }], defaultMode: 'always-allow' })
  gate.store.subscribe(({ calls, changed }) => changed.map((key) => calls[key].args))
  return gate
}

const argumentWorkload = (shape) => ({
  name: `Arguments, ${shape}`,
  unit: 'characters',
  size: 1_000_000,
  prepare(size) {
    const text = SHAPES[shape](size)
    const events = toEvents(toDeltas(text))
    return async () => {
      const gate = watchedGate()
      const [call] = await gate.ingest(stream(events))
      assert.ok(call.status === 'succeeded' && call.argsText.length === text.length)
      return gate
    }
  },
})

const callWorkload = {
  name: 'Calls in one conversation',
  unit: 'calls',
  size: 2000,
  prepare(size) {
    const turn = Array.from({ length: CALLS_PER_TURN }, (_, index) =>
      toEvents(toDeltas(`{"path":"src/module-${index}.ts","content":"export {}"}`), 'write', `call-${index}`),
    ).flat()
    return async () => {
      const gate = watchedGate()
      for (let made = 0; made < size; made += CALLS_PER_TURN) {
        await gate.ingest(stream(turn), { group: `message-${made}` })
        passFrame()
      }
      assert.equal(gate.getCalls().filter(({ status }) => status === 'succeeded').length, size)
      return gate
    }
  },
}

/** The way of saving that docs/reloads.md gives, with results of 4 KB. */
const savingWorkload = {
  name: 'Calls, with a snapshot at each change',
  unit: 'calls',
  size: 1000,
  prepare: (size) => async () => {
    const handler = (text) => text.padEnd(4000, 'a line of a file\n')
    const gate = createGate({ tools: [{ name: 'read', handler }], defaultMode: 'always-allow' })
    let snapshot
    gate.store.subscribe(({ calls, changed }) => {
      if (!changed.some((key) => calls[key]?.status === 'streaming')) snapshot = gate.snapshot()
    })
    for (let made = 0; made < size; made++) await gate.run({ name: 'read', args: { made } })
    assert.equal(snapshot.calls.filter(({ status }) => status === 'succeeded').length, size)
    return [gate, snapshot]
  },
}

/** What each further result keeps alive, in megabytes. The first also pays for the engine's caches. */
async function retainedBy(run) {
  const kept = [await run()]
  const levels = [await liveHeap()]
  while (kept.length < 4) {
    kept.push(await run())
    levels.push(await liveHeap())
  }
  const growth = quantile(
    kept.slice(1).map((_, index) => levels[index + 1] - levels[index]),
    0.5,
  )
  assert.ok(growth > 0, 'A result that is kept should show in the heap')
  return growth / 1e6
}

async function measure({ name, unit, size, prepare }) {
  const [small, large] = [await prepare(size), await prepare(size * 10)]
  // One small result dies young, at no cost to the collector. Ten, kept together, weigh what a large one does.
  async function tenSmall() {
    const kept = []
    while (kept.length < 10) kept.push(await small())
  }
  const times = await race({ tenSmall: { run: tenSmall }, large: { run: large } }, { rounds: 5, warmUps: 1 })
  const smallTime = Object.fromEntries(Object.entries(times.tenSmall).map(([key, time]) => [key, time / 10]))
  const memory = [await retainedBy(small), await retainedBy(large)]
  const ratio = (low, high) => `${figure(high / low)}, ${verdict(high / low <= MOST)}`
  return [
    `${name}, ${figure(size)} ${unit}`,
    spread(smallTime),
    spread(times.large),
    ratio(smallTime.median, times.large.median),
    memory.map(figure).join(' → '),
    ratio(...memory),
  ]
}

export default async function section() {
  const rows = []
  for (const workload of [
    argumentWorkload('file'),
    argumentWorkload('rows'),
    callWorkload,
    savingWorkload,
    ...repairWorkloads,
  ]) {
    rows.push(await measure(workload))
  }
  return paragraphs(
    table(['Work', 'Time, ms', 'At ten times, ms', 'Ratio', 'Memory, MB', 'Ratio'], rows),
    machine(),
  )
}
