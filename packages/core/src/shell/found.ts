import { startsOfFind } from './programs/find.js'
import { expand, globsOf, type Word } from './word.js'

const MAX_GLOBS = 200

const under = (folders: Word[], names: string[]): string[] | undefined => {
  const globs = folders.flatMap(expand).map(globsOf)
  if (globs.includes(undefined) || globs.length * names.length > MAX_GLOBS) return undefined
  return (folders.length ? globs.flat() : ['.']).flatMap((folder) => [
    folder!,
    ...names.map((name) => `${folder}/**/${name}`),
  ])
}

/** Globs for the paths that a `find` prints or hands on. Undefined when it may print anything else. */
export function foundBy([, ...args]: Word[]): string[] | undefined {
  if (args.some(({ text }) => /^-(printf|ls|[HL]|follow|files0-from|i?regex)$/.test(text))) return undefined
  const isAsked = (at: number): boolean =>
    /^-i?(name|path|wholename)$/.test(args[at - 1]?.text ?? '') &&
    !/^(!|-not)$/.test(args[at - 2]?.text ?? '') &&
    args[at + 1]?.text !== '-prune'
  const names = args
    .filter((_, at) => isAsked(at))
    .map(({ exact, text, globs }) => (exact ? text : globs?.[0]))
  if (names.includes(undefined)) return undefined
  // The wildcards of find match a leading dot too.
  const patterns = (names as string[]).flatMap((name) => [name, name.replace(/^[*?](?=\.?env)\.?/, '.')])
  return under(startsOfFind(args), patterns.length ? patterns : ['*'])
}

/** Globs for the paths that a command prints, one a line, given those that are piped to it. */
export function printedBy(words: Word[], read: Word[], input: string[] | undefined): string[] | undefined {
  const [name, ...args] = words.map(({ text }) => text)
  const has = (option: RegExp): boolean => args.some((text) => option.test(text))
  if (name === 'find') return has(/^-(exec|ok)/) ? undefined : foundBy(words)
  if (name === 'git') return args[0] === 'ls-files' && !has(/^-[^z]/) ? under([], ['*']) : undefined
  const searches = name === 'grep' || name === 'rg'
  const firstOptions = args.slice(
    0,
    Math.max(
      args.findIndex((text) => !/^-[a-zA-Z]+$/.test(text)),
      0,
    ),
  )
  if (
    searches &&
    firstOptions.some((text) => /^-[EFinrRw]*l[EFinrRw]*$/.test(text)) &&
    !has(/^-[a-zA-Z]*[efgtT]$|^--include|^--i?glob/)
  )
    return under(read, ['*'])
  // These pass on whole lines of their input.
  const isFilter =
    /^(grep|head|sort|tail)$/.test(name!) && !has(/^-(?!([EFinruv]+|\d+)$)/) && !(searches && has(/^-.*[nr]/))
  return isFilter && !read.length ? input : undefined
}
