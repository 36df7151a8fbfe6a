import type { CommandArgument, WordPart } from 'unbash'
import { escapeGlob, expandBraces, literalOf } from '../policy/matchers/wildcards.js'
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
  /** When only wildcards and braces keep it from being exact: a glob for each word that its braces give. */
  globs?: string[]
  /** It is a path that a search found, somewhere under its globs. */
  found?: boolean
  /** The word on the line that this one is a part or an expansion of. */
  origin?: Word
}

/** The present value of each `for` variable that is known. */
export type Bindings = ReadonlyMap<string, Word>

/** A word that gives more globs than this, or more characters in all, counts as unknown. */
const MAX_ALTERNATIVES = 64
const MAX_EXPANSION = 4096

/** A word that holds an expansion, of which only the start is known. */
export function unknownWord({ start, end }: Span, text = '', splits = false): Word {
  return { start, end, text, exact: false, tail: '', splits }
}

/** Removes a parsed word's quoting, and notes what its expansions leave unknown. */
export function readWord(node: CommandArgument, span: Span, bindings?: Bindings): Word {
  if (node.type === 'Assignment') {
    const name = `${node.name}=`
    if (node.value.type !== 'Word' || node.index || node.append) return unknownWord(span, node.name)
    const value = readWord(node.value, span)
    return { ...value, text: name + value.text, splits: false, globs: undefined }
  }
  const word: Word = { ...span, text: '', exact: true, tail: '', splits: false, globs: [''] }
  if (node.parts) for (const part of node.parts) addPart(word, part, false, bindings)
  else word.text = word.tail = node.value
  if (word.exact) word.globs = undefined
  return word
}

function addText(word: Word, text: string): void {
  if (word.exact) word.text += text
  word.tail += text
  addGlobs(word, [escapeGlob(text)])
}

function addGlobs(word: Word, endings: string[] | undefined): void {
  const globs = endings && word.globs?.flatMap((glob) => endings.map((ending) => glob + ending))
  const isSmall =
    globs && globs.length <= MAX_ALTERNATIVES && globs.length * globs[0]!.length <= MAX_EXPANSION
  word.globs = isSmall ? globs : undefined
}

/** Puts a loop's item in place of its variable. Unquoted, the item would be split and expanded again. */
function addItem(word: Word, item: Word, quoted: boolean): void {
  if (item.exact && (quoted || /^[\w./:@+-]+$/.test(item.text))) return addText(word, item.text)
  if (word.exact) word.text += item.text
  word.exact = false
  word.tail = item.tail
  word.splits ||= !quoted
  addGlobs(word, quoted || !/[\s\\]/.test(item.globs?.[0] ?? '') ? item.globs : undefined)
}

function variableOf(part: WordPart): string {
  return /^(Simple|Parameter)Expansion$/.test(part.type) ? part.text.replace(/^\$\{(\w+)\}$|^\$/, '$1') : ''
}

function addPart(word: Word, part: WordPart, quoted: boolean, bindings?: Bindings): void {
  const item = bindings?.get(variableOf(part))
  if (item) return addItem(word, item, quoted)
  let globs: string[] | undefined
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return addText(word, part.value)
    case 'DoubleQuoted':
      for (const child of part.parts) addPart(word, child, true, bindings)
      return
    case 'ProcessSubstitution':
      if (word.exact) word.text += '/dev/fd/'
      break
    case 'Glob':
      if (/^([*?]+|\[[!^]?[\w.-]+\])$/.test(part.text)) globs = [part.text]
      word.splits ||= /[$`]/.test(part.text)
      break
    case 'BraceExpansion':
      if (/^[\p{L}\p{N}{},./*?_@+-]+$/u.test(part.text)) globs = expandBraces(part.text)
      word.splits ||= /[$`]/.test(part.text)
      break
    case 'ExtendedGlob':
    case 'LocaleString':
      word.splits ||= /[$`]/.test(part.text)
      break
    default:
      if (part.text === '$(nproc)') break
      // `"$@"` and `"${list[@]}"` split although they are quoted.
      word.splits ||= !quoted || (part.type !== 'CommandExpansion' && part.text.includes('@'))
  }
  word.exact = false
  word.tail = ''
  addGlobs(word, globs)
}

/** The paths that a word could be, as globs. Undefined when that cannot be told. */
export const globsOf = (word: Word): string[] | undefined =>
  word.exact ? [escapeGlob(word.text)] : word.globs

/** The words that a word's braces give. Bash drops those that are empty. */
export function expand(word: Word): Word[] {
  if (!word.globs || word.found) return [word]
  return word.globs.filter(Boolean).map((glob) => {
    const literal = literalOf(glob)
    const text = literal ?? literalOf(/^(\\.|[^\\*?[])*/s.exec(glob)![0])!
    const exact = literal !== undefined && !word.splits
    return {
      ...word,
      text,
      exact,
      tail: literal ?? word.tail,
      globs: exact ? undefined : [glob],
      origin: word,
    }
  })
}

/** The word on the line that a word comes from. */
export const originOf = (word: Word): Word => word.origin ?? word

/** A word with some text after it. */
export function withSuffix(word: Word, suffix: string): Word {
  const longer = { ...word, origin: originOf(word) }
  addText(longer, suffix)
  return longer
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
