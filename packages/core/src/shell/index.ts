import type { Matcher } from '../policy/rule.js'
import { coverageOf, readAllowed } from './allow.js'
import { hitsLine } from './deny.js'
import { lineOf } from './read-line.js'
import { patternsFor } from './suggest.js'

/**
 * Judges `{ command }` rules with a Bash parser: `createGate({ matchers: [shellMatcher] })`.
 * Allow rules together must cover every command on the line; a deny rule needs to hit only one.
 */
export const shellMatcher: Matcher = {
  type: 'command',
  allows(value, patterns, closed) {
    const line = lineOf(value)
    return coverageOf(line, value.length, readAllowed(line, patterns, closed))
  },
  denies: (value, pattern) => hitsLine(lineOf(value), pattern),
  suggest(value, patterns, closed) {
    const line = lineOf(value)
    if (line.hazards.length > 0) return []
    return patternsFor(line, line.commands, readAllowed(line, patterns, closed)) ?? []
  },
}
