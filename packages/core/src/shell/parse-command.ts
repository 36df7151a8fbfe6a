import { readOptions, type Option } from './options.js'
import { entryOf, type Entry } from './programs/index.js'
import type { Roles } from './programs/program.js'
import { globsOf, originOf, type Word } from './word.js'

/** A word with its role, and the option whose value it is. */
export type Item = Roles[number] & { option?: Word }

/** A command's words, read by what is known of its program. */
export interface Parsed {
  /** The program, or the last of its subcommands. */
  entry?: Entry
  /** The program's name and its subcommands. */
  head: Word[]
  options: Option[]
  /** The options that a grant names, and the values of options. */
  items: Item[]
  operands: Word[]
  /** The first word that is not understood, and all that follow. */
  unread: Word[]
}

/** Whether a name is that of the system's own program. `./cat` is not `cat`. */
export const isInstalled = ({ text }: Word): boolean => /^(\/(usr\/)?bin\/)?[^/\\A-Z]+$/.test(text)

/** Where a project keeps its own copies of tools. A script elsewhere may only share a tool's name. */
const PROJECT_TOOL =
  /^[^/\\]+$|(^|\/)([.s]?bin\/[^/]+|Scripts\/[^/]+|gradlew|mvnw|tests?\/runtests\.py)$|^\.\/(manage|runtests)\.py$/

function knownProgram(name: Word): Entry | undefined {
  const entry = entryOf(name)
  return isInstalled(name) || (!entry?.plain && PROJECT_TOOL.test(name.text)) ? entry : undefined
}

function subcommandOf(program: Entry, word: Word): Entry | undefined {
  const tool = program.delegates ? knownProgram(word) : undefined
  return program.subcommands.get(word.text) ?? (tool?.plain || tool?.launches ? undefined : tool)
}

/** A glob gives names of files, which are taken not to start with a dash. Any other expansion may. */
const couldHideOption = (word: Word, { operands }: Entry): boolean =>
  !word.exact &&
  !word.globs &&
  (word.splits || !word.text) &&
  operands!.some((role) => role !== 'write' && role !== 'delete')

function addOption({ items, options, operands, entry }: Parsed, word: Word, option: Option): void {
  const { named, role, value } = option
  options.push(option)
  if (named || role === 'named') items.push({ word, role: 'named' })
  if (!role || !value) return
  const isApart = role === 'text' && value.origin !== originOf(word)
  // Some parsers take the `--b` of `-a --b` for an option of its own.
  const couldBeOption = isApart && !entry!.plain && /^-\S+$/.test(value.text)
  items.push({ word: value, role: couldBeOption ? 'named' : role, option: word })
  // BSD programs take all that follows an operand for more operands.
  if (isApart && entry!.plain && operands.length && /^[/~.]/.test(value.text))
    items.push({ word: value, role: entry!.operands!.at(-1)!, option: word, implied: true })
}

/** Reads a command's words up to the first that is not understood. */
export function parseCommand(words: Word[]): Parsed {
  const entry = knownProgram(words[0]!)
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
      if (program.operands.at(-1) === 'named') return { ...parsed, unread: words.slice(index) }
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

/** Whether a command has one of some options. */
export const hasOption = ({ options }: Parsed, names = ''): boolean =>
  names.split(' ').some((wanted) => options.some(({ name }) => name === wanted))

/** `cp a b` writes `b`, or `b/a` if that is a folder. */
function withDestination(sources: Item[], target: Word, deep: boolean): Item[] {
  const inside = sources.map(({ word }): Item => {
    const names = globsOf(word)?.map((glob) => glob.split('/').findLast(Boolean) ?? '')
    const globs = names && globsOf(target)?.flatMap((folder) => names.map((name) => `${folder}/${name}`))
    const made = { ...target, exact: false, globs, origin: originOf(target) }
    return { word: made, role: 'write', deep: true, implied: true }
  })
  const taken = sources.map((item) => ({ ...item, deep: deep || item.role === 'write' }))
  return [...taken, { word: target, role: 'write' }, ...inside]
}

/** A command's operands with their roles. */
export function operandItems(parsed: Parsed): Item[] {
  const { operands = [], instead, recursive, destination } = parsed.entry ?? {}
  const roles = operands.slice(hasOption(parsed, instead) ? 1 : 0)
  const last = roles.at(-1)!
  const deep = hasOption(parsed, recursive)
  const items = parsed.operands.flatMap((word, index): Item[] => {
    const role = roles[index] ?? last
    // A glob gives several words, and the later ones take the later roles.
    const later = word.globs && role !== last ? [{ word, role: last }] : []
    return [{ word, role, deep: deep && !instead }, ...later]
  })
  return destination && items.length > 1
    ? withDestination(items.slice(0, -1), items.at(-1)!.word, deep)
    : items
}
