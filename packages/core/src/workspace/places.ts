import { parsePath, type Path } from '../policy/matchers/path.js'
import { escapeGlob, literalOf, namesOverlap } from '../policy/matchers/wildcards.js'

/** Where a path or a glob leads. */
export interface Place {
  inside: boolean
  /** Its names as globs: from the workspace's root when it is inside, else from `start`. */
  names: string[]
  /** `/`, `~/` or a drive. Empty when it is inside. */
  start: string
}

/** No file system takes more. */
export const MAX_PATH = 4096
const MAX_NAME = 255
/** Windows reads these as another name, a stream or a drive. */
const WINDOWS_ALIAS = /[. ]$|:|~\d|\\\\/

/** Finds where a glob leads from the root. Undefined when that cannot be told. */
export function locate(root: Path, glob: string | undefined): Place | undefined {
  if (glob === undefined || glob.length > MAX_PATH || /\p{Cc}/u.test(glob)) return undefined
  const given = (root.windows ? /^([a-z]:\/|\/\/?|~[^/]*)/i : /^(\/|~[^/]*)/).exec(glob)?.[0] ?? ''
  let start = given ? given.replace(/^~.*/, '$&/').replace(/^.:/, (drive) => drive.toUpperCase()) : root.root
  const names = given ? [] : root.names.map(escapeGlob)
  for (const name of glob.slice(given.length).split('/')) {
    if (name === '..') {
      const last = names.pop()
      if (last === undefined && start[0] === '~') start += '../'
      if (last !== undefined && literalOf(last) === undefined) return undefined
    } else if (name && name !== '.') {
      // In older shells `.*` gives `..` too.
      if (name[0] === '.' && namesOverlap(name, '..')) return undefined
      if (name.length > MAX_NAME || (root.windows && WINDOWS_ALIAS.test(name))) return undefined
      names.push(name)
    }
  }
  const same = (name = '', other: string): boolean =>
    root.windows ? literalOf(name)?.toLowerCase() === other.toLowerCase() : literalOf(name) === other
  const inside = start === root.root && root.names.every((name, index) => same(names[index], name))
  return inside ? { inside, start: '', names: names.slice(root.names.length) } : { inside, start, names }
}

/** A file tool's path as globs: as it is written, and as a tool that expands wildcards would read it. */
export function globsOfPath(text: string): (string | undefined)[] {
  const path = text.length <= MAX_PATH ? parsePath(text || '.') : undefined
  if (!path || path.ambiguous) return [undefined]
  const start = /^[^.]/.test(path.root) ? path.root : `./${path.root}`
  return [...new Set([path.names.map(escapeGlob), path.names].map((names) => start + names.join('/')))]
}

/** A place as a person reads it. */
export const textOf = ({ start, names }: Place): string =>
  start + names.join('/').replace(/\\(.)/gs, '$1') || '.'

/** The names of a place up to its first wildcard. */
export function literalNames({ names }: Place): string[] {
  const literals = names.map(literalOf)
  const end = literals.indexOf(undefined)
  return literals.slice(0, end < 0 ? undefined : end) as string[]
}
