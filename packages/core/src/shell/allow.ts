import type { Coverage, Span } from '../policy/rule.js'
import type { Command, Line } from './line.js'
import { readPattern } from './pattern.js'
import { spanOf, type Word } from './word.js'

/** An allow pattern, split into words. */
export interface Prefix {
  pattern: string
  words: string[]
}

/** A command's words as a rule must spell them: assignments first. */
export function spelling(command: Command): Word[] {
  return [...command.assignments, ...command.words]
}

/** Splits allow patterns into words. One that is not a plain command allows nothing. */
export function readPrefixes(patterns: string[]): Prefix[] {
  return patterns.flatMap((pattern) => {
    const command = readPattern(pattern)
    return command ? { pattern, words: spelling(command).map((word) => word.text) } : []
  })
}

/** The words that a prefix names, if it reaches a command's name: directly, or through its launchers. */
function namedWords(command: Command, { words }: Prefix): Word[] | undefined {
  for (let outer: Command | undefined = command; outer; outer = outer.launcher) {
    const named = [...outer.assignments, ...outer.words.slice(0, words.length)].slice(0, words.length)
    const matches = words.every((text, index) => named[index]?.exact && named[index].text === text)
    if (matches && named.includes(command.words[0]!)) return named
  }
  return undefined
}

/** The prefix that covers a command, or else the parts of the command that stand in the way. */
export function cover(command: Command, prefixes: Prefix[]): Prefix | Span[] {
  let obstacles: Span[] | undefined
  for (const prefix of prefixes) {
    const named = namedWords(command, prefix)
    if (!named) continue
    obstacles = command.risks.map((risk) => risk.word).filter((word) => !named.includes(word))
    if (obstacles.length === 0) return prefix
  }
  if (obstacles) return obstacles
  const { assignments, launched } = command
  if (assignments.length > 0 && !Array.isArray(cover({ ...command, assignments: [] }, prefixes)))
    return assignments
  // What a launcher starts is marked, or not, on its own account.
  const words = spelling(command)
  const launchAt = launched[0] ? words.indexOf(spelling(launched[0])[0]!) : -1
  return [spanOf(launchAt > 0 ? words.slice(0, launchAt) : words)]
}

/** How far allow patterns cover a line. There must be a command, and every command must be covered. */
export function coverageOf(line: Line, length: number, patterns: string[]): Coverage {
  const prefixes = readPrefixes(patterns)
  const used = new Set<string>()
  const uncovered: Span[] = [...line.hazards]
  for (const command of line.commands) {
    const found = cover(command, prefixes)
    if (Array.isArray(found)) for (const span of found) uncovered.push(span)
    else used.add(found.pattern)
  }
  if (line.commands.length === 0 && uncovered.length === 0) uncovered.push({ start: 0, end: length })
  return { covered: uncovered.length === 0, used: [...used], uncovered: merge(uncovered, length) }
}

function merge(spans: Span[], length: number): Span[] {
  const merged: Span[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const end = Math.min(span.end, length)
    const last = merged.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, end)
    else if (span.start < end) merged.push({ start: span.start, end })
  }
  return merged
}
