import type { Matcher } from '../rule.js'
import { wholeCoverage } from './coverage.js'

/** A path in parts, with `.` and `..` resolved. */
export interface Path {
  /** Where it starts: ``, `/`, `//`, `C:/` or `~/`, then a `../` for each step above that. */
  root: string
  names: string[]
  windows: boolean
  /** Another system, or a tool that decodes it, could resolve it to somewhere else. */
  ambiguous: boolean
}

/** Control characters, a leading space or variable, a URL, `C:name` and Windows device paths. */
const UNREADABLE = /\p{Cc}|^($|[\s$%]|[a-z]([\w+.-]+:|:(?![\\/]))|[\\/]{2}[?.][\\/])/iu
/** To a tool that expands them, braces, extended globs and a leading `!` can lead anywhere. */
const EXPANDS = /^!|[!*+?@]\(|\{[^{]*(,|\.\.)/
/** `.*` and `[.][.]` can stand for `..`. */
const COULD_CLIMB = /^(\.|\[[^\]]*\])([.?]|\[[^\]]*\]|\*)\**$/
const HOME = /^([a-z]:)?\/(root|(home|users)(\/[^/]+)?)$/i

/** Reads a path. Undefined when it is no plain path. */
export function parsePath(text: string): Path | undefined {
  if (UNREADABLE.test(text)) return
  const slashed = text.replaceAll('\\', '/')
  const start = /^([a-z]:\/|\/\/?|~[^/]*\/?)?/i.exec(slashed)![0]
  const windows = /^([a-z]:|\\\\)/i.test(text)
  const names: string[] = []
  let root = windows ? start.toUpperCase() : start.replace(/^~[^/]*$/, '$&/')
  let ambiguous = /%(2[5ef]|5c|00)/i.test(text) || EXPANDS.test(text)
  for (const name of slashed.slice(start.length).split('/')) {
    if (name === '..') {
      // POSIX takes a backslash as part of a name, and Windows never climbs out of a share.
      ambiguous ||=
        (!windows && text !== slashed && text.includes('/')) || (root === '//' && names.length < 3)
      ambiguous ||= /[*[]/.test(names.at(-1) ?? '')
      if (!names.pop() && !/^(.:)?\/$/.test(start)) root += '../'
    } else if (name && name !== '.') {
      // Windows drops trailing dots and spaces, so `.. ` may climb.
      ambiguous ||= /^[. ]+$/.test(name) || COULD_CLIMB.test(name)
      names.push(name)
    }
  }
  return { root, names, windows, ambiguous }
}

/** Whether a path is a folder or lies in it, or undefined when that depends on the system or the tool. */
function within(value: string, pattern: string): boolean | undefined {
  const path = parsePath(value)
  const folder = parsePath(pattern)
  if (!path || !folder) return
  if (path.root !== folder.root) return /^.:\/.:/.test(path.root + folder.root) ? false : undefined
  let answer: true | undefined = true
  for (const [index, wanted] of folder.names.entries()) {
    const name = path.names[index] ?? ''
    const sameLetters =
      name.toUpperCase() === wanted.toUpperCase() && name.toLowerCase() === wanted.toLowerCase()
    if (name === wanted || (path.windows && sameLetters)) continue
    if (name === '**') return
    // A short name (`PROGRA~1`), an escape or a wildcard can stand for any name.
    if (
      fold(name) !== fold(wanted) &&
      !/~\d|%[\da-f]{2}|[*?]/i.test(name + wanted) &&
      !couldMatch(name, wanted)
    ) {
      return path.ambiguous ? undefined : false
    }
    answer = undefined
  }
  return answer
}

/** Whether a name could be another, were its brackets a glob's. `[id]` stands for one character only. */
function couldMatch(name: string, wanted: string): boolean {
  if (name.length > 255) return true
  const shape = fold(name).replace(/\[(\[:\w+:\]|.)[^\]]*\]/g, '?')
  return (
    name.includes('[:') ||
    (shape.length === wanted.length &&
      [...shape].every((letter, at) => letter === '?' || letter === fold(wanted)[at]))
  )
}

/** A name without what some file system ignores: case, Unicode form, a stream, trailing dots and spaces. */
export function fold(name: string): string {
  return name
    .normalize('NFKC')
    .toUpperCase()
    .replace(/:.*|(?<![. ])[. ]+(:.*)?$/, '')
}

function surelyWithin(value: string, pattern: string): boolean {
  return within(value, pattern) === true && !parsePath(value)?.ambiguous
}

/** Judges `{ path }`: a folder, compared by whole segments after `..` is resolved. */
export const pathMatcher: Matcher = {
  type: 'path',
  allows: (value, patterns) =>
    wholeCoverage(
      value,
      patterns.find((pattern) => surelyWithin(value, pattern)),
    ),
  denies: within,
  suggest(value) {
    const path = parsePath(value)
    if (!path || path.root.includes('..')) return []
    if (!/[\\/]$/.test(value)) path.names.pop()
    const folder = path.root + path.names.join('/')
    const narrow =
      path.names.length > (path.root === '//' ? 2 : 0) && !HOME.test(folder) && !/[*?]/.test(folder)
    return narrow && surelyWithin(value, folder) ? [folder] : []
  },
}
