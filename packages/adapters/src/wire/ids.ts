import { shortHash } from '../short-hash.js'

/** Nine letters and digits that depend only on `text`. Every provider takes an id of this shape. */
export const strictId = (text: string): string =>
  BigInt(`0x${shortHash(text)}${shortHash(`${text.length}${text}`)}`)
    .toString(36)
    .padStart(9, '0')
    .slice(-9)

/** Makes the function that replaces an id which is missing, or longer than a provider takes. */
export const idsUpTo =
  (length: number) =>
  (given: string): string => {
    const id = String(given)
    return id && id.length <= length ? id : strictId(id)
  }
