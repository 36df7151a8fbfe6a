/** A number that a double would round, kept as it was written. */
export class ExactNumber {
  declare text: string

  constructor(text: string) {
    this.text = text
  }
}

/** Whether showing `value` could misstate the JSON number `text` that it was read from. */
export const isRounded = (text: string, value: number): boolean =>
  Math.abs(value) >= 2 ** 53 ||
  (Math.abs(value) < 1e-307 ? /^[-0.]*[1-9]/.test(text) : text.length > 15 && `${value}` !== text)

/** Matches any JSON text that holds such a number, and little else. */
export const MAY_ROUND = /[\d.]{15}|\de[-+\d]/i

/** Parses JSON text. Throws on a long integer, such as an id, that would come out as another. */
export function parseUnrounded(text: string): unknown {
  const check = (_name: string, value: unknown): unknown => {
    if (Number.isInteger(value) && !Number.isSafeInteger(value))
      throw new RangeError('A number is too large to be read exactly.')
    return value
  }
  return JSON.parse(text, /\d{16}/.test(text) ? check : undefined)
}
