import picomatch from 'picomatch/posix.js'
import { fold, parsePath } from './path.js'
import { expandBraces, pathsOverlap } from './wildcards.js'

/** No file system takes more, and matching a longer text could take long. */
const MAX_PATH = 4096
const MAX_NAME = 255
const MAX_REMEMBERED = 30_000
const compiled = new Map<string, (path: string) => boolean>()
let newest = ''

function fits(names: string[], glob: string, nocase = false): boolean {
  const path = names.join('/')
  // Most rules miss, and their plain text shows it without a regular expression for each.
  const lower = path.toLowerCase()
  const texts = glob.toLowerCase().split(/[[{].*[\]}]|[^\w.-]/)
  if (!texts.every((text) => lower.includes(text))) return false
  const key = +nocase + glob
  if (!compiled.has(key)) {
    if (compiled.size >= MAX_REMEMBERED) compiled.delete(newest)
    // Left as they are, these would be read as a regular expression's.
    compiled.set(
      (newest = key),
      picomatch(glob.replace(/[()|+]/g, '\\$&'), { dot: true, nocase, posix: true }),
    )
  }
  return compiled.get(key)!(path)
}

/**
 * Whether a path fits a glob, or undefined when that depends on the system or the tool. `loosely` is for a deny
 * or an ask. With `below`, what is inside a folder that fits counts too.
 */
export function fitsGlob(value: string, glob: string, loosely: boolean, below: boolean): boolean | undefined {
  const path = value.length <= MAX_PATH ? parsePath(value) : undefined
  const pattern = parsePath(glob)
  if (!path || !pattern?.names.length || path.names.some((name) => name.length > MAX_NAME)) return undefined
  const { names, ambiguous } = path
  const anywhere = loosely && !pattern.root && pattern.names[0] === '**'
  if (path.root !== pattern.root && !anywhere) return undefined
  const text = pattern.names.join('/')
  const hit = fits(names, text, path.windows) || (below && fits(names, `${text}/**`, path.windows))
  if (!loosely) return hit && !ambiguous && !/[*?]/.test(value)
  if (hit) return true

  // `*.pem` may have been meant for every folder, as in a .gitignore.
  const wide = `${pattern.names.length === 1 && !pattern.root ? '**/' : ''}${text}`
  const folded = names.map(fold)
  const couldFit =
    ambiguous ||
    /~\d|%[\da-f]{2}/i.test(value) ||
    [wide, `${wide}/**`].some((one) => fits(folded, one.normalize('NFKC'), true)) ||
    (/[*?[]/.test(value) &&
      (expandBraces(wide)?.some((one) => pathsOverlap(names, [...one.split('/'), '**'], true)) ?? true))
  return couldFit ? undefined : false
}
