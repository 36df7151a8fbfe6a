import { expandBraces } from '../policy/matchers/wildcards.js'
import { from } from './directories.js'
import { readOptions, type Option } from './options.js'
import { entryOf, type Entry } from './programs/index.js'
import type { Role, Roles } from './programs/program.js'
import type { Risk } from './risks.js'
import { SINK } from './syntax.js'
import { expand, globsOf, type Word } from './word.js'

/** What is done with a path. `use`: it is given to a program, which may do anything with it. */
export type Access = 'read' | 'write' | 'delete' | 'enter' | 'use'

/** A path that a command names, or may name. */
export interface PathUse {
  /** The words of the line that give it: an option and its value, or an operand. */
  words: Word[]
  /** From the command's folder. Undefined when it cannot be told. */
  glob: string | undefined
  access: Access
  /** All that is under it is taken too. */
  deep?: boolean
  /** It is checked, but not worth showing. */
  implied?: boolean
}

/** What a command's words mean, as far as its program is known. */
export interface Usage {
  /** The words that a grant must spell out. The others are harmless options, payloads and paths. */
  named: Set<Word>
  paths: PathUse[]
  /** Every word has a known role. */
  understood: boolean
  /** Its paths tell all that it does. */
  plain: boolean
  /** What comes through its standard input cannot change what it does. */
  takesInput: boolean
  /** It may be offered as a grant. */
  offerable: boolean
}

type Item = Roles[number] & { option?: Word }

interface Parsed {
  entry?: Entry
  /** The program's name and its subcommands. */
  head: Word[]
  items: Item[]
  operands: Word[]
  options: Option[]
  /** The first word that is not understood, and all that follow. */
  unread: Word[]
}

const originOf = (word: Word): Word => word.origin ?? word
/** `./cat` is not `cat`. A project's own copy of a tool, such as `./gradlew`, is that tool. */
const isInstalled = ({ text }: Word): boolean => /^(\/(usr\/)?bin\/)?[^/\\A-Z]+$/.test(text)

function parse(words: Word[]): Parsed {
  const found = entryOf(words[0]!)
  const entry = found?.plain && !isInstalled(words[0]!) ? undefined : found
  const parsed: Parsed = { entry, head: [words[0]!], items: [], operands: [], options: [], unread: [] }
  let optionsEnded = false
  for (let index = 1; index < words.length; index++) {
    const word = words[index]!
    const program = parsed.entry
    const below = program && word.exact && !parsed.operands.length && subcommandOf(program, word)
    if (below) {
      parsed.entry = below
      parsed.head.push(word)
      continue
    }
    // After `--`, a test runner hands the options on to another program.
    const isOption = /^-./.test(word.text) && !program?.raw && !(optionsEnded && program?.plain)
    const read = program && isOption ? readOptions(program, words, index) : undefined
    if (program?.operands && isOption && word.exact && word.text === '--') {
      // What follows goes to a script, whose options are not known.
      if (program.operands[0] === 'named') return { ...parsed, unread: words.slice(index) }
      optionsEnded = true
    } else if (read) {
      for (const option of read.options) addOption(parsed, word, option)
      index += read.length - 1
    } else if (program?.operands && !isOption && (program.raw || !couldHideOption(word, program))) {
      parsed.operands.push(word)
    } else return { ...parsed, unread: words.slice(index) }
  }
  return parsed
}

/** A glob gives names of files, which are taken not to start with a dash. Any other expansion may. */
const couldHideOption = (word: Word, { operands }: Entry): boolean =>
  !word.exact &&
  !word.globs &&
  (word.splits || !word.text) &&
  operands!.some((role) => role !== 'write' && role !== 'delete')

function subcommandOf(program: Entry, word: Word): Entry | undefined {
  const tool = program.delegates && /^[\w.-]+$/.test(word.text) ? entryOf(word) : undefined
  return program.subcommands.get(word.text) ?? (tool?.plain || tool?.launches ? undefined : tool)
}

function addOption({ items, options, operands, entry }: Parsed, word: Word, option: Option): void {
  const { named, role, value } = option
  options.push(option)
  if (named || role === 'named') items.push({ word, role: 'named' })
  if (!role || !value) return
  items.push({ word: value, role, option: word })
  // BSD programs take all that follows an operand for more operands.
  if (
    role === 'text' &&
    entry?.plain &&
    operands.length &&
    /^[/~.]/.test(value.text) &&
    !value.origin?.text.includes('=')
  )
    items.push({ word: value, role: entry.operands!.at(-1)!, option: word, implied: true })
}

function operandItems({ entry = {} as Entry, operands, options }: Parsed): Item[] {
  const given = (names?: string): boolean => options.some(({ name }) => names?.split(' ').includes(name))
  const roles = entry.operands?.slice(given(entry.instead) ? 1 : 0) ?? []
  const deep = given(entry.recursive)
  const items = operands.flatMap((word, index): Item[] => {
    const role = roles[Math.min(index, roles.length - 1)]!
    // A glob gives several words, and the later ones take the later roles.
    const later = word.globs && role !== roles.at(-1) ? [{ word, role: roles.at(-1)! }] : []
    return [{ word, role, deep: deep && !entry.instead }, ...later]
  })
  if (!entry.destination || items.length < 2) return items
  const target = items.pop()!.word
  const inside = items.map(({ word }): Item => {
    const names = globsOf(word)?.map((glob) => /([^/]*)\/*$/.exec(glob)![1]!)
    const globs = names && globsOf(target)?.flatMap((folder) => names.map((name) => `${folder}/${name}`))
    return {
      word: { ...target, exact: false, globs, origin: originOf(target) },
      role: 'write',
      deep: true,
      implied: true,
    }
  })
  const sources = items.map((item) => ({ ...item, deep: deep || item.role === 'write' }))
  return [...sources, { word: target, role: 'write' }, ...inside]
}

/** The parts of a word that a program could take for a path: `a`, and the `b` of `--out=b`, `@b` or `-Ib`. */
function guessedGlobs(word: Word): (string | undefined)[] {
  return (globsOf(word) ?? [undefined]).flatMap((glob) => {
    if (glob === undefined) return [glob]
    if (/\s/.test(glob)) return /^(\/|~|\.\.\/)/.test(glob) ? [glob] : []
    const text = glob.replace(/file:\/\//g, '')
    if (text.includes('://')) return []
    return text
      .replace(/^-[a-zA-Z](?=[/~.])/, '')
      .split(/[=:,]/)
      .map((part) => part.replace(/^@/, ''))
      .filter((part) => /^[^-]/.test(part))
  })
}

function globsFor({ word, role }: Item): (string | undefined)[] {
  const globs = globsOf(word)
  if (role === 'named' || role === 'use') return guessedGlobs(word)
  if (role === 'text') return word.globs && !word.origin?.text.startsWith('-') ? word.globs : []
  if (role === 'names' || role === 'spec') {
    // The program expands these wildcards itself.
    const patterns = word.exact ? [word.text] : (globs ?? [undefined])
    return patterns.flatMap((pattern) => {
      if (pattern === undefined) return [pattern]
      if (role === 'spec')
        return [pattern, ...(/:(.+)/.exec(pattern.replace(/^:(\(.*?\)|\/)/, ':'))?.slice(1) ?? [])]
      return pattern.startsWith('!')
        ? []
        : (expandBraces(pattern)?.map((name) => `**/${name}`) ?? [undefined])
    })
  }
  // Both are the end of a pipe, not a file.
  const isStream = word.exact
    ? word.text === '-' || SINK.test(word.text)
    : !word.globs && word.text === '/dev/fd/'
  if (isStream && role === 'read') return []
  if (word.exact && SINK.test(word.text) && role === 'write' && !word.origin) return []
  return (word.found && role !== 'read' ? undefined : globs) ?? [undefined]
}

const ACCESS: Record<Role, Access> = {
  text: 'read',
  read: 'read',
  names: 'read',
  spec: 'read',
  write: 'write',
  delete: 'delete',
  dir: 'enter',
  use: 'use',
  named: 'use',
}

/** A file of further arguments, a setting, a URL or a package's version is more than a path or a test's name. */
const isMoreThanName = ({ word, role }: Item): boolean =>
  role === 'use' && /^[@+]|^[^[]*(=|:\/\/|@)/.test(word.text)

/** Works out what a command's words mean. What is not known is named, and may be a path. */
export function usageOf(command: Word[], risks: Risk[], document?: Word): Usage {
  const words = command.flatMap(expand)
  const parsed = parse(words)
  const { entry, head } = parsed
  const byGrammar = entry?.grammar?.(words.slice(head.length), document)
  const unread = byGrammar ? [] : parsed.unread
  const isPlainForm = !!entry?.plain && !unread.length && (!!byGrammar || !entry.grammar)
  const items: Item[] = byGrammar ?? [...parsed.items, ...operandItems(parsed)]
  // With an unknown option, nothing says what becomes of the operands.
  const isNamed = (item: Item): boolean =>
    item.role === 'named' || isMoreThanName(item) || (!item.option && unread.length > 0)
  const named = [
    ...items.filter(isNamed).flatMap(({ word, option }) => (option ? [option, word] : word)),
    ...unread,
  ]
  // Where a program takes any text, only its finders tell a harmless word from one that does more.
  const texts = new Set(items.flatMap(({ word, role, option }) => (role === 'text' && !option ? word : [])))
  for (const { word } of risks) if (texts.has(word)) named.push(word)

  const paths: PathUse[] = []
  let folder: string | undefined = '.'
  // An expansion among the arguments of a file program could be any path.
  const unreadRole = (word: Word): Role => (entry?.plain && !entry.raw && !globsOf(word) ? 'read' : 'named')
  for (const item of [...items, ...unread.map((word): Item => ({ word, role: unreadRole(word) }))]) {
    const { word, option, role, deep, implied } = item
    for (const given of globsFor(item)) {
      const glob = from(folder, given)
      const access =
        unread.length && ACCESS[role] === 'read' && glob !== undefined && !option ? 'use' : ACCESS[role]
      const hidden =
        implied || role === 'names' || (role === 'spec' && !/[./]/.test(word.text.replace(/\.{2,}/, '')))
      paths.push({
        words: (option ? [option, word] : [word]).map(originOf),
        glob,
        access,
        deep,
        implied: hidden,
      })
      if (role === 'dir' && option) folder = glob
    }
  }
  const searchesHere =
    entry?.instead && parsed.options.some(({ name }) => entry.recursive?.split(' ').includes(name))
  if ((entry?.here || searchesHere) && !paths.some(({ access, implied }) => access === 'read' && !implied))
    paths.push({ words: [], glob: folder, access: 'read' })

  const isBare = !!entry?.needsOperand && !parsed.operands.length && !unread.length
  const plain = isPlainForm && !named.length && !isBare && isInstalled(head[0]!)
  return {
    named: new Set([...head, ...named].map(originOf)),
    paths,
    understood: !!entry && !unread.length,
    plain,
    takesInput: plain || (!!entry?.input && !unread.length),
    offerable: !entry?.once && !isBare,
  }
}

/** The paths that the values of some `NAME=value` words may be. */
export const usageOfAssignments = (assignments: Word[]): PathUse[] =>
  assignments.flatMap((word) =>
    guessedGlobs(word).map((glob): PathUse => ({ words: [word], glob, access: 'use' })),
  )
