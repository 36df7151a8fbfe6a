/** What one person or one call can cost a server. Sizes are in characters of JSON. Each instance counts alone. */
export interface ServerLimits {
  /**
   * The largest result, tool's error or preview that is stored. A call with a larger result fails, as does one whose
   * result the database keeps refusing. Default: 64 × 1024 × 1024.
   */
  resultSize: number
  /** A larger result is read from the database only when someone needs it. Default: 65,536. */
  inlineResultSize: number
  /** Once a conversation's calls have made this much of such results, it is loaded afresh without them. Default: 16 × 1024 × 1024. */
  keptResultsSize: number
  /** An event takes no further call once it is this large. Default: 262,144. */
  eventSize: number
  /** A response that is not read for this long is dropped. Default: 30,000. */
  stallMs: number
  /** Conversations, inboxes and results that one person can be reading at once. Default: 100. */
  streamsPerPerson: number
  /** How many of those one person can open in a minute. Default: 3,000. */
  readsPerMinute: number
  /** The large results that one person's streams hold in memory together. Further ones wait. Default: 128 × 1024 × 1024. */
  heldResultsSize: number
  /** For one person. A command counts once more for each 32,768 bytes. Default: 3,000. */
  commandsPerMinute: number
  /** The rules of one answer, or the tool id of a mode. Default: 16,384. */
  choiceSize: number
  /** A person's `always` choices, with their `session` choices in one conversation. Default: 1,000. */
  choicesPerPerson: number
  /** The bytes that those choices take together. Default: 2 × 1024 × 1024. */
  allChoicesSize: number
  /** The most questions that an inbox holds at once. Later ones follow as these are answered. Default: 1,000. */
  inboxQuestions: number
}

const DEFAULTS: ServerLimits = {
  resultSize: 64 * 1024 * 1024,
  inlineResultSize: 65_536,
  keptResultsSize: 16 * 1024 * 1024,
  eventSize: 262_144,
  stallMs: 30_000,
  streamsPerPerson: 100,
  readsPerMinute: 3000,
  heldResultsSize: 128 * 1024 * 1024,
  commandsPerMinute: 3000,
  choiceSize: 16_384,
  choicesPerPerson: 1000,
  allChoicesSize: 2 * 1024 * 1024,
  inboxQuestions: 1000,
}

/** The host's limits over the defaults. Throws for one that is unknown or is not a whole number above zero. */
export function limitsOf(given: Partial<ServerLimits> = {}): ServerLimits {
  const limits = { ...DEFAULTS }
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw new TypeError(`There is no limit named "${name}". There are ${Object.keys(DEFAULTS).join(', ')}.`)
    }
    if (value === undefined) continue
    if (!(Number.isInteger(value) && value > 0 && value < 2 ** 31)) {
      throw new TypeError(`limits.${name} must be a whole number from 1 to 2,147,483,647.`)
    }
    limits[name as keyof ServerLimits] = value
  }
  return limits
}
