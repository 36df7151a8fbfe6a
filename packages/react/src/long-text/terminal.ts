/* oxlint-disable no-control-regex -- control characters are the subject */

/**
 * A terminal's escape codes, as ECMA-48 has them: control sequences, strings such as a title or a link's
 * address, and short escapes. One that the end of the text cuts off counts too.
 */
export const ESCAPES =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\|$)|\x1b[ -/]*[0-~]?|[\x07\x08\x0e\x0f]/g

/** Whether a text was written for a terminal. */
export const hasEscapes = (text: string): boolean => text.includes('\x1b') || text.includes('\x9b')

/** Of a line that carriage returns wrote over, as a progress bar does, keeps the last version and all codes. */
export function lastVersions(text: string): string {
  if (!/\r[^\n]/.test(text)) return text
  return text.replace(/[^\n]+/g, (line) => {
    const versions = line.split('\r')
    let last = versions.length - 1
    while (last > 0 && !versions[last]!.replace(ESCAPES, '')) last--
    return versions.map((part, index) => (index < last ? part.match(ESCAPES)?.join('') : part)).join('')
  })
}

/** What a terminal would show of a text, without its colours. */
export const asPrinted = (text: string): string => lastVersions(text).replace(ESCAPES, '')

/** The same, but text with no escape codes stays as it is. */
export const withoutEscapes = (text: string): string => (hasEscapes(text) ? asPrinted(text) : text)

/** A position at or just before `index` that is not inside an escape code. */
export function cutBetweenCodes(text: string, index: number): number {
  const from = Math.max(0, index - 200)
  for (const code of text.slice(from, index + 200).matchAll(ESCAPES)) {
    const start = from + code.index
    if (start < index && start + code[0].length > index) return start
  }
  return index
}
