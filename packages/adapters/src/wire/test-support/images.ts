// The headers of images of any size. Nothing here decodes the pixels, so there are none.

const base64 = (...pieces: (string | Buffer)[]): string =>
  Buffer.concat(
    pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece, 'latin1') : piece)),
  ).toString('base64')

function bytes(value: number, length: number, order: 'BE' | 'LE'): Buffer {
  const buffer = Buffer.alloc(length)
  buffer[`writeUInt${order}`](value, 0, length)
  return buffer
}

export const png = (width = 1, height = 1, padding = 0): string =>
  base64(
    '\x89PNG\r\n\x1a\n\0\0\0\rIHDR',
    bytes(width, 4, 'BE'),
    bytes(height, 4, 'BE'),
    Buffer.alloc(padding, 0xfb),
  )

export const jpeg = (width = 1, height = 1): string =>
  base64(
    '\xff\xd8\xff\xe1',
    bytes(5002, 2, 'BE'),
    Buffer.alloc(5000),
    '\xff\xc2\0\x11\x08',
    bytes(height, 2, 'BE'),
    bytes(width, 2, 'BE'),
  )

export const gif = (width = 1, height = 1): string =>
  base64('GIF89a', bytes(width, 2, 'LE'), bytes(height, 2, 'LE'))

const webp = (...chunk: (string | Buffer)[]): string => base64('RIFF\0\0\0\0WEBP', ...chunk)

export const lossyWebp = (width = 1, height = 1): string =>
  webp('VP8 \0\0\0\0\0\0\0\x9d\x01\x2a', bytes(width, 2, 'LE'), bytes(height, 2, 'LE'))

export const losslessWebp = (width = 1, height = 1): string =>
  webp('VP8L\0\0\0\0\x2f', bytes(width - 1 + (height - 1) * 2 ** 14, 4, 'LE'))

export const extendedWebp = (width = 1, height = 1): string =>
  webp('VP8X\0\0\0\0\0\0\0\0', bytes(width - 1, 3, 'LE'), bytes(height - 1, 3, 'LE'))

export const pdf: string = base64('%PDF-1.7\n')
