// What each provider refuses of a request's images and files. It shares no code with the formats.

export type SentMedia = { type: string; data: string; url?: undefined } | { url: string }

const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^89504e47/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^47494638/,
  'image/webp': /^52494646.{8}57454250/,
  'application/pdf': /^25504446/,
  'text/plain': /./,
}

const LIMITS = {
  // The guide to images and vision, and "image_url: string too long", which gives 20971520.
  openai: { lacks: 'text/plain', image: 20_971_520, count: 500, request: 50e6 },
  // The guide to vision, and kirodotdev/Kiro#11497.
  anthropic: { lacks: 'text/plain', image: 5_242_880, count: 100, request: 32e6 },
  // The guides to function calling and to image understanding.
  gemini: { lacks: 'image/gif', image: 20e6, count: 3600, request: 20e6 },
}

function sideOf(type: string, bytes: Buffer): number {
  if (type === 'image/png' && bytes.length >= 24)
    return Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20))
  return type === 'image/gif' ? Math.max(bytes.readUInt16LE(6), bytes.readUInt16LE(8)) : 0
}

export function mediaFaults(provider: keyof typeof LIMITS, all: SentMedia[]): string[] {
  const limits = LIMITS[provider]
  const faults = all.length > limits.count ? ['the request has too many images'] : []
  let size = 0
  for (const media of all) {
    if (media.url !== undefined) {
      if (!/^https?:/.test(media.url)) faults.push('a link cannot be fetched')
      continue
    }
    const { type, data = '' } = media
    const bytes = Buffer.from(data, 'base64')
    size += data.length
    if (!SIGNATURES[type] || type === limits.lacks) faults.push(`${type} is not taken`)
    else if (!data || bytes.toString('base64') !== data) faults.push('media is empty, or not base64')
    // anthropics/claude-code#11975. Three bytes stand for any image in these tests.
    else if (bytes.length > 3 && !SIGNATURES[type].test(bytes.toString('hex', 0, 12)))
      faults.push(`media is not ${type}`)
    else if (type.startsWith('image/') && data.length > limits.image) faults.push('an image is too large')
    // anthropics/claude-code#12351 and #21900.
    else if (
      provider === 'anthropic' &&
      bytes.length > 3 &&
      sideOf(type, bytes) > (all.length > 20 ? 2000 : 8000)
    )
      faults.push('an image has too many pixels')
  }
  return size > limits.request ? [...faults, 'the request is too large'] : faults
}
