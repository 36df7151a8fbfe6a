import type { Command, Line } from './line.js'
import { takesValue } from './options.js'
import { readPattern, type Pattern } from './pattern.js'
import { entryOf, type Entry } from './programs/index.js'
import { couldBe, couldBeFlag, programOf, type Word } from './word.js'

/** Yes, no, or undefined for "can't tell". */
type Verdict = boolean | undefined

const MAX_STARTS = 8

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
  let verdict: Verdict = line.hidesCommands ? undefined : false
  for (const command of line.commands) {
    const hit = hitsWords(command.words, denied)
    if (hit) return true
    if (hit === undefined || (verdict === false && mayLaunch(command, denied))) verdict = undefined
  }
  return verdict
}

/** A program that is not known may be a launcher, so the denied command is looked for among its arguments. */
function mayLaunch({ words, usage, isLauncher }: Command, denied: Pattern): boolean {
  if (isLauncher || usage.understood) return false
  // The `rm` of `git rm` is a subcommand.
  const from = denied.words.length === 1 && entryOf(words[0]!)?.subcommands.size ? 2 : 1
  const starts = words.flatMap((word, index) =>
    index >= from && programOf(word) === denied.program ? index : [],
  )
  return starts.length > MAX_STARTS || starts.some((index) => hitsWords(words.slice(index), denied) !== false)
}

/** Looser than an allow: the program may be in any folder, and options may stand anywhere. */
function hitsWords(words: Word[], { program, words: denied }: Pattern): Verdict {
  const name = programOf(words[0]!)
  if (name !== program && !name.startsWith('git-')) return false
  const entry = entryOf(denied[0]!)
  const wanted = denied.slice(1)
  const args = words.slice(1)
  // Git installs each subcommand as a program too.
  if (program === 'git' && name.startsWith('git-')) args.unshift({ ...words[0]!, text: name.slice(4) })
  else if (name !== program) return false
  if (wanted.every(({ text }, index) => args[index]?.exact && args[index].text === text)) return true

  const isValue = (index: number): boolean => index > 0 && takesValue(entry, wanted[index - 1]!)
  const operands = wanted.filter((word, index) => !isOption(word) && !isValue(index)).map((word) => word.text)
  return all([
    startsWithOperands(entry, args, operands),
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
function startsWithOperands(entry: Entry | undefined, args: Word[], wanted: string[]): Verdict {
  let matched = 0
  let sure = true
  for (let index = 0; index < args.length && matched < wanted.length; index++) {
    const word = args[index]!
    const before = args[index - 1]
    if (word.splits) return undefined
    if (takesValue(entry, word) && args[++index]?.splits) return undefined
    if (isOption(word)) continue
    if (!word.exact && (couldBe(word, wanted[matched]!) || couldBeFlag(word))) return undefined
    if (word.exact && word.text === wanted[matched]) matched++
    else if (before && isOption(before) && !before.text.includes('=')) sure = false
    else return false
  }
  return matched === wanted.length && (sure || undefined)
}
