// A pattern for a whole string would overflow the stack on a long one, so quotes are followed by hand.
const TOKENS = /\\.|\{\s*\}|\[\s*\]|["{}[\],:]|\s+/g

/** Lays JSON text out over lines without parsing it, so that every number keeps its digits. */
export function indentJson(json: string): string {
  let depth = 0
  let inString = false
  const newLine = (change: number): string => `\n${'  '.repeat(Math.max(0, (depth += change)))}`
  return json.replace(TOKENS, (token) => {
    if (token === '"') inString = !inString
    if (inString) return token
    if (token === '{' || token === '[') return token + newLine(1)
    if (token === '}' || token === ']') return newLine(-1) + token
    if (token === ',') return token + newLine(0)
    return token === ':' ? ': ' : token.replace(/\s/g, '')
  })
}
