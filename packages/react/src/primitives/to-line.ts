/** A text on one line, cut to a length. The cut never leaves half of a surrogate pair. */
export const toLine = (text: string, length: number): string =>
  (text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text).replace(
    /\r?\n/g,
    ' ↵ ',
  )
