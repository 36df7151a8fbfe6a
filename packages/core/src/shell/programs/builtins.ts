import { couldBe, type Word } from '../word.js'
import { flags, type Finder } from './finders.js'
import type { Roles } from './program.js'

/** `printf -v NAME` sets a variable, which may be `PATH`, and so does a `%n` in the format. */
export const assigningFormat: Finder = (args) => {
  const [format] = args[0]?.text === '--' ? args.slice(1) : args
  const counts = format && (!format.exact || /%[^a-zA-Z%]*[hjlLtz]*n/.test(format.text))
  return counts ? [format] : flags('-v')(args.slice(0, 1))
}

/** `test -v 'a[$(…)]'` evaluates the subscript. */
export const subscriptTest: Finder = (args) =>
  args.filter((word, index) => {
    const next = args[index + 1]
    return word.splits || (couldBe(word, '-v') && !!next && (!next.exact || next.text.includes('[')))
  })

/** The operators of `test` that look at a file, and at two. */
export const OF_FILE = /^-[b-hkprsuwxGLNOS]$/
export const OF_TWO_FILES = /^-(ef|nt|ot)$/

/** Reads a `test`, which looks at the files that follow an operator such as `-f`. */
export function testGrammar(args: Word[]): Roles {
  const isNear = (at: number, operator: RegExp): boolean => operator.test(args[at]?.text ?? '')
  const isFile = (at: number): boolean =>
    isNear(at - 1, OF_FILE) || isNear(at - 1, OF_TWO_FILES) || isNear(at + 1, OF_TWO_FILES)
  // A word that splits can bring operators of its own.
  return args.map((word, at) => ({ word, role: isFile(at) && !word.splits ? 'read' : 'text' }))
}
