// Finds where things end, so that JSON.parse can do the reading. Nothing here validates.

/** Whether an odd number of backslashes comes before this position. */
export function isEscaped(text: string, position: number): boolean {
  let at = position
  while (at && text.charCodeAt(at - 1) === 92) at--
  return (position - at) % 2 > 0
}

/** The position of the quote that closes a string, or the text's length if it has not arrived. */
export function findQuote(text: string, start: number): number {
  let at = text.indexOf('"', start)
  while (at > 0 && isEscaped(text, at)) at = text.indexOf('"', at + 1)
  return at < 0 ? text.length : at
}

/**
 * Finds the whole members of an array or object that follow `start`, nested at most `room` deeper.
 * Gives their end, how many keys they spell out, and how far it looked.
 */
export function findMembers(text: string, start: number, room: number): [number, number, number] {
  let end = start
  let keys = 0
  let colons = 0
  let at = start
  for (let depth = 0; at < text.length && depth >= 0 && depth <= room; at++) {
    const code = text.charCodeAt(at)
    // One bit tells a square bracket from a curly one.
    const bracket = code | 32
    if (code === 34) at = findQuote(text, at + 1)
    else if (code === 58) colons++
    else if (bracket === 123) depth++
    else if (bracket === 125 ? !depth-- : code === 44 && !depth) {
      end = at
      keys = colons
    }
  }
  return [end, keys, at]
}

/** How many keys a parsed value has, at every depth. Fewer than its text spells out means a repeat. */
export function countKeys(value: object): number {
  let keys = 0
  const unvisited = [value]
  for (let next; (next = unvisited.pop());) {
    const children: unknown[] = Array.isArray(next) ? next : Object.values(next)
    if (children !== next) keys += children.length
    for (const child of children) if (child && typeof child === 'object') unvisited.push(child)
  }
  return keys
}
