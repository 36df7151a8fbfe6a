import type { Level } from './levels.js'
import { readOptions, type Option } from './options.js'
import { endsLaunch, FIND_LAUNCHES } from './programs/find.js'
import type { Program } from './programs/program.js'
import { foundBy } from './found.js'
import { couldBeFlag, programOf, spanOf, unknownWord, type Word } from './word.js'

/** What a launcher starts: a command, shell source, or something that can't be told. */
export type Launch = (({ command: Word[] } | { script: Word[] }) & Setting) | 'unknown'

/** How a launcher runs what it starts. */
interface Setting {
  /** It adds nothing to what the command does. */
  transparent?: boolean
  /** The folders that it changes to, in order. Undefined is one that cannot be told. */
  moves?: (Word | undefined)[]
}

const SHELL = /^(ba|da|a|k|z)?sh$/
const SHELL_OPTIONS: Program = { options: '-c -e -l -n -u -v -x -o=named --login --noprofile --norc' }

/** What a command launches, or undefined when it is no launcher. `input` is the paths that are piped to it. */
export function launchesOf(words: Word[], levels: Level[], input?: string[]): Launch[] | undefined {
  const program = programOf(words[0]!)
  const level = levels.at(-1)
  if (!level) return undefined
  if (SHELL.test(program)) return launchesOfShell(level.args)
  if (program === 'source' || program === '.') return launchesOfFile(level.args[0])
  if (program === 'find') return launchesOfFind(words)

  const launcher = level.entry.launches
  if (!launcher) return undefined
  if (launcher === 'unread' || level.unsure) return ['unknown']
  const parsed = parseOptions(level.args, level.entry)
  const operands = parsed?.rest.splice(0, launcher.operands ?? 0)
  if (!parsed || operands?.some((word) => !word.exact)) return ['unknown']
  const { rest } = parsed
  if (rest.length === 0) return []
  const options = [...level.before, ...parsed.options]
  const setting: Setting = {
    transparent: launcher.transparent && !options.some(isNamed),
    moves: launcher.elsewhere
      ? [undefined]
      : options.flatMap(({ role, value }) => (role === 'dir' ? [value] : [])),
  }
  if (launcher.script) return [{ script: rest, ...setting }]
  if (program !== 'xargs') return [{ command: rest, ...setting }]
  const placeholder = options.findLast(({ name }) => name === '-I')?.value?.text
  // Another delimiter would cut the paths into pieces.
  const globs = options.some(({ name }) => /^(-[ad]|--(arg-file|delimiter))$/.test(name)) ? undefined : input
  const paths = { ...unknownWord(spanOf(rest), '', true), globs, found: true }
  return [
    { command: placeholder === undefined ? [...rest, paths] : fill(rest, placeholder, globs), ...setting },
  ]
}

/** A command's words, less those of the command that they end with. */
export function ownWords(words: Word[], launches: Launch[] = []): Word[] {
  const [launch] = launches
  const at = typeof launch === 'object' && 'command' in launch ? words.indexOf(launch.command[0]!) : -1
  return at > 0 && programOf(words[0]!) !== 'find' ? words.slice(0, at) : words
}

const isNamed = ({ named, role }: Option): boolean => named || role === 'named'

function launchesOfShell(args: Word[]): Launch[] {
  if (args.length === 1 && args[0]!.exact && args[0]!.text === '--version') return []
  const parsed = parseOptions(args, SHELL_OPTIONS)
  const first = parsed?.rest[0]
  if (!first || first.text.startsWith('+')) return ['unknown']
  return parsed.options.some(({ name }) => name === '-c')
    ? [{ script: [first], transparent: parsed.rest.length === 1 && !parsed.options.some(isNamed) }]
    : launchesOfFile(first)
}

/** A rule can name a script file, but not source that arrives through a pipe. */
function launchesOfFile(file: Word | undefined): Launch[] {
  return file?.exact && !/^-|(^|\/)(dev|proc)\//.test(file.text) ? [] : ['unknown']
}

function launchesOfFind(words: Word[]): Launch[] | undefined {
  const launches: Launch[] = []
  const globs = foundBy(words)
  let start = 0
  for (const [index, word] of words.entries()) {
    if (!start) {
      if (word.exact && FIND_LAUNCHES.includes(word.text)) start = index + 1
    } else if (endsLaunch(words, index)) {
      const moves = words[start - 1]!.text.endsWith('dir') ? [undefined] : []
      const command = fill(words.slice(start, index), '{}', globs)
      launches.push(command.length > 0 ? { command, moves, transparent: true } : 'unknown')
      start = 0
    }
  }
  if (start) launches.push('unknown')
  return launches.length > 0 ? launches : undefined
}

/** Marks the words into which a launcher puts its input. */
function fill(words: Word[], placeholder: string, globs: string[] | undefined): Word[] {
  return words.map((word) => {
    const at = word.text.indexOf(placeholder)
    if (at < 0 && word.exact) return word
    const filled = unknownWord(word, word.text.slice(0, Math.max(at, 0)), word.splits)
    return word.exact && word.text === placeholder ? { ...filled, globs, found: true } : filled
  })
}

/** Splits leading options from the rest. Undefined when one of them is not known. */
function parseOptions(args: Word[], program: Program): { options: Option[]; rest: Word[] } | undefined {
  const options: Option[] = []
  let index = 0
  while (index < args.length && couldBeFlag(args[index]!)) {
    if (args[index]!.exact && args[index]!.text === '--') return { options, rest: args.slice(index + 1) }
    const read = args[index]!.exact ? readOptions(program, args, index) : undefined
    if (!read || (args[index]!.text === '-') !== (read.options[0]?.name === '-')) return undefined
    if (read.options.some(({ value }) => value && !value.exact)) return undefined
    options.push(...read.options)
    index += read.length
  }
  return { options, rest: args.slice(index) }
}
