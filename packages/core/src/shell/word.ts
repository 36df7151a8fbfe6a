import type { CommandArgument, WordPart } from 'unbash'
import type { Span } from '../policy/rule.js'

/** One word of a command, as far as it can be known without running anything. */
export interface Word extends Span {
  /** Its value once quotes are removed. When not `exact`, the text that it is sure to start with. */
  text: string
  exact: boolean
  /** The text that it is sure to end with. */
  tail: string
  /** It can split into further words, about which nothing is known. */
  splits: boolean
}

/** A word that holds an expansion, of which only the start is known. */
export function unknownWord({ start, end }: Span, text = '', splits = false): Word {
  return { start, end, text, exact: false, tail: '', splits }
}

/** Removes a parsed word's quoting, and notes what its expansions leave unknown. */
export function readWord(node: CommandArgument, span: Span): Word {
  if (node.type === 'Assignment') {
    const name = `${node.name}=`
    if (node.value.type !== 'Word' || node.index || node.append) return unknownWord(span, node.name)
    const value = readWord(node.value, span)
    return { ...value, text: name + value.text, splits: false }
  }
  const word: Word = { ...span, text: '', exact: true, tail: '', splits: false }
  if (node.parts) for (const part of node.parts) addPart(word, part, false)
  else word.text = word.tail = node.value
  return word
}

function addPart(word: Word, part: WordPart, quoted: boolean): void {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      if (word.exact) word.text += part.value
      word.tail += part.value
      return
    case 'DoubleQuoted':
      for (const child of part.parts) addPart(word, child, true)
      return
    case 'ProcessSubstitution':
      if (word.exact) word.text += '/dev/fd/'
      break
    case 'Glob':
      break
    case 'BraceExpansion':
    case 'ExtendedGlob':
    case 'LocaleString':
      word.splits ||= /[$`]/.test(part.text)
      break
    default:
      // `"$@"` and `"${list[@]}"` split although they are quoted.
      word.splits ||= !quoted || (part.type !== 'CommandExpansion' && part.text.includes('@'))
  }
  word.exact = false
  word.tail = ''
}

/** Whether a word is, or could expand to, the given text. */
export function couldBe(word: Word, text: string): boolean {
  if (word.exact) return word.text === text
  return word.splits || (text.startsWith(word.text) && text.endsWith(word.tail))
}

/** Whether a word is, or could expand to, something that starts with a dash. */
export function couldBeFlag(word: Word): boolean {
  return word.splits || word.text.startsWith('-') || (!word.exact && word.text === '')
}

/** The program that a command's first word names, whatever its folder, case or Windows extension. */
export function programOf({ text }: Word): string {
  const name = text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1)
  return name.toLowerCase().replace(/\.(exe|cmd|bat)$/, '')
}

/** The range from the first of some words to the last. */
export function spanOf(words: readonly Span[]): Span {
  return { start: words[0]!.start, end: words.at(-1)!.end }
}
