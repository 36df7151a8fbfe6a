import { expandBraces } from '../policy/matchers/wildcards.js'
import { from } from './directories.js'
import { hasOption, type Item, type Parsed } from './parse-command.js'
import type { Role } from './programs/program.js'
import { SINK } from './syntax.js'
import { globsOf, originOf, type Word } from './word.js'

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
  if (role === 'named' || role === 'use') return SINK.test(word.text) && word.exact ? [] : guessedGlobs(word)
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

/** A revision such as `main..topic` is checked as a path, but is hardly one. */
const isImplied = ({ word, role, implied }: Item): boolean =>
  implied || role === 'names' || (role === 'spec' && !/[./]/.test(word.text.replace(/\.{2,}/, '')))

/** The paths that a command names or may name, given the roles of the words that were understood. */
export function pathsOf(parsed: Parsed, items: Item[]): PathUse[] {
  const { entry, unread } = parsed
  // An expansion among the arguments of a file program could be any path.
  const guess = (word: Word): Item => ({
    word,
    role: entry?.plain && !entry.raw && !globsOf(word) ? 'read' : 'named',
  })
  const paths: PathUse[] = []
  let folder: string | undefined = '.'
  for (const item of [...items, ...unread.map(guess)]) {
    const { word, option, role, deep } = item
    const words = (option ? [option, word] : [word]).map(originOf)
    for (const given of globsFor(item)) {
      const glob = from(folder, given)
      // An unknown option may turn a read into anything.
      const isUnsure = unread.length > 0 && ACCESS[role] === 'read' && glob !== undefined && !option
      paths.push({ words, glob, access: isUnsure ? 'use' : ACCESS[role], deep, implied: isImplied(item) })
      if (role === 'dir' && option) folder = glob
    }
  }
  const readsHere = entry?.here || (entry?.instead && hasOption(parsed, entry.recursive))
  if (readsHere && !paths.some(({ access, implied }) => access === 'read' && !implied))
    paths.push({ words: [], glob: folder, access: 'read' })
  return paths
}

/** The paths that the values of some `NAME=value` words may be. */
export const pathsOfAssignments = (assignments: Word[]): PathUse[] =>
  assignments.flatMap((word) =>
    guessedGlobs(word).map((glob): PathUse => ({ words: [word], glob, access: 'use' })),
  )
