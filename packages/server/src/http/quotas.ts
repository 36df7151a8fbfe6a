import type { ServerLimits } from '../limits.js'
import { Refusal } from './refusal.js'

/** What each person is using of one instance. The two that take throw a `Refusal` that names the limit. */
export interface Quotas {
  /** Counts a command before its body is read. */
  takeCommand(person: string): void
  /** Counts a long command again, against those that follow it. */
  chargeFor(person: string, size: number): void
  /** Returns a function that gives the stream back. */
  takeStream(person: string): () => void
}

const MINUTE_MS = 60_000
const SIZE_OF_A_COMMAND = 32_768

/** Commands are counted by the minute, so the table never holds more than one minute's people. */
export function createQuotas({ commandsPerMinute, streamsPerPerson }: ServerLimits): Quotas {
  const commands = new Map<string, number>()
  const streams = new Map<string, number>()
  let minuteEnds = 0

  function add(counts: Map<string, number>, person: string, amount: number): void {
    const count = (counts.get(person) ?? 0) + amount
    if (count > 0) counts.set(person, count)
    else counts.delete(person)
  }

  return {
    takeCommand(person) {
      const now = performance.now()
      if (now >= minuteEnds) {
        commands.clear()
        minuteEnds = now + MINUTE_MS
      }
      if ((commands.get(person) ?? 0) < commandsPerMinute) return add(commands, person, 1)
      const seconds = Math.ceil((minuteEnds - now) / 1000)
      const reason = `You are over the server's limit of ${commandsPerMinute} commands a minute (commandsPerMinute). Try again in ${seconds} s.`
      throw new Refusal(429, 'unavailable', reason, { 'retry-after': `${seconds}` })
    },
    chargeFor: (person, size) => add(commands, person, Math.floor(size / SIZE_OF_A_COMMAND)),
    takeStream(person) {
      if ((streams.get(person) ?? 0) >= streamsPerPerson) {
        const reason = `You are at the server's limit of ${streamsPerPerson} open streams (streamsPerPerson). Close some tabs.`
        throw new Refusal(429, 'unavailable', reason)
      }
      add(streams, person, 1)
      return () => add(streams, person, -1)
    },
  }
}
