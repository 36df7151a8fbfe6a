const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g

/** Lays JSON text out over lines without parsing it, so that every number keeps its digits. */
export function indentJson(json: string): string {
  let depth = 0
  const newLine = (): string => `\n${'  '.repeat(Math.max(0, depth))}`
  return json.replace(TOKENS, (token) => {
    if (token === '{' || token === '[') return (depth++, token + newLine())
    if (token === '}' || token === ']') return (depth--, newLine() + token)
    if (token === ',') return token + newLine()
    if (token === ':') return ': '
    return token.startsWith('"') ? token : token.replace(/\s/g, '')
  })
}
