import type { Coverage, Span } from '../policy/rule.js'
import { formOf, isLocal, isSelfContained, spelling, wrapped, type IsFree } from './form.js'
import type { Command, Line } from './line.js'
import { keyOf, readPattern } from './pattern.js'
import { spanOf, type Word } from './word.js'

/** Allow patterns, made ready to be held against one line. */
export interface Allowed {
  /** The patterns that cover whatever follows them. */
  prefixes: { pattern: string; words: string[] }[]
  /** The closed patterns, by the key of their form. */
  forms: Map<string, string>
  isFree: IsFree
}

/** Sorts the allow patterns that could bear on a line. One that is not a plain command allows nothing. */
export function readAllowed(
  line: Line,
  patterns: Iterable<string>,
  closed: ReadonlySet<string> | undefined,
  isFree = isLocal,
): Allowed {
  const allowed: Allowed = { prefixes: [], forms: new Map(), isFree }
  const commands = isSelfContained(line, isFree) ? line.commands : []
  const keys = new Set(commands.flatMap((command) => keysOf(command, isFree)))
  const texts = new Set(line.commands.flatMap(spelling).map(({ text }) => text))
  for (const pattern of patterns) {
    const read = readPattern(pattern)
    if (!read) continue
    if (closed?.has(pattern)) {
      if (keys.has(read.key)) allowed.forms.set(read.key, pattern)
    } else if (texts.has(read.spelling.at(-1)!)) allowed.prefixes.push({ pattern, words: read.spelling })
  }
  return allowed
}

/** A closed pattern spells a command's form, or all of its words. */
function keysOf(command: Command, isFree: IsFree): string[] {
  const form = formOf(command, isFree)
  const words = spelling(command)
  return form ? [keyOf(form), ...(words.every(({ exact }) => exact) ? [keyOf(words)] : [])] : []
}

/** The words that a prefix names, if it reaches a command's name: directly, or through its launchers. */
function namedWords(command: Command, words: string[]): Word[] | undefined {
  for (let outer: Command | undefined = command; outer; outer = outer.launcher) {
    const named = [...outer.assignments, ...outer.words.slice(0, words.length)].slice(0, words.length)
    const matches = words.every((text, index) => named[index]?.exact && named[index].text === text)
    if (matches && named.includes(command.words[0]!)) return named
  }
  return undefined
}

function closedCover(command: Command, allowed: Allowed): string | undefined {
  if (!allowed.forms.size) return undefined
  const key = keysOf(command, allowed.isFree).find((candidate) => allowed.forms.has(candidate))
  if (key !== undefined) return allowed.forms.get(key)
  const { launcher } = command
  return launcher && wrapped(launcher) ? closedCover(launcher, allowed) : undefined
}

/** The pattern that covers a command, or else the parts of the command that stand in the way. */
export function cover(command: Command, allowed: Allowed): string | Span[] {
  const closed = closedCover(command, allowed)
  if (closed !== undefined) return closed
  let obstacles: Span[] | undefined
  for (const { pattern, words } of allowed.prefixes) {
    const named = namedWords(command, words)
    if (!named) continue
    obstacles = command.risks.map((risk) => risk.word).filter((word) => !named.includes(word))
    if (obstacles.length === 0) return pattern
  }
  if (obstacles) return obstacles
  const { assignments, launched } = command
  if (assignments.length > 0 && !Array.isArray(cover({ ...command, assignments: [] }, allowed)))
    return assignments
  // What a launcher starts is marked, or not, on its own account.
  const words = spelling(command)
  const launchAt = launched[0] ? words.indexOf(spelling(launched[0])[0]!) : -1
  return [spanOf(launchAt > 0 ? words.slice(0, launchAt) : words)]
}

/** How far allow patterns cover a line. There must be a command, and every command must be covered. */
export function coverageOf(line: Line, length: number, allowed: Allowed): Coverage {
  const used = new Set<string>()
  const uncovered: Span[] = [...line.hazards]
  for (const command of line.commands) {
    const found = cover(command, allowed)
    if (Array.isArray(found)) for (const span of found) uncovered.push(span)
    else used.add(found)
  }
  if (line.commands.length === 0 && uncovered.length === 0) uncovered.push({ start: 0, end: length })
  return { covered: uncovered.length === 0, used: [...used], uncovered: merge(uncovered, length) }
}

/** Ranges in order, with those that touch joined. */
export function merge(spans: Span[], length: number): Span[] {
  const merged: Span[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const end = Math.min(span.end, length)
    const last = merged.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, end)
    else if (span.start < end) merged.push({ start: span.start, end })
  }
  return merged
}
