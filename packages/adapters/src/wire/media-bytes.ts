/** What the first bytes of an image or a PDF say about it. */
export interface Sniffed {
  mimeType: string
  /** An image's longer side in pixels, or 0 if its header does not say. */
  side: number
}

/** Reads bytes from the middle of base64, a character for each, without decoding the rest. */
function bytesAt(data: string, start: number, count: number): string {
  const first = Math.floor(start / 3)
  return atob(data.slice(first * 4, Math.ceil((start + count) / 3) * 4)).slice(start - first * 3)
}

function numberAt(bytes: string, start: number, count: number, order: 'big' | 'little'): number {
  const codes = Array.from(bytes.slice(start, start + count), (byte) => byte.charCodeAt(0))
  return (order === 'big' ? codes : codes.toReversed()).reduce((sum, code) => sum * 256 + code, 0)
}

function jpegSide(data: string): number {
  for (let at = 2; ;) {
    const segment = bytesAt(data, at, 9)
    if (segment[0] !== '\xff') return 0
    if (/^.[\xc0-\xc3\xc5-\xc7\xc9-\xcb\xcd-\xcf]/.test(segment))
      return Math.max(numberAt(segment, 5, 2, 'big'), numberAt(segment, 7, 2, 'big'))
    at += segment[1] === '\xff' ? 1 : 2 + numberAt(segment, 2, 2, 'big')
  }
}

function webpSide(head: string): number {
  const little = (start: number, count: number): number => numberAt(head, start, count, 'little')
  if (head[15] === 'X') return 1 + Math.max(little(24, 3), little(27, 3))
  if (head[15] === 'L') return 1 + Math.max(little(21, 2) & 0x3fff, (little(22, 3) >> 6) & 0x3fff)
  return Math.max(little(26, 2) & 0x3fff, little(28, 2) & 0x3fff)
}

/** Recognises the media that providers take, from sound base64. */
export function sniff(data: string): Sniffed | undefined {
  const head = bytesAt(data, 0, 30)
  if (head.startsWith('\x89PNG'))
    return {
      mimeType: 'image/png',
      side: Math.max(numberAt(head, 16, 4, 'big'), numberAt(head, 20, 4, 'big')),
    }
  if (head.startsWith('\xff\xd8\xff')) return { mimeType: 'image/jpeg', side: jpegSide(data) }
  if (/^GIF8[79]a/.test(head))
    return {
      mimeType: 'image/gif',
      side: Math.max(numberAt(head, 6, 2, 'little'), numberAt(head, 8, 2, 'little')),
    }
  if (head.startsWith('RIFF') && head.startsWith('WEBP', 8))
    return { mimeType: 'image/webp', side: webpSide(head) }
  // A PDF's header may stand anywhere in its first kilobyte.
  return bytesAt(data, 0, 1024).includes('%PDF-') ? { mimeType: 'application/pdf', side: 0 } : undefined
}

/** Base64 as providers want it: no line breaks, the standard alphabet, padded. Undefined if it is not base64. */
export function soundBase64(given: string): string | undefined {
  const isSound = (text: string): boolean =>
    text.length % 4 === 0 &&
    !/[^A-Za-z\d+/]/.test(text.slice(0, text.endsWith('==') ? -2 : text.endsWith('=') ? -1 : undefined))
  if (isSound(given)) return given
  const bare = given.replace(/\s/g, '').replaceAll('-', '+').replaceAll('_', '/')
  const data = bare.padEnd(Math.ceil(bare.length / 4) * 4, '=')
  return isSound(data) ? data : undefined
}
