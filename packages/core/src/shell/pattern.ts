import { parse } from 'unbash'
import { readLine } from './read-line.js'
import { programOf, type Word } from './word.js'

/** A rule's pattern: one command of plain words. */
export interface Pattern {
  program: string
  /** Its name, then its arguments. */
  words: Word[]
  /** The text of its assignments, then of its words. */
  spelling: string[]
  /** Equal for two patterns that spell the same words. */
  key: string
}

const MAX_REMEMBERED = 30_000
const remembered = new Map<string, Pattern | null>()
let newest = ''

/** One text for a list of words. No word of a line that can be allowed holds a NUL. */
export const keyOf = (words: Word[]): string => words.map(({ text }) => text).join('\0')

function parsePattern(pattern: string): Pattern | null {
  const { commands, errors } = parse(pattern)
  const node = commands[0]?.command
  if (errors?.length || commands.length !== 1 || node?.type !== 'Command' || node.redirects.length > 0)
    return null
  const [command] = readLine(pattern).commands
  const all = command ? [...command.assignments, ...command.words] : []
  if (!command || !all.every((word) => word.exact) || command.words[0]!.start !== node.name?.pos) return null
  const { words } = command
  return { program: programOf(words[0]!), words, spelling: all.map(({ text }) => text), key: keyOf(all) }
}

/** The command that a rule's pattern spells, or null when it is not one command of plain words. */
export function readPattern(pattern: string): Pattern | null {
  // Every call is held against every rule, so parsing a pattern each time would be most of a decision.
  let read = remembered.get(pattern)
  if (read === undefined) {
    // Rules are read in a cycle, so dropping the oldest would drop each just before it is needed.
    if (remembered.size >= MAX_REMEMBERED) remembered.delete(newest)
    remembered.set((newest = pattern), (read = parsePattern(pattern)))
  }
  return read
}
