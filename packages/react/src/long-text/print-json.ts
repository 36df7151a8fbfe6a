import { ExactNumber } from '@callgate/core/internal'

const MAX_DEPTH = 300

/** Whether a value is an object or an array, and not a number kept as text. */
export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !(value instanceof ExactNumber)

/** Indented JSON in which an `ExactNumber` keeps its digits. Stops soon after `limit` characters. */
export function printJson(root: unknown, limit = Infinity): string {
  let text = ''
  const quote = (value: string): string => JSON.stringify(value.slice(0, limit))

  function print(value: unknown, depth: number): void {
    if (typeof value === 'string') text += quote(value)
    else if (value instanceof ExactNumber) text += value.text
    else if (!isContainer(value)) text += String(value ?? null)
    else if (depth > MAX_DEPTH) text += '…'
    else if (typeof value.toJSON === 'function') print(value.toJSON(), depth + 1)
    else {
      const isList = Array.isArray(value)
      const indent = `\n${'  '.repeat(depth)}`
      let separator = ''
      text += isList ? '[' : '{'
      for (const key of isList ? value.keys() : Object.keys(value)) {
        if (text.length > limit) return
        text += `${separator}${indent}  ${isList ? '' : `${quote(key as string)}: `}`
        print(value[key], depth + 1)
        separator = ','
      }
      text += `${separator && indent}${isList ? ']' : '}'}`
    }
  }

  print(root, 0)
  return text
}

const hasExactNumber = (value: unknown): boolean =>
  isContainer(value) ? Object.values(value).some(hasExactNumber) : value instanceof ExactNumber

/** All of a value as `printJson` writes it, by the engine's own faster printer where that is exact. */
export function printAllJson(value: unknown): string {
  try {
    return hasExactNumber(value) ? printJson(value) : JSON.stringify(value, null, 2)
  } catch {
    // A cycle or a BigInt, in a value that did not come through JSON.
    return printJson(value, 2 ** 24)
  }
}
