import type { Path } from '../policy/matchers/path.js'
import { isSecret } from '../policy/matchers/secrets.js'
import { expandBraces, literalOf, namesOverlap, pathsOverlap } from '../policy/matchers/wildcards.js'
import { isGlob } from '../policy/parse-choices.js'
import type { Access } from '../shell/paths.js'
import { locate, type Place } from './places.js'

/** Whether something that is done at a place needs a person, whatever was granted. */
export type Protection = (place: Place, access: Access, deep?: boolean) => boolean

/** A pattern that is not tied to a folder has no `start`. */
type Pattern = { names: string[]; start?: string }

function readPatterns(root: Path, globs: readonly string[]): Pattern[] {
  if (!Array.isArray(globs)) throw new TypeError('`protect` must be a list of globs, such as ["secrets/**"].')
  return globs.flatMap((glob: string) => {
    const patterns = (isGlob(glob) ? expandBraces(glob) : undefined)?.map((one) => {
      const text = one.replace(/(?<=.)\/+$/, '')
      const isFloating = !/^[/~]|^\.$/.test(text) && (!text.includes('/') || text.startsWith('**/'))
      return isFloating ? { names: ['**', ...text.split('/')] } : locate(root, text)
    })
    if (patterns?.every((pattern) => pattern !== undefined)) return patterns
    throw new TypeError(
      `Cannot protect ${JSON.stringify(glob)}. A glob may hold *, **, ?, [] and {a,b}, but no !, \\, .. or extglob.`,
    )
  })
}

function meets(root: Path, place: Place, { names, start }: Pattern, deep?: boolean): boolean {
  // A `**` that could only reach the name by chance is a recursive search.
  if (start === undefined)
    return !!pathsOverlap(
      place.names.filter((name) => name !== '**'),
      [...names, '**'],
    )
  const whole = (from: string, rest: string[]): string[] =>
    from ? [from, ...rest] : [root.root, ...root.names, ...rest]
  return !!pathsOverlap(
    [...whole(place.start, place.names), ...(deep ? ['**'] : [])],
    [...whole(start, names), '**'],
  )
}

const isGit = (name: string): boolean =>
  literalOf(name) === undefined ? !!namesOverlap(name, '.git') : name.toLowerCase() === '.git'

/** Protects secrets from reads and writes, `.git` from writes, and the host's own globs from both. */
export function createProtection(root: Path, protect: readonly string[]): Protection {
  const patterns = readPatterns(root, protect)
  return (place, access, deep) => {
    const changes = access !== 'read' && access !== 'enter'
    const takesRoot = deep && place.inside && !place.names.length
    return (
      isSecret(place.names.join('/')) ||
      (changes && (!!takesRoot || place.names.some(isGit))) ||
      patterns.some((pattern) => meets(root, place, pattern, deep))
    )
  }
}
