import type { ContentPart } from '@callgate/core'
import { partText } from '@callgate/core/adapter'
import { sniff, soundBase64 } from './media-bytes.js'

/** An image or a file. */
export type Media = Exclude<ContentPart, { type: 'text' }>

/** What a provider takes. Sizes count characters of base64. */
export interface MediaRules {
  types: RegExp
  imageSize: number
  /** An image's longer side, in pixels. */
  side?: number
  /** How many images and files one request may hold, and their size together. */
  count: number
  totalSize: number
  /** A request with more than `count` images may have none with a side past `side`. */
  crowd?: { count: number; side: number }
}

const DATA_URL = /^data:([^;,]*)(?:;[^;,]*)*;base64,/i
const SNIFFED = /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/

/** The note that stands in for media which a provider would refuse. */
export const mediaNote = (part: Media, why?: string): ContentPart => ({
  type: 'text',
  text: why ? `${partText(part).slice(0, -2)}: ${why}.]` : partText(part),
})

/** Media from a URL, which may hold the data itself. */
export function mediaAt(url: string, { type, mimeType, name }: Omit<Media, 'data' | 'url'>): Media {
  const [head, given] = DATA_URL.exec(url) ?? []
  return head
    ? { type, mimeType: given || mimeType, name, data: url.slice(head.length) }
    : { type, mimeType, name, url }
}

/** A part as the provider takes it: the same object, one with its true type and sound data, or a note. */
export function sendable(part: ContentPart, rules: MediaRules): ContentPart {
  if (part.type === 'text') return part
  const source = part.data ?? part.url
  const media = DATA_URL.test(source) ? mediaAt(source, part) : part
  const label = media.mimeType.split(';')[0]!.trim().toLowerCase().replace('image/jpg', 'image/jpeg')
  if (media.data === undefined) {
    // A link on the tool's own machine, or one that is not a link, fails the whole request.
    if (!/^https?:\/\//i.test(media.url)) return mediaNote({ ...media, url: media.url.slice(0, 200) })
    return !rules.types.test(label)
      ? mediaNote(media)
      : label === part.mimeType
        ? part
        : { ...media, mimeType: label }
  }
  const data = soundBase64(media.data)
  if (!data) return mediaNote(media, data === '' ? 'it is empty' : 'its data is not base64')
  const sniffed = label === 'text/plain' ? undefined : sniff(data)
  const mimeType = sniffed?.mimeType ?? label
  if (!rules.types.test(mimeType)) return mediaNote({ ...media, mimeType })
  // Three bytes are too few to hold a signature.
  if (!sniffed && SNIFFED.test(label) && data.length > 4)
    return mediaNote(media, 'its data is not of that type')
  const isImage = mimeType.startsWith('image/')
  if (data.length > (isImage ? rules.imageSize : rules.totalSize)) return mediaNote(media, 'it is too large')
  if (sniffed && sniffed.side > (rules.side ?? Infinity))
    return mediaNote(media, `it has a side longer than ${rules.side} pixels`)
  const type = isImage ? 'image' : 'file'
  if (type === part.type && mimeType === part.mimeType && data === part.data) return part
  return { type, mimeType, data, name: media.name }
}

/** Counts what one request holds. The function that it gives takes media in, unless that would pass a limit. */
export function createMediaBudget(rules: MediaRules): (part: Media, anyway?: boolean) => boolean {
  const { crowd } = rules
  let held = { count: 0, size: 0, side: 0 }
  return ({ data = '' }, anyway) => {
    const side = (crowd && sniff(soundBase64(data) ?? '')?.side) || 0
    const next = { count: held.count + 1, size: held.size + data.length, side: Math.max(held.side, side) }
    const isCrowded = !!crowd && next.count > crowd.count && next.side > crowd.side
    const fits = next.count <= rules.count && next.size <= rules.totalSize && !isCrowded
    if (fits || anyway) held = next
    return fits
  }
}

/** What a note says of media that passes a limit of the whole request. */
export const NO_ROOM = 'the conversation holds too many newer ones'
