const BLOCK_SIZE = 2000

/** A position at or just before `index` that does not split a surrogate pair. */
export function safeCut(text: string, index: number): number {
  const unit = text.charCodeAt(index)
  return unit >= 0xdc00 && unit <= 0xdfff ? index - 1 : index
}

/** How many blocks a text is shown in. */
export const countBlocks = (text: string): number => Math.ceil(text.length / BLOCK_SIZE)

/**
 * Where a block begins: at a line's start if one is near, or else mid-line. It looks only at the text
 * around that place, so a text of any size needs no index.
 */
export function blockStart(text: string, block: number): number {
  if (block >= countBlocks(text)) return text.length
  if (block === 0) return 0
  const from = block * BLOCK_SIZE - BLOCK_SIZE / 2
  const lineBreak = text.slice(from, block * BLOCK_SIZE).lastIndexOf('\n')
  return lineBreak < 0 ? safeCut(text, block * BLOCK_SIZE) : from + lineBreak + 1
}

/** Where the first `lines` lines of a text end, or `characters` if that comes first. */
export function headEnd(text: string, lines: number, characters: number): number {
  const head = text.slice(0, safeCut(text, characters))
  let end = 0
  for (let line = 0; line < lines; line++) {
    end = head.indexOf('\n', end) + 1
    if (end === 0) return head.length
  }
  return end
}

/** The number of lines in a text. A final line break starts no new line. */
export function countLines(text: string): number {
  let lines = text.endsWith('\n') ? 0 : 1
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++
  return lines
}

/** Where the last `lines` lines of a text begin, or its last `characters` if that comes later. */
export function tailStart(text: string, lines: number, characters: number): number {
  const tail = text.slice(safeCut(text, Math.max(0, text.length - characters)))
  return text.length - tail.split('\n').slice(-lines).join('\n').length
}
