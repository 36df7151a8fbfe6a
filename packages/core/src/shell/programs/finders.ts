import { couldBe, couldBeFlag, type Word } from '../word.js'

/** Picks some of a command's arguments. */
export type Finder = (args: Word[]) => Word[]

/** Whether a word could be a flag: in a cluster (`-ro`), shortened (`--out`) or with its value attached. */
function couldSet(word: Word, flag: string): boolean {
  if (!couldBeFlag(word)) return false
  const name = word.text.split('=', 1)[0]!
  const long = name.startsWith('--')
  if (word.splits || (!word.exact && name === word.text && (!long || flag.startsWith(name)))) return true
  if (flag.length === 2) return !long && name.includes(flag[1]!)
  return flag.startsWith('--')
    ? name.length > 2 && flag.startsWith(name)
    : name === flag || name === `-${flag}`
}

/** Finds the words that could set one of these options. */
export function flags(list: string): Finder {
  const names = list.split(/\s+/)
  return (args) => {
    // After an option, `--` may be that option's value rather than the end of the options.
    const end = args.findIndex((word, index) => {
      const before = args[index - 1]
      return word.exact && word.text === '--' && !(before && couldBeFlag(before))
    })
    return args
      .slice(0, end < 0 ? undefined : end)
      .filter((word) => names.some((flag) => couldSet(word, flag)))
  }
}

/** Finds the words that could be one of these. */
export function oneOf(list: string): Finder {
  return (args) => args.filter((word) => list.split(' ').some((text) => couldBe(word, text)))
}

/** For a filter whose second operand is a file to write. */
export function secondOperand(valued: RegExp): Finder {
  return (args) => {
    let optionsEnded = false
    const operands = args.filter((word, index) => {
      if (optionsEnded || !word.exact) return true
      optionsEnded = word.text === '--'
      return !/^-./.test(word.text) && !valued.test(args[index - 1]?.text ?? '')
    })
    return operands.filter((word, index) => index > 0 || !word.exact)
  }
}

/** Finds the words whose known text fits a pattern. */
export const like =
  (pattern: RegExp): Finder =>
  (args) =>
    args.filter(({ text }) => pattern.test(text))

/** Finds what any of these finds. */
export const anyOf =
  (...finders: Finder[]): Finder =>
  (args) =>
    finders.flatMap((finder) => finder(args))
