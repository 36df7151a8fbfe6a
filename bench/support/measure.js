import { setImmediate as nextTurn } from 'node:timers/promises'

/** With `--cpu`, Node's sections count CPU time, which a busy machine disturbs less. */
export const usesCpuClock = process.env.BENCH_CLOCK === 'cpu'

function now() {
  if (!usesCpuClock) return performance.now()
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** The value that a share of the samples lie at or under. */
export function quantile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b)
  const place = (sorted.length - 1) * share
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]]
  return below + (above - below) * (place % 1)
}

/** The median, and the quartiles as its spread. */
export const summarize = (samples) => ({
  median: quantile(samples, 0.5),
  low: quantile(samples, 0.25),
  high: quantile(samples, 0.75),
})

/**
 * Times entries, `{ run, check?, rounds?, warmUp? }` by name, in milliseconds. They take turns, so that a
 * slow spell falls on all of them. `check` gets each result, off the clock.
 */
export async function race(entries, { rounds, warmUps }) {
  for (let round = 0; round < warmUps; round++) {
    for (const { run, warmUp = run } of Object.values(entries)) await warmUp()
  }
  const samples = Object.fromEntries(Object.keys(entries).map((name) => [name, []]))
  for (let round = 0; round < rounds; round++) {
    for (const [name, entry] of Object.entries(entries)) {
      if (round >= (entry.rounds ?? rounds)) continue
      // Nobody pays for the short-lived garbage of the entry before.
      globalThis.gc({ type: 'minor' })
      await nextTurn()
      const start = now()
      const result = await entry.run()
      samples[name].push(now() - start)
      entry.check?.(result)
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, summarize(times)]))
}

/** Bytes in use once garbage has been collected. */
export async function liveHeap() {
  for (let pass = 0; pass < 3; pass++) {
    await nextTurn()
    globalThis.gc()
  }
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}
