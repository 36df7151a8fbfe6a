import type { Word } from '../word.js'
import type { Roles } from './program.js'

/** The actions with which `find` starts a command. */
export const FIND_LAUNCHES = ['-exec', '-execdir', '-ok', '-okdir']

const ALONE =
  /^([!(),]|-(a|and|depth|empty|executable|false|ls|not|o|or|print0?|prune|quit|readable|true|xdev))$/
const WITH_TEXT =
  /^-([acm](min|time)|group|i?l?name|i?path|i?regex|i?wholename|m(ax|in)depth|newermt|perm|printf|regextype|size|type|user)$/

/** Whether the word at an index ends the command of an `-exec`. */
export const endsLaunch = (words: Word[], index: number): boolean =>
  words[index]!.exact &&
  (words[index]!.text === ';' || (words[index]!.text === '+' && words[index - 1]?.text === '{}'))

/** The folders that `find` starts from. */
export function startsOfFind(args: Word[]): Word[] {
  const end = args.findIndex(({ text }) => /^[-!(]/.test(text))
  return args.slice(0, end < 0 ? undefined : end)
}

/** Reads a `find` that only lists, or that starts a command, which is then judged on its own account. */
export function findGrammar(args: Word[]): Roles | undefined {
  const roles: Roles = startsOfFind(args).map((word) => ({ word, role: 'read' }))
  for (let index = roles.length; index < args.length; index++) {
    const { text, exact } = args[index]!
    if (!exact) return undefined
    if (text === '-exec') {
      while (index < args.length && !endsLaunch(args, index)) index++
    } else if (text === '-newer' || WITH_TEXT.test(text)) {
      const word = args[++index]
      if (!word || word.splits) return undefined
      if (text === '-newer') roles.push({ word, role: 'read' })
    } else if (!ALONE.test(text)) return undefined
  }
  return roles
}
