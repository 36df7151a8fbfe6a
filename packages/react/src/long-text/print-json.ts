import { ExactNumber } from '@callgate/core/internal/json'
import { safeCut } from './blocks.js'

/** About how long each piece is. Every piece but the last is longer. */
export const PIECE_SIZE = 4000

/** Whether a value is an object or an array, and not a number kept as text. */
export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !(value instanceof ExactNumber)

/** A list or an object that is being printed. A list has no `keys`. */
interface Level {
  value: Record<string, unknown>
  keys?: string[]
  next: number
}

/**
 * Indented JSON in which an `ExactNumber` keeps its digits, in pieces that are each quick to make.
 * `clean` rewrites each string.
 */
export function* printPieces(root: unknown, clean?: (text: string) => string): Generator<string, void> {
  const open: Level[] = []
  let parts: string[] = []
  let size = 0
  function write(text: string): void {
    parts.push(text)
    size += text.length
  }
  function take(): string {
    const piece = parts.join('')
    parts = []
    size = 0
    return piece
  }

  for (let value = root; ;) {
    if (isContainer(value) && typeof value.toJSON === 'function') value = value.toJSON()
    if (typeof value === 'string') {
      const text = clean?.(value) ?? value
      write('"')
      for (let from = 0, to; from < text.length; from = to) {
        to = safeCut(text, from + PIECE_SIZE)
        write(JSON.stringify(text.slice(from, to)).slice(1, -1))
        if (size > PIECE_SIZE) yield take()
      }
      write('"')
    } else if (!isContainer(value)) write(value instanceof ExactNumber ? value.text : String(value ?? null))
    // A cycle, in a value that did not come through JSON.
    else if (open.some((level) => level.value === value)) write('…')
    else {
      const keys = Array.isArray(value) ? undefined : Object.keys(value)
      open.push({ value, keys, next: 0 })
      write(keys ? '{' : '[')
    }

    let level = open.at(-1)
    while (level && level.next === (level.keys ?? level.value).length) {
      open.pop()
      write((level.next ? `\n${'  '.repeat(open.length)}` : '') + (level.keys ? '}' : ']'))
      level = open.at(-1)
    }
    if (!level || size > PIECE_SIZE) yield take()
    if (!level) return

    const key = level.keys?.[level.next]
    write(
      `${level.next ? ',' : ''}\n${'  '.repeat(open.length)}${level.keys ? `${JSON.stringify(key)}: ` : ''}`,
    )
    value = level.value[key ?? level.next]
    level.next++
  }
}

/** All of a value, as `printPieces` writes it. */
export const printJson = (value: unknown): string => [...printPieces(value)].join('')
