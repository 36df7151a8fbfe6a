import { SugarHigh, tokenize, type ParseOptions } from 'sugar-high/core'
import { lang, languages } from 'sugar-high/lang'
import { safeCut } from './blocks.js'
import { paintFrom, type Paint, type Tint } from './tints.js'

/** Red and green are left to a diff's lines. */
const LOOKS: Record<string, string> = {
  keyword: 'magenta',
  string: 'cyan',
  class: 'yellow',
  entity: 'blue',
  property: 'blue',
  comment: 'grey',
}
const DIFF_LOOKS: Record<string, string> = { '+': 'green', '-': 'red', '@': 'blue' }

/** A longer text is coloured a drawn piece at a time, so that the work is bounded whatever its length. */
const WHOLE_LENGTH = 12_000

type Token = [text: string, look?: string]

const diffTokens = (diff: string): Token[] =>
  diff.split(/(\n)/).map((line) => [line, DIFF_LOOKS[line.charAt(0)]])
const codeTokens = (code: string, syntax?: ParseOptions): Token[] =>
  tokenize(code, syntax).map(([type, text]) => [text, LOOKS[SugarHigh.TokenTypes[type]!]])

/** Half of a CRLF or of a surrogate pair would be drawn as a hidden character. */
const cutAt = (code: string, at: number): number =>
  code[at] === '\n' && code[at - 1] === '\r' ? at - 1 : safeCut(code, at)

/** The tints of some code. `language` is a name or a file's extension; an unknown one gives none. */
export function tintCode(code: string, language: string, offset = 0): Tint[] {
  const found = languages.find(({ id }) => id === lang(language))
  if (!found || found.id === 'plaintext') return []
  const tints: Tint[] = []
  let at = 0
  try {
    for (const [text, look] of found.id === 'diff' ? diffTokens(code) : codeTokens(code, found.config)) {
      // Colours in the wrong place would mislead, so they stop where the tokens leave the text.
      if (!code.startsWith(text, at)) break
      const [start, end] = [cutAt(code, at), cutAt(code, (at += text.length))]
      if (look && end > start) tints.push({ start: offset + start, end: offset + end, look })
    }
  } catch {
    // Colour is decoration. The text is shown without it.
  }
  return tints
}

/** The colours of a source file. */
export function paintCode(code: string, language: string): Paint {
  if (code.length <= WHOLE_LENGTH) return paintFrom(tintCode(code, language))
  return (from, to) => tintCode(code.slice(from, to), language, from)
}
