import type { Matcher } from '../policy/rule.js'
import { coverageOf } from './allow.js'
import { hitsLine } from './deny.js'
import { readLine, type Line } from './line.js'
import { suggestFor } from './suggest.js'

let latest: { value: string; line: Line } | undefined

/** One decision asks about the same line once for each rule, so the latest parse is kept. */
function lineOf(value: string): Line {
  if (latest?.value !== value) latest = { value, line: readLine(value) }
  return latest.line
}

/**
 * Judges `{ command }` rules with a Bash parser: `createGate({ matchers: [shellMatcher] })`.
 * Allow rules together must cover every command on the line; a deny rule needs to hit only one.
 */
export const shellMatcher: Matcher = {
  type: 'command',
  allows: (value, patterns) => coverageOf(lineOf(value), value.length, patterns),
  denies: (value, pattern) => hitsLine(lineOf(value), pattern),
  suggest: (value, patterns) => suggestFor(lineOf(value), patterns),
}
