import { isSecret } from '../policy/matchers/secrets.js'
import type { Command, Line } from './line.js'
import type { PathUse } from './paths.js'
import { programOf, type Word } from './word.js'

/** Whether a closed grant may leave a path out. */
export type IsFree = (path: PathUse) => boolean

/** With no workspace, a grant leaves out only what is read or used below the working directory, and is neither a secret nor Git's own. */
export const isLocal: IsFree = ({ glob, access }) =>
  (access === 'read' || access === 'use') &&
  glob !== undefined &&
  !/^[/~]|(^|\/)\.[.*?[][^/.]*(\/|$)|\\\\/.test(glob) &&
  !isSecret(glob) &&
  !(access === 'use' && /\/\.git(\/|$)/i.test(glob))

/** A command's words as a rule must spell them: assignments first. */
export const spelling = (command: Command): Word[] => [...command.assignments, ...command.words]

/** The command that a launcher's own last words spell, as in `timeout 5 ls`. */
export function wrapped({ launched: [inner, other], words }: Command): Command | undefined {
  return inner && !other && words.includes(inner.words[0]!) && programOf(words[0]!) !== 'find'
    ? inner
    : undefined
}

/**
 * The words that a closed grant for a command spells: all but harmless options, payloads and free paths. Two
 * commands of one form do the same kind of thing. Undefined when the line alone does not say what it does.
 */
export function formOf(command: Command, isFree: IsFree): Word[] | undefined {
  const { words, usage, assignments } = command
  const inner = wrapped(command)
  let form: Word[] | undefined
  if (inner) {
    const own = words
      .slice(0, words.indexOf(inner.words[0]!))
      .filter((word) => !inner.assignments.includes(word))
    const rest = formOf(inner, isFree)
    form = rest && [...assignments, ...own, ...rest]
  } else if (!command.fed || usage.takesInput) {
    const bound = usage.paths.filter((path) => !isFree(path))
    const kept = new Set([...usage.named, ...bound.flatMap((path) => path.words)])
    // Options such as `sed -i` and `rm -r` are told only by what becomes of the paths.
    const isWhole =
      command.isLauncher || (usage.plain && bound.some(({ access }) => /write|delete/.test(access)))
    form = [...assignments, ...words.filter((word) => isWhole || kept.has(word))]
  }
  return form?.every((word) => word.exact) ? form : undefined
}

/** Whether closed grants can speak for a line: it takes nothing from the environment, or from a file that is not free. */
export const isSelfContained = (line: Line, isFree: IsFree): boolean =>
  !line.readsEnvironment && line.redirections.every(({ path }) => path.access !== 'read' || isFree(path))
