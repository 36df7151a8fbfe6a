import { linesIn } from '../policy/arguments.js'
import type { Subject } from '../policy/decide.js'
import { from, type Directories } from '../shell/directories.js'
import type { Command, Line, Redirection } from '../shell/line.js'
import { createPathBudget } from '../shell/path-budget.js'
import { pathsOfAssignments, type PathUse } from '../shell/paths.js'
import { lineOf, MAX_LENGTH, readLine } from '../shell/read-line.js'
import { programOf } from '../shell/word.js'
import { effectsAt, type Effect, type Project, type Reach } from './effects.js'
import { isInert, startOf } from './tool-arguments.js'

/** One command of a line, or one of its redirections, with all that it does to paths. */
export type Step = { effects: Effect[] } & (
  | { command: Command; redirection?: undefined; /** Its effects are all that it does. */ plain: boolean }
  | { redirection: Redirection; command?: undefined }
)

/** What a command tool's call does. */
export interface CommandCall {
  /** The argument that holds the line. */
  argument: string
  text: string
  line: Line
  steps: Step[]
  /** The other arguments that are accounted for. */
  checked: string[]
  /** It has no argument beyond those, such as an environment. */
  understood: boolean
}

const MAX_ARGUMENTS = 50

/** Stands for a value that is no command line. Nothing can be told of it. */
const UNREADABLE = '$?'

/** A list of words as Bash would have them written. */
const quoted = (words: unknown): string =>
  Array.isArray(words) && words.every((word) => typeof word === 'string')
    ? words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
    : UNREADABLE

/** A call's command as one line of Bash. `command` may be a list of words, and `commands` a list of lines. */
function lineIn(args: Record<string, unknown>, name: string): string {
  const lines = linesIn(name, args[name])
  if (!lines) return quoted(args[name])
  const text = lines.join('\n')
  if (lines.length === 1) return Array.isArray(args.args) ? `${text} ${quoted(args.args)}` : text
  // Joined, the lines must mean what each means alone, whether or not they share a shell.
  const standsAlone = (one: string): boolean => {
    const { hidesCommands, commands } = readLine(one)
    return !one.endsWith('\\') && !hidesCommands && !commands.some(({ words }) => words[0]!.text === 'exit')
  }
  return text.length <= MAX_LENGTH && lines.every(standsAlone) ? text : UNREADABLE
}

/** `timeout 5 ls` does what `ls` does. A `find` that starts a command still has paths of its own. */
const onlyLaunches = ({ transparent, words }: Command): boolean =>
  transparent && programOf(words[0]!) !== 'find'

const pathsOf = (command: Command): PathUse[] => [
  ...pathsOfAssignments(command.assignments),
  ...(onlyLaunches(command) ? [] : command.usage.paths),
]

/** Reads the line in one of a call's arguments. */
export function readCommandCall(project: Project, subject: Subject, argument: string): CommandCall {
  const args = subject.args as Record<string, unknown>
  const text = lineIn(args, argument)
  const line = lineOf(text)
  const start = startOf(subject, true)
  const others = Object.keys(args).filter((name) => name !== argument)
  const checked = others
    .slice(0, MAX_ARGUMENTS)
    .filter((name) => start.names.includes(name) || isInert(name, args[name], 'command'))

  const budget = createPathBudget()
  function effectsOf(paths: Reach[], folders: Directories): Effect[] {
    const known = line.losesDirectory || !folders.length ? [undefined] : folders
    return effectsAt(
      project,
      known.map((folder) => from(start.folder, folder)),
      paths,
      budget,
    )
  }

  const steps: Step[] = [
    ...line.commands.map((command): Step => {
      const { usage, indirect, assignments } = command
      const addsNothing = usage.plain || onlyLaunches(command)
      return {
        command,
        plain: addsNothing && !indirect && !assignments.length,
        effects: effectsOf([{ glob: '.', access: 'enter' }, ...pathsOf(command)], command.directories),
      }
    }),
    ...line.redirections.map((redirection): Step => ({
      redirection,
      effects: effectsOf([redirection.path], redirection.directories),
    })),
  ]
  return { argument, text, line, steps, checked, understood: checked.length === others.length }
}
