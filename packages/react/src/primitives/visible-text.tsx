import type { ReactElement } from 'react'

// Controls, format and bidirectional marks, fillers and unusual spaces. Tabs, line ends and the
// joiners inside an emoji are ordinary text.
const HIDDEN =
  /((?![\t\n ]|\r\n|(?<=\p{Emoji})\uFE0F|(?<=\p{ExtPict}[\uFE0F\p{EMod}]?)\u200D\p{ExtPict})[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{DI}\u2800])/gu

const codePoint = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`

/** Spells out hidden characters, where markup is not possible: an attribute or an announcement. */
export const revealHidden = (text: string): string => text.replace(HIDDEN, (found) => `[${codePoint(found)}]`)

/** Rewrites hidden characters as JSON escapes, which mean the same inside a JSON string. */
export const escapeHidden = (json: string): string =>
  json.replace(HIDDEN, (found) =>
    found === '\r' ? found : found.replace(/[^]/g, (unit) => `\\u${codePoint(unit).slice(2)}`),
  )

/** Text from a model or a tool, with each hidden or bidirectional character replaced by its code point. */
export function VisibleText({ text }: { text: string }): ReactElement {
  return (
    <>
      {text.split(HIDDEN).map((piece, index) =>
        index % 2 ? (
          <span key={index} data-cg-part="hidden-character" dir="ltr">
            {codePoint(piece)}
          </span>
        ) : (
          piece
        ),
      )}
    </>
  )
}
