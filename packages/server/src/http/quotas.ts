import type { ServerLimits } from '../limits.js'
import { Refusal } from './refusal.js'

/** What each person is using of one instance. Past a limit, these throw a `Refusal` that names it. */
export interface Quotas {
  /** Counts a command before its body is read. The function that it returns counts the body, as that grows. */
  takeCommand(person: string): (size: number) => void
  /** Returns a function that gives the stream back. */
  takeStream(person: string): () => void
}

const MINUTE_MS = 60_000
const SIZE_OF_A_COMMAND = 32_768

/** Counts by the minute, so the table never holds more than one minute's people. `had` is already counted. */
function createRate(most: number, what: string): (person: string, amount: number, had?: number) => void {
  const counts = new Map<string, number>()
  let minuteEnds = 0
  return (person, amount, had = 0) => {
    const now = performance.now()
    if (now >= minuteEnds) {
      counts.clear()
      minuteEnds = now + MINUTE_MS
    }
    const count = counts.get(person) ?? 0
    if (count - had < most) return void counts.set(person, count + amount)
    const seconds = Math.ceil((minuteEnds - now) / 1000)
    const reason = `You are over the server's limit of ${most} ${what}. Try again in ${seconds} s.`
    throw new Refusal(429, 'unavailable', reason, { 'retry-after': `${seconds}` })
  }
}

/** Makes an instance's quotas. */
export function createQuotas({ commandsPerMinute, readsPerMinute, streamsPerPerson }: ServerLimits): Quotas {
  const countCommands = createRate(commandsPerMinute, 'commands a minute (commandsPerMinute)')
  const countReads = createRate(readsPerMinute, 'new streams a minute (readsPerMinute)')
  const streams = new Map<string, number>()

  function addStreams(person: string, amount: number): void {
    const count = (streams.get(person) ?? 0) + amount
    if (count > 0) streams.set(person, count)
    else streams.delete(person)
  }

  return {
    takeCommand(person) {
      let counted = 1
      countCommands(person, 1)
      return (size) => {
        const more = 1 + Math.floor(size / SIZE_OF_A_COMMAND) - counted
        if (more <= 0) return
        countCommands(person, more, counted)
        counted += more
      }
    },
    takeStream(person) {
      if ((streams.get(person) ?? 0) >= streamsPerPerson) {
        const reason = `You are at the server's limit of ${streamsPerPerson} open streams (streamsPerPerson). Close some tabs.`
        throw new Refusal(429, 'unavailable', reason)
      }
      countReads(person, 1)
      addStreams(person, 1)
      return () => addStreams(person, -1)
    },
  }
}
