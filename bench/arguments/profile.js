import { Session } from 'node:inspector/promises'

/** Who a sample belongs to, by the file and the name of its function. The first match counts. */
export const OWNERS = [
  ['Garbage collection', /\(garbage collector\)/],
  ['The iterator, and awaiting it', /support\/frames\.js|\(program\)|ingest\.js read$|node:internal/],
  ['The parser, with `JSON.parse`', /dist\/json\//],
  [
    'Collecting deltas, and the store update of each frame',
    /argument-stream|call-store|ingest\.js take$|zustand/,
  ],
  ['Once a call: making the gate, deciding, running', /core\/dist\//],
  ['Other', /./],
]

/** Samples `run` for a second or so, and gives each owner's share of the time. */
export async function profile(run) {
  const session = new Session()
  session.connect()
  await session.post('Profiler.enable')
  await session.post('Profiler.setSamplingInterval', { interval: 200 })
  await session.post('Profiler.start')
  for (const end = performance.now() + 1500; performance.now() < end;) await run()
  const { nodes } = (await session.post('Profiler.stop')).profile
  session.disconnect()

  const samples = OWNERS.map(() => 0)
  for (const { callFrame, hitCount = 0 } of nodes) {
    samples[OWNERS.findIndex(([, pattern]) => pattern.test(`${callFrame.url} ${callFrame.functionName}`))] +=
      hitCount
  }
  const total = samples.reduce((sum, count) => sum + count)
  return samples.map((count) => count / total)
}
