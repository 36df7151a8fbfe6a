import { DEFAULT_LIMITS } from '../calls/limits.js'

type Text = { type: 'text'; text: string }

const isText = (part: { type: string }): part is Text => part.type === 'text'

const noteOf = (count: number): string => `\n[… ${count} characters were cut here …]\n`

/** Whether `at` lies between the two halves of a character. */
const splitsPair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff

/**
 * Keeps the start and the end of the parts' text, with a note of what was cut between them. The text, with
 * the note and a line break between parts, then fits in `size`, unless the note alone is longer.
 */
export function cutParts<Part extends { type: string }>(
  parts: Part[],
  size: number = DEFAULT_LIMITS.resultSize,
): Part[] {
  const total = parts.reduce((sum, part) => sum + (isText(part) ? part.text.length + 1 : 0), -1)
  if (total <= size) return parts
  const room = Math.max(0, Math.floor(size) - noteOf(total).length)
  const headEnd = Math.ceil(room / 2)
  const tailStart = total - (room - headEnd)
  let start = 0
  return parts.flatMap((part): Part[] => {
    if (!isText(part)) return [part]
    const { text } = part
    const [from, to] = [headEnd - start, tailStart - start]
    start += text.length + 1
    if (from > text.length || to <= 0) return [part]
    const tail = text.slice(splitsPair(text, to) ? to + 1 : to)
    if (from < 0) return tail ? [{ ...part, text: tail }] : []
    const head = text.slice(0, splitsPair(text, from) ? from - 1 : from)
    const halves = Number(head.length < from) + Number(splitsPair(text, to))
    const note = noteOf(total - room + halves)
    // If the end is in a later part, the break between parts follows the note.
    return [{ ...part, text: head + (to > text.length ? note.trimEnd() : note + tail) }]
  })
}

/** Keeps the start and the end of text that is longer than `size`, with a note of what was cut. */
export const cutText = (text: string, size?: number): string =>
  cutParts([{ type: 'text', text }], size)[0]!.text
