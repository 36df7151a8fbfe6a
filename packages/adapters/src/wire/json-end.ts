/** Finds where a JSON object or array closes, a piece at a time. It checks nothing else: the gate does. */
export function watchJsonEnd(): (piece: string) => boolean {
  let depth = 0
  let inString = false
  let escaped = false
  let closed = false
  return (piece) => {
    for (let at = 0; at < piece.length && !closed; at++) {
      const char = piece[at]
      if (escaped) escaped = false
      else if (char === '"') inString = !inString
      else if (inString) escaped = char === '\\'
      else if (char === '{' || char === '[') depth++
      else if (char === '}' || char === ']') closed = --depth === 0
    }
    return closed
  }
}
