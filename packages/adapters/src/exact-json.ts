import { ExactNumber, parseExact } from '@callgate/core/internal'

/** A whole number in JSON text that `JSON.parse` would change. An SDK that takes values cannot send it. */
export function findInexactInteger(text: string): string | undefined {
  if (!/\d{16}/.test(text)) return undefined
  const unvisited = [parseExact(text)]
  while (unvisited.length > 0) {
    const value = unvisited.pop()
    if (value instanceof ExactNumber) {
      if (/^-?\d+$/.test(value.text) && String(Number(value.text)) !== value.text) return value.text
    } else if (value && typeof value === 'object') {
      for (const child of Object.values(value)) unvisited.push(child)
    }
  }
  return undefined
}
