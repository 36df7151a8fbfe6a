import { SugarHigh, tokenize, type ParseOptions } from 'sugar-high/core'
import { lang, languages } from 'sugar-high/lang'
import { safeCut } from './blocks.js'
import type { Paint, Tint } from './tints.js'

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

/**
 * The tokenizer takes quadratic time on some texts, such as a run of `<`. So it gets only what is drawn, and
 * once a sizeable piece has been slow, the next ones are left plain for a moment.
 */
const SIZEABLE = 1000
const SLOW_MS = 40
const REST_MS = 1000
let restsUntil = 0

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
  const began = performance.now()
  if (code.length > SIZEABLE && began < restsUntil) return []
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
  if (code.length > SIZEABLE && performance.now() - began > SLOW_MS) restsUntil = performance.now() + REST_MS
  return tints
}

/** The colours of a source file, worked out a drawn piece at a time. */
export function paintCode(code: string, language: string): Paint {
  const byEnd = new Map<number, { from: number; tints: Tint[] }>()
  return (from, to) => {
    if (byEnd.get(to)?.from !== from) {
      // A comment or a string that the piece before left open is read again from its start.
      const last = byEnd.get(from)?.tints.at(-1)
      const start = last?.end === from && from - last.start < SIZEABLE ? last.start : from
      byEnd.set(to, { from, tints: tintCode(code.slice(start, to), language, start) })
    }
    return byEnd.get(to)!.tints
  }
}
