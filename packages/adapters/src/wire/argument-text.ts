import { isRecord } from '@callgate/core/internal'

const ARGUMENT_KEYS = new Set<unknown>(['args', 'input', 'arguments'])
const HAS_ARGUMENT_OBJECT = /"(?:args|input|arguments)"\s*:\s*\{\s*"/
const WRITABLE_DEPTH = 1000
const sources = new WeakMap<object, string>()

/**
 * Parses a chunk, and remembers the text of arguments that come as an object.
 * Parsing alone would round their large integers and hide a key that is given twice.
 */
export function parseChunk(json: string): unknown {
  const chunk: unknown = JSON.parse(json)
  if (HAS_ARGUMENT_OBJECT.test(json)) rememberArguments(json, chunk)
  return chunk
}

function rememberArguments(json: string, chunk: unknown): void {
  // The containers that are open, each with the key or index being read in it.
  const open: { value: unknown; key: string | number | undefined; start: number }[] = []
  for (let at = 0; at < json.length; at++) {
    const char = json[at]
    const inner = open.at(-1)
    if (char === '"') {
      const start = at
      while (json[++at] !== '"') if (json[at] === '\\') at++
      if (inner && inner.key === undefined) inner.key = JSON.parse(json.slice(start, at + 1)) as string
    } else if (char === '{' || char === '[') {
      const value = inner ? (inner.value as Record<string, unknown> | undefined)?.[inner.key!] : chunk
      open.push({ value, key: char === '[' ? 0 : undefined, start: at })
    } else if (char === ',') {
      inner!.key = typeof inner!.key === 'number' ? inner!.key + 1 : undefined
    } else if (char === '}' || char === ']') {
      const { value, start } = open.pop()!
      if (isRecord(value) && ARGUMENT_KEYS.has(open.at(-1)?.key))
        sources.set(value, json.slice(start, at + 1))
    }
  }
}

/** Arguments as JSON text, whether they came as text or as a value. */
export function argumentText(args: unknown): string {
  if (typeof args === 'string' || args == null) return args ?? ''
  try {
    return sources.get(args) ?? JSON.stringify(args)
  } catch (error) {
    if (error instanceof RangeError) return openingText(args)
    throw error
  }
}

/** The text of a value that is too deep to write, as far as it can be written. The gate then refuses it. */
function openingText(value: unknown): string {
  const mark = '\0cut'
  const depths = new Map<unknown, number>()
  const text = JSON.stringify(value, function (this: unknown, _key, item: unknown) {
    const depth = (depths.get(this) ?? 0) + 1
    depths.set(item, depth)
    return depth > WRITABLE_DEPTH ? mark : item
  })
  return text.slice(0, text.indexOf(JSON.stringify(mark)))
}

/** The object that JSON text holds, if it holds one. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** Whether text is only white space. It stops at the first other character. */
export const isBlank = (text: string): boolean => !/\S/.test(text)

/** Saved arguments as the text of an object: `{}` if they hold none. */
export function objectText(args: unknown): string {
  const text = argumentText(args)
  return parseObject(text) ? text : '{}'
}

/** Saved arguments as an object: `{}` if they hold none. */
export const objectValue = (args: unknown): Record<string, unknown> =>
  isRecord(args) ? args : (parseObject(argumentText(args)) ?? {})
