import type { Coverage } from '../rule.js'

/** The coverage of a value that one pattern covers whole, or not at all. */
export function wholeCoverage(value: string, pattern: string | undefined): Coverage {
  return pattern === undefined
    ? { covered: false, used: [], uncovered: [{ start: 0, end: value.length }] }
    : { covered: true, used: [pattern], uncovered: [] }
}
