const MAX_ALTERNATIVES = 64

/** A glob that matches only this text. */
export const escapeGlob = (text: string): string => text.replace(/[\\*?[]/g, '\\$&')

/** The one text that a glob matches, or undefined when it has a wildcard. */
export const literalOf = (glob: string): string | undefined =>
  /[*?[]/.test(glob.replace(/\\./gs, '')) ? undefined : glob.replace(/\\(.)/gs, '$1')

const stillExpands = (text: string): boolean => /,|\.\./.test(/^[^{]*\{(.*)\}/s.exec(text)?.[1] ?? '')

/** The texts that braces give: `a{b,c}` is `ab` and `ac`. Undefined for a range, or for very many. */
export function expandBraces(text: string): string[] | undefined {
  let texts = [text]
  for (;;) {
    const next = texts.flatMap((one) => {
      const found = /\{([^{},]*,[^{}]*)\}/.exec(one)
      if (!found) return one
      return found[1]!
        .split(',')
        .map((part) => one.slice(0, found.index) + part + one.slice(found.index + found[0].length))
    })
    if (next.length > MAX_ALTERNATIVES) return undefined
    if (next.length === texts.length) return next.some(stillExpands) ? undefined : [...new Set(next)]
    texts = next
  }
}

/** One place in a name: `*`, any character (`?` or a class), or a character in lower case. */
type Token = { star: true } | { star?: false; text?: string; allows?: RegExp }

function tokensOf(name: string): Token[] {
  return (name.toLowerCase().match(/\\.|\*+|\[[!^]?[^\]]+\]|./gs) ?? []).map((token): Token => {
    if (token[0] === '*') return { star: true }
    if (token === '?') return {}
    if (token[0] !== '[' || token.length === 1) return { text: token.at(-1) }
    // A range depends on the locale, so only a plain list narrows a class.
    return /^\[[\w.]+\]$/.test(token) ? { allows: new RegExp(token) } : {}
  })
}

/** How two globs meet: not at all (0), only through a `*` of one of them (1), or in characters that both spell (2). */
export type Overlap = 0 | 1 | 2

/** The best way through two lists in which a star stands for any run of the other's items. */
function align<Item>(
  a: Item[],
  b: Item[],
  isStar: (item: Item) => boolean,
  meet: (x: Item, y: Item) => Overlap,
): Overlap {
  const stars = b.map(isStar)
  let row: Overlap[] = []
  for (let i = 0; i <= a.length; i++) {
    const above = row
    const inStar = i > 0 && isStar(a[i - 1]!)
    row = []
    for (let j = 0; j <= b.length; j++) {
      let best = i + j === 0 ? 1 : 0
      if (inStar || (j > 0 && stars[j - 1])) best = Math.max(above[j] ?? 0, j && row[j - 1]!)
      else if (j > 0 && above[j - 1]) {
        const met = meet(a[i - 1]!, b[j - 1]!)
        best = met && Math.max(met, above[j - 1]!)
      }
      row.push(best as Overlap)
    }
  }
  return row[b.length]!
}

function tokensMeet(x: Token, y: Token): Overlap {
  if (x.star || y.star) return 1
  const fits = (one: typeof x, text?: string): boolean =>
    text === undefined || ((one.text ?? text) === text && (one.allows?.test(text) ?? true))
  if (!fits(x, y.text) || !fits(y, x.text)) return 0
  return x.text === '.' ? 1 : 2
}

/** How a name, which may be a shell's glob, meets a pattern. Case is ignored, as some file systems ignore it. */
export function namesOverlap(name: string, pattern: string, dot = false): Overlap {
  // A shell's wildcard never stands for a leading dot. With `dot`, it may.
  if (!dot && pattern[0] === '.' && /^[*?]/.test(name)) return 0
  const met = align(tokensOf(name), tokensOf(pattern), (token) => !!token.star, tokensMeet)
  return met && pattern[0] === '.' ? 2 : met
}

/** How a path's names meet a pattern's. In both, `**` stands for any number of folders. */
export const pathsOverlap = (names: string[], pattern: string[], dot = false): Overlap =>
  align(
    names,
    pattern,
    (name) => name === '**',
    (name, wanted) => namesOverlap(name, wanted, dot),
  )
