import type { Command, Line } from './line.js'
import { readPattern } from './pattern.js'
import { takesValue } from './subcommand.js'
import { couldBe, couldBeFlag, programOf, type Word } from './word.js'

/** Yes, no, or undefined for "can't tell". */
type Verdict = boolean | undefined

function any(verdicts: Verdict[]): Verdict {
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false)
}

function all(verdicts: Verdict[]): Verdict {
  return !verdicts.includes(false) && (verdicts.includes(undefined) ? undefined : true)
}

function isOption({ text }: Word): boolean {
  return /^[-+]./.test(text)
}

/** Whether a deny pattern hits any command of a line. */
export function hitsLine(line: Line, pattern: string): Verdict {
  const denied = readPattern(pattern)
  if (!denied) return undefined
  const hidden = [...line.hazards, ...line.commands.flatMap((command) => command.risks)].some(
    ({ effect }) => effect === 'runs',
  )
  return any([...line.commands.map((command) => hitsCommand(command, denied)), hidden ? undefined : false])
}

/** Looser than an allow: the program may be in any folder, and options may stand anywhere. */
function hitsCommand(command: Command, denied: Command): Verdict {
  const program = programOf(denied.words[0]!)
  const wanted = denied.words.slice(1)
  const args = command.words.slice(1)
  const name = programOf(command.words[0]!)
  // Git installs each subcommand as a program too.
  if (program === 'git' && name.startsWith('git-'))
    args.unshift({ ...command.words[0]!, text: name.slice(4) })
  else if (name !== program) return false
  if (wanted.every(({ text }, index) => args[index]?.exact && args[index].text === text)) return true

  const isValue = (index: number): boolean => index > 0 && takesValue(program, wanted[index - 1]!)
  const operands = wanted.filter((word, index) => !isOption(word) && !isValue(index)).map((word) => word.text)
  return all([
    startsWithOperands(program, args, operands),
    ...wanted.filter((_, index) => isValue(index)).map(({ text }) => hasValue(args, text)),
    ...wanted.filter(isOption).flatMap(({ text }) => splitCluster(text).map((flag) => hasFlag(args, flag))),
  ])
}

function splitCluster(flag: string): string[] {
  return /^-[a-z]+$/i.test(flag) ? [...flag.slice(1)].map((letter) => `-${letter}`) : [flag]
}

function hasValue(args: Word[], value: string): Verdict {
  return any(
    args.map((word) => (word.exact ? word.text === value || word.text.endsWith(`=${value}`) : undefined)),
  )
}

function hasFlag(args: Word[], flag: string): Verdict {
  return any(
    args.map((word) => {
      if (!word.exact) return couldBeFlag(word) ? undefined : false
      const name = word.text.split('=', 1)[0]!
      if (word.text === flag || name === flag || splitCluster(name).includes(flag)) return true
      const shortened = name.length > 2 && name.startsWith('--') && flag.startsWith(name)
      return shortened || (flag.length === 2 && /^-\w/.test(name) && name.includes(flag[1]!))
        ? undefined
        : false
    }),
  )
}

/** Whether the first operands are the wanted ones. A word after an unknown option may be that option's value. */
function startsWithOperands(program: string, args: Word[], wanted: string[]): Verdict {
  let matched = 0
  let sure = true
  for (let index = 0; index < args.length && matched < wanted.length; index++) {
    const word = args[index]!
    const before = args[index - 1]
    if (word.splits) return undefined
    if (takesValue(program, word) && args[++index]?.splits) return undefined
    if (isOption(word)) continue
    if (!word.exact && (couldBe(word, wanted[matched]!) || couldBeFlag(word))) return undefined
    if (word.exact && word.text === wanted[matched]) matched++
    else if (before && isOption(before) && !before.text.includes('=')) sure = false
    else return false
  }
  return matched === wanted.length && (sure || undefined)
}
